"""Diagnostics follow unsaved text and the disk, across the files of a root."""

from inputs.client import Client, brief, contains, equal, project, server_path
from inputs.sample import BASE, start

ERROR, WARNING, INFORMATION, HINT = 1, 2, 3, 4

folder, client, part = start("p")
equal(part.diagnostics(), [])

part.replace("Load<op>", "Laod<op>")
(error,) = part.diagnostics()
equal((error["severity"], error["range"]), (ERROR, part.range("Laod<op>")))
(fix,) = part.ask("codeAction", range=part.range("def _lo"), context={"diagnostics": []})
equal(fix["edit"]["changes"], {part.uri: [{"range": part.range("Laod"), "newText": "Load"}]})
part.replace("Laod", "Load")
equal(part.diagnostics(), [])

for old, new, fixed in [("!add", "!addd", "!add"), ("= Wide", "= Wde", "Wide"), ("LD_hi", "LD_hj", "LD_hi")]:
    part.replace(old, new)
    fixes = part.ask("codeAction", range=part.range(new), context={"diagnostics": []})
    wanted = {"range": part.range(new.strip("= ")), "newText": fixed}
    contains([fix["edit"]["changes"][part.uri][0] for fix in fixes], wanted)
    part.replace(new, old)

part.replace("Pair<2>", 'Pair<"a">')
(error,) = part.diagnostics()
equal([brief(note["location"]) for note in error["relatedInformation"]], ["Part.td:1:25", "Root.td:2:9"])
part.replace('Pair<"a">', "Pair<2>")

# An edit here breaks a file that is not open.
root_uri = (folder / "Root.td").as_uri()
part.replace("def ST ", "def Store ")
contains(client.await_diagnostics(root_uri, lambda p: p["diagnostics"])[0]["message"], "'ST'")
part.replace("def Store ", "def ST ")
client.await_diagnostics(root_uri, lambda p: not p["diagnostics"])
equal(part.diagnostics(), [])

# The disk changes, and nobody says so. The error lies in Base.td, and is led to from here.
(folder / "Base.td").write_text(BASE.replace("int Size = 1;", 'int Size = 1; assert !ne(op, 9), "nine";'))
(error,) = client.await_diagnostics(part.uri, lambda p: p["diagnostics"])
contains(error["message"], "in Base.td:8:", "nine")
equal(error["range"]["start"], part.position("ST :"))
equal(brief(error["relatedInformation"][0]["location"])[:10], "Base.td:8:")
(folder / "Base.td").write_text(BASE)

part.replace("defm LD", 'class Spare;\ndump "hello";\ndefm LD')
equal(
    [(d["severity"], d.get("code"), d["range"]["start"]["line"]) for d in part.diagnostics()],
    [(INFORMATION, None, 5), (HINT, "unused-class", 4)],
)
part.close()
client.await_diagnostics(part.uri, lambda p: not p["diagnostics"])

# A class that only another root uses is not unused.
uses = 'include "Lib.td"\ndef D : %s;'
folder = project("two", Lib="class A; class B; class C;", One=uses % "A", Two=uses % "B")
lib = client.open(folder / "Lib.td")
equal([d["range"] for d in lib.diagnostics()], [lib.range("C")])

# The likeliest root leaves the file out, so the next is used.
left_out = '#ifdef X\ninclude "Part.td"\n#endif\n'
folder = project("next", next=left_out, Other='class K;\ninclude "Part.td"', Part="def D : K;")
equal(client.open(folder / "Part.td").diagnostics(), [])

# A missing include appears.
folder = project("late", Main='include "Late.td"')
main = client.open(folder / "Main.td")
contains(main.diagnostics()[0]["message"], "cannot find 'Late.td'")
(folder / "Late.td").write_text("def L;")
client.tell("workspace/didChangeWatchedFiles", changes=[{"uri": (folder / "Late.td").as_uri(), "type": 1}])
client.await_diagnostics(main.uri, lambda p: not p["diagnostics"])

# A root appears.
folder = project("orphan", Part="def D : K;")
orphan = client.open(folder / "Part.td")
assert orphan.diagnostics()
(folder / "Root.td").write_text('class K;\ninclude "Part.td"')
client.tell("textDocument/didSave", textDocument=orphan.id)
client.await_diagnostics(orphan.uri, lambda p: not p["diagnostics"])
client.end()

# Folders that nothing could guess come from tblgen-lsp-server's flags.
far = project("far", Far="class Far;")
folder = project("near", Main='include "Far.td"\ndef D : Far;')
database = far / "commands.yml"
database.write_text(f'--- !FileInfo:\n  filepath: "{folder}/Main.td"\n  includes: "{far}"\n')
flags = [f"--tablegen-extra-dir={far}"]
with open(server_path().parent / "config.h") as config:
    if "#define HAVE_LIBYAML" in config.read():
        flags.append(f"--tablegen-compilation-database={database}")
for flag in flags:
    client = Client(flag)
    equal(client.open(folder / "Main.td").places("definition", ": |Far"), ["Far.td:1:7"])
    client.end()
