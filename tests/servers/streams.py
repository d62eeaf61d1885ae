import socket


class Stream:
    """A page's stream, read raw."""

    def __init__(self, server, table=None, session="", pulse="", more=""):
        self.socket = socket.create_connection(("127.0.0.1", server.port), 30)
        query = f"pulse={pulse}" + (f"&table={table}" if table else "") + more
        self.socket.sendall(f"GET /stream?{query} HTTP/1.0\r\nCookie: sessionid={session}\r\n\r\n".encode())
        self.unread = self.socket.recv(4096)
        self.status = int(self.unread.split()[1])

    def pings(self, within=30):
        """Waits for at least one, or for that long."""
        self.socket.settimeout(within)
        try:
            while b"data:" not in self.unread and (more := self.socket.recv(4096)):
                self.unread += more
        except TimeoutError:
            pass
        seen, self.unread = self.unread, b""
        return seen.count(b"data:\n\n")

    def is_closed_by_the_server(self):
        self.socket.settimeout(30)
        while self.socket.recv(4096):
            pass
        return True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
