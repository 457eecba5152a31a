"""A Battlesnake server on loopback, for battlesnake_test.sh.

It prints its port, and adds each request to the file `requests`. The first part of a request's path
says how it answers /move. It ends when its standard input does.
"""
import json
import socketserver
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

ANSWERS = {
    "up": b'{"move":"up","shout":"hello"}',
    "page": b"<html>\n\x1b[2J",
    "list": b'{"move":["up"]}',
    "north": b'{"move":"north"}',
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        _, manner, action = self.path.split("/")
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with open("requests", "a", encoding="utf-8") as log:
            print(action, json.dumps(request, separators=(",", ":")), file=log)
        if action != "move":
            self.answer(200, b"ok")
        elif manner == "slow":
            self.trickle()
        elif manner == "noise":
            self.wfile.write(b"noise\r\n")
        else:
            self.answer(200 if manner in ANSWERS else 500, ANSWERS.get(manner, b""))

    def answer(self, status: int, body: bytes) -> None:
        self.send_response_only(status)
        self.end_headers()
        self.wfile.write(body)

    def trickle(self) -> None:
        self.answer(200, b"")
        with suppress(ConnectionError):
            while True:
                self.wfile.write(b" ")
                time.sleep(0.005)


def main() -> None:
    server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler)
    server.daemon_threads = True
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_address[1], flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main()
