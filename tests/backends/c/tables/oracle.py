"""Seeded random tables have their rows in the order that llvm-tblgen gives them."""
import os
import pathlib
import random
import re
import shutil
import subprocess
import sys

if not shutil.which("llvm-tblgen-22"):
    print("llvm-tblgen-22 is not installed")
    sys.exit(77)

rng = random.Random(2)
COLUMNS = {
    "bit B": lambda: rng.choice("01"),
    "bits<3> N": lambda: str(rng.randrange(8)),
    "bits<64> W": lambda: rng.choice(["0", "-1", "5", "0x7FFFFFFFFFFFFFFF", "0x100000000"]),
    "string S": lambda: '"%s"' % (rng.choice(["", "same start"]) + text()),
    "Kind K": lambda: rng.choice(["K2", "K10", "K1"]),
}


def text():
    return "".join(rng.choices("aAb_ !0", k=rng.randrange(4)))


def table(name):
    """A table whose last column, Id, tells its rows apart."""
    fields = [column.split()[1] for column in rng.sample(list(COLUMNS), rng.randint(1, 5))]
    key = [field for field in rng.sample(fields, rng.randint(1, len(fields))) if field != "S"]
    lines = [f"class {name}Row {{ {'; '.join(COLUMNS)}; bits<8> Id; }}"]
    for number in range(rng.randint(1, 40)):
        cells = "".join(f"let {column.split()[1]} = {make()}; " for column, make in COLUMNS.items())
        lines.append(f"def : {name}Row {{ {cells}let Id = {number}; }}")
    lines.append(f'def {name} : GenericTable {{ let FilterClass = "{name}Row";')
    lines.append(f'let Fields = {fields + ["Id"]}; string TypeOf_K = "Kinds";')
    if key and rng.random() < 0.7:
        lines.append(f'let PrimaryKey = {key}; let PrimaryKeyName = "find{name}";')
    return "\n".join(lines).replace("'", '"') + "}\n"


def row_ids(*command):
    library = pathlib.Path(os.environ["TOP_SRCDIR"], "td")
    output = subprocess.check_output([*command, "-I", library, "random.td"], text=True)
    return re.findall(r"(0x\w+) },", output)


pathlib.Path("random.td").write_text(
    """include "tdgen/Tables.td"
class Kind<int value> { int Value = value; }
def K1 : Kind<4>; def K2 : Kind<-3>; def K10 : Kind<4>;
def Kinds : GenericEnum { let FilterClass = "Kind"; let ValueField = "Value"; }
"""
    + "".join(table(f"T{number}") for number in range(100))
)
ours = row_ids(os.environ["TDGEN"], "--gen-c-tables")
assert len(ours) > 1000
assert ours == row_ids("llvm-tblgen-22", "-gen-searchable-tables")
