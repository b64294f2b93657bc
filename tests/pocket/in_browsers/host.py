"""A plain file server with the pocket edition under a path. A test may stop it, or cut a download."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

PREFIX = "/family/scores"


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.host.asked.append(path)
        prefix = self.server.host.prefix
        return super().translate_path(path.removeprefix(prefix) if path.startswith(prefix) else "/nowhere")

    def copyfile(self, source, output):
        content = source.read()
        output.write(content[: self.server.host.cut_after])

    def end_headers(self):
        # A test may write an update within the second that dates are counted in.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Host:
    def __init__(self, folder: Path, prefix=PREFIX):
        self.folder, self.prefix = folder, prefix
        self.port, self.server = 0, None
        self.asked = []
        self.cut_after = None
        """Bytes of any one file."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.prefix}/"

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Files, directory=self.folder))
        self.server.host, self.port = self, self.server.server_port
        Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None
