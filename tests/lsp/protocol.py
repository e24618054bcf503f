"""The life cycle, bad messages, positions and URIs, cancellation and limits."""

import subprocess

from inputs.client import Client, contains, equal, project, refusal, server_path

client = Client(initialize=False)
equal(refusal(client.ask, "workspace/symbol", query="")[0], -32002)
client.tell("exit")
equal(client.process.wait(), 1)
equal(subprocess.run([server_path(), "--nonsense"], stderr=subprocess.DEVNULL).returncode, 2)

watching = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
client = Client(capabilities=watching)
for data, code in [
    (client.frame(b"{"), -32700),
    (client.frame(b'"\xff"'), -32700),
    (client.frame(b"[" * 100000), -32700),
    (client.frame(b"[]"), -32600),
    (client.frame({"id": 1}), -32600),
    (client.frame({"id": [], "method": "shutdown"}), -32600),
    (client.frame({"id": "x", "method": "nonsense"}), -32601),
    (client.frame({"id": 1, "method": "initialize"}), -32600),
    (client.frame({"id": 1, "method": "textDocument/hover", "params": 3}), -32602),
    (b"Content-Length: -1\r\n\r\n{}", -32600),
    (client.frame(b" " * (64 * 2**20 + 1)), -32600),
]:
    client.write(data)
    equal((data[:60], client.response()["error"]["code"]), (data[:60], code))
equal(client.from_server[0]["method"], "client/registerCapability")
client.write(client.frame({"id": "watch", "result": None}))
client.tell("$/nonsense")
client.tell("textDocument/didChange", textDocument={"uri": "file:///never/opened.td"})
lone = client.open("untitled:lone", "def A;")
equal(refusal(lone.ask, "hover", position={"line": -1, "character": 0})[0], -32602)
equal(lone.ask("hover", position={"line": 99, "character": 99}), None)
equal(client.ask("shutdown"), None)
equal(refusal(lone.ask, "hover", "A")[0], -32600)
client.tell("exit")
equal(client.process.wait(), 0)

for encoding, column in ("utf-16", 17), ("utf-8", 20):
    folder = project(
        f"a b#é% {encoding}",
        Bäse="\ufeff/* \U0001f600é */ class Base;\r\n",
        Main='include "Bäse.td"\r\n\r\n/* \U0001f600 */ def A : Base;\r\n',
    )
    client = Client(capabilities={"general": {"positionEncodings": [encoding]}})
    equal(client.offers["positionEncoding"], encoding)
    main = client.open(folder / "Main.td")
    (found,) = main.ask("definition", "Base;")
    equal(found["uri"], (folder / "Bäse.td").as_uri())
    equal(found["range"]["start"], {"line": 0, "character": column - 1})
    main.replace(": Base;", ":\r\n/* \U0001f600 */ Bass;")
    equal(main.diagnostics()[0]["range"], main.range("Bass"))
    client.end()

RUNAWAY = "foreach a = 0...9999 in foreach b = 0...9999 in foreach c = 0...9999 in if 0 then def;"
client = Client("--max-steps=100000")
contains(client.open("untitled:runaway", RUNAWAY).diagnostics()[0]["message"], "--max-steps")
deep = client.open("untitled:deep", "defvar x = " + "[" * 100000 + "]" * 100000 + ";")
contains(deep.diagnostics()[0]["message"], "--max-nesting")
client.end()

# In a large project, completion does not wait for the evaluation, which here would not end.
client = Client("--max-steps=1000000000000")
large = client.open("untitled:large", "class Known;\ndef A : Known;\n" + "// padding\n" * 30000)
large.diagnostics()
large.replace("def A", RUNAWAY + "\ndef A")
equal(large.labels(": Kn|own"), ["Known"])
client.end()

# This would run for hours, unless the edit cancelled it.
client = Client("--max-steps=1000000000000")
slow = client.open("untitled:slow", RUNAWAY)
equal(slow.ask("foldingRange"), [])
first = client.start("textDocument/hover", textDocument=slow.id, position=slow.position("a ="))
client.tell("$/cancelRequest", id=first)
equal(client.response()["error"]["code"], -32800)
client.start("textDocument/hover", textDocument=slow.id, position=slow.position("a ="))
slow.replace(RUNAWAY, "def A;")
equal(client.response()["error"]["code"], -32801)
equal(slow.diagnostics(), [])
client.end()
