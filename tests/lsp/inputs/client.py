"""A client of tdgen-lsp, for the tests and the benchmark."""

import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

TIMEOUT = 60
SKIPPED = 77


def server_path():
    path = Path(os.environ["TOP_BUILDDIR"]) / "tdgen-lsp"
    if not path.exists():
        print("tdgen-lsp was not built, for want of jansson")
        sys.exit(SKIPPED)
    return path


def equal(actual, wanted):
    assert actual == wanted, f"\n   got {actual!r}\nwanted {wanted!r}"


def contains(whole, *parts):
    for part in parts:
        assert part in whole, f"{part!r} is not in {whole!r}"


def project(name, **files):
    """A tree of its own, with NAME.td for each keyword."""
    folder = Path(name).resolve()
    (folder / ".git").mkdir(parents=True)
    for stem, text in files.items():
        (folder / f"{stem}.td").write_bytes(text.encode())
    return folder


class Refused(Exception):
    pass


class Client:
    def __init__(self, *arguments, capabilities=None, program=None, initialize=True):
        self.process = subprocess.Popen(
            [program or server_path(), *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.unread = b""
        self.last_id = 0
        self.published = {}
        self.from_server = []
        if initialize:
            self.offers = self.ask("initialize", capabilities=capabilities or {})["capabilities"]
            self.tell("initialized")

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    @staticmethod
    def frame(message):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)

    def read(self):
        while True:
            header, gap, rest = self.unread.partition(b"\r\n\r\n")
            if gap and len(rest) >= (length := int(header.split(b":")[1])):
                break
            assert select.select([self.process.stdout], [], [], TIMEOUT)[0], "the server is silent"
            chunk = os.read(self.process.stdout.fileno(), 1 << 20)
            assert chunk, "the server has ended"
            self.unread += chunk
        message, self.unread = json.loads(rest[:length]), rest[length:]
        equal(message["jsonrpc"], "2.0")
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        elif "method" in message:
            self.from_server.append(message)
        return message

    def response(self):
        while "method" in (message := self.read()):
            pass
        return message

    def tell(self, method, **params):
        self.write(self.frame({"jsonrpc": "2.0", "method": method, "params": params}))

    def start(self, method, **params):
        self.last_id += 1
        message = {"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params}
        self.write(self.frame(message))
        return self.last_id

    def ask(self, method, **params):
        wanted = self.start(method, **params)
        message = self.response()
        equal(message["id"], wanted)
        if "error" in message:
            raise Refused(message["error"]["code"], message["error"]["message"])
        return message["result"]

    def await_diagnostics(self, uri, is_wanted=lambda params: True):
        deadline = time.monotonic() + TIMEOUT
        while uri not in self.published or not is_wanted(self.published[uri]):
            assert time.monotonic() < deadline
            self.read()
        return self.published[uri]["diagnostics"]

    def open(self, path, text=None):
        return Document(self, path, text)

    def end(self):
        equal(self.ask("shutdown"), None)
        self.tell("exit")
        equal(self.process.wait(TIMEOUT), 0)


class Document:
    """A place is given as a piece of the text, with `|` at the cursor if that is not its start."""

    def __init__(self, client, path, text=None):
        self.client = client
        self.uri = path if isinstance(path, str) else path.as_uri()
        self.text = path.read_bytes().decode() if text is None else text
        self.version = 1
        self.id = {"uri": self.uri}
        opened = {**self.id, "languageId": "tablegen", "version": 1, "text": self.text}
        client.tell("textDocument/didOpen", textDocument=opened)

    def position_of(self, index):
        before = self.text[:index]
        line = before[before.rfind("\n") + 1 :]
        is_utf8 = self.client.offers["positionEncoding"] == "utf-8"
        units = len(line.encode()) if is_utf8 else len(line.encode("utf-16-le")) // 2
        return {"line": before.count("\n"), "character": units}

    def position(self, piece):
        return self.position_of(self.text.index(piece.replace("|", "")) + max(piece.find("|"), 0))

    def range(self, piece, word=None):
        start = self.text.index(piece) + piece.index(word or piece)
        return {"start": self.position_of(start), "end": self.position_of(start + len(word or piece))}

    def replace(self, old, new):
        change = {"range": self.range(old), "text": new}
        self.text = self.text.replace(old, new, 1)
        self.version += 1
        self.client.tell(
            "textDocument/didChange",
            textDocument={**self.id, "version": self.version},
            contentChanges=[change],
        )

    def close(self):
        self.client.tell("textDocument/didClose", textDocument=self.id)

    def diagnostics(self):
        return self.client.await_diagnostics(self.uri, lambda p: p.get("version") == self.version)

    def ask(self, method, piece=None, **params):
        if piece:
            params["position"] = self.position(piece)
        return self.client.ask(f"textDocument/{method}", textDocument=self.id, **params)

    def hover(self, piece):
        answer = self.ask("hover", piece)
        return answer and answer["contents"]["value"]

    def labels(self, piece):
        return [item["label"] for item in self.ask("completion", piece)["items"]]

    def places(self, method, piece, declarations=False):
        """Each as "File.td:LINE:COLUMN", counted from 1."""
        found = self.ask(method, piece, context={"includeDeclaration": declarations})
        return [brief(location) for location in found]


def brief(location):
    start = location["range"]["start"]
    return f"{location['uri'].rsplit('/', 1)[-1]}:{start['line'] + 1}:{start['character'] + 1}"


def refusal(call, *arguments, **params):
    try:
        result = call(*arguments, **params)
    except Refused as error:
        return error.args
    raise AssertionError(f"it was not refused, but gave {result!r}")
