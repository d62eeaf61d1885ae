"""Django's mail backend, able to log in with a password that is not ASCII."""

import smtplib
from base64 import b64encode

from django.core.mail.backends.smtp import EmailBackend

_GO_ON, _ACCEPTED = 334, 235


class _Plain(smtplib.SMTP):
    def login(self, user: str, password: str, *, initial_response_ok: bool = True) -> tuple[int, bytes]:
        """smtplib encodes a login as ASCII, although the standard says UTF-8."""
        if (user + password).isascii():
            return super().login(user, password, initial_response_ok=initial_response_ok)
        self.ehlo_or_helo_if_needed()
        offers_plain = "PLAIN" in self.esmtp_features.get("auth", "").upper().split()
        code, reply = self.docmd("AUTH", "PLAIN" if offers_plain else "LOGIN")
        for answer in [f"\0{user}\0{password}"] if offers_plain else [user, password]:
            if code == _GO_ON:
                code, reply = self.docmd(b64encode(answer.encode()).decode())
        if code != _ACCEPTED:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _Encrypted(_Plain, smtplib.SMTP_SSL):
    pass


class Backend(EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _Encrypted if self.use_ssl else _Plain
