from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Scope]]
Send = Callable[[Scope], Awaitable[None]]


def address_in(scope: Scope) -> str:
    """The sender's address, as any trusted proxy reported it."""
    return str((scope.get("client") or ("",))[0])
