"""Tiny programs around one expression whose operands are chosen with little regard for type.

They probe the edge between what an operator takes, leaves unresolved and refuses.
"""

from __future__ import annotations

import random

PRELUDE = """\
class Op { int n = 1; }
class Other;
def ops : Op;
def both : Op, Other;
"""

# For each sort of operand: the class's arguments of that sort with a value for each, then literals.
ARGUMENTS = {
    "n": (("int i", "2"), ("bit b", "1"), ("bits<2> w", "1"), ("bits<1> o", "0"), ("int u", "?")),
    "s": (("string s", '"ops"'),),
    "l": (("list<int> li", "[1, 0]"), ("list<string> ls", '["a"]'), ("list<Op> lr", "[both]"),
          ("list<bit> le", "[]")),
    "d": (("dag d", "(ops:$o 1:$a, both)"),),
    "r": (("Op r", "both"),),
}
LITERALS = {
    "n": ("0", "1", "3", "-1", "0b1", "0b10", "!eq(1, 1)", "{1, ?}", "{ i{0}, b }"),
    "s": ('""', '"a"', '"both"', "[{a}]", "NAME"),
    "l": ("[]", "[]<int>", "[1, 2]", "[?]", "[1, ?]", '["a", "b"]', "[ops, both]", "[[1], []]",
          "[0b01]", "[i, b]", "[(ops)]"),
    "d": ("(ops)", "(both 1, $a)", "(? 1)", "(r i:$a, (ops s))"),
    "r": ("ops", "both", "Op<>"),
}
TYPES = ("bit", "int", "string", "dag", "bits<1>", "bits<2>", "list<int>", "list<string>",
         "list<bit>", "list<Op>", "list<list<int>>", "Op", "Other")

# `%n` is an operand that is usually a number, and so on; `%a` is any, and `%t` a type.
FORMS = """
    !add(%n,%n) !and(%n,%n) !or(%n,%n,%n) !sub(%n,%n) !div(%n,%n) !shl(%n,%n) !not(%n) !logtwo(%n)
    !eq(%a,%a) !ne(%n,%n) !lt(%n,%n) !ge(%s,%s) !if(%n,%a,%a) !if(%n,%n,%n) !if(%n,%l,%l)
    !cond(b:%a,1:%a) !cond(i:%n,%n:%n) !cast<%t>(%a) !isa<%t>(%a) !exists<%t>(%s) !repr(%a)
    !instances<%t>(%s) !initialized(%a) !size(%a) !empty(%a) !strconcat(%s,%s) !subst(%a,%a,%a)
    !subst(%s,%s,%s) !substr(%s,%n) !substr(%s,%n,%n) !find(%s,%s,%n) !tolower(%s) !match(%s,%s)
    !interleave(%l,%s) !head(%l) !tail(%l) !listconcat(%l,%l) !listremove(%l,%l) !listflatten(%l)
    !listsplat(%a,%n) !range(%a) !range(%n,%n,%n) !foreach(x,%l,%a) !foreach(x,%a,x)
    !foreach(x,%d,%a) !filter(x,%l,%n) !filter(x,%l,x) !foldl(%a,%l,y,x,%a) !foldl(%a,%l,y,x,x)
    !con(%d,%d) !dag(%r,%l,%l) !getdagop(%d) !getdagop<%t>(%d)
    !getdagarg<%t>(%d,%a) !getdagname(%d,%n) !setdagop(%d,%r)
    !setdagopname(%d,%s) !getdagopname(!setdagopname(%d,%s))
    !setdagarg(%d,%n,%a) !setdagname(%d,%n,%s) %a#%a %l#%l %s#%a %n{0} %n{1-0} %l[%n] %l[%n,]
    %l[%n...%n] %l[%l,0] %r.n [%a,%a] [%a]<%t> {%n,%n} (%r:$o%_%a) %a
""".split()
PLACES = (
    "field dag v = (ops 0, {0});",
    "defvar t = {0}; field dag v = (ops 0, t, [t]);",
    "field {1} v = {0};",
    "{1} v = {0};",
    "field bits<4> v = 0; let v{{2...1}} = {0};",
)


def operand(sort: str, rng: random.Random, depth: int) -> str:
    if depth and rng.random() < 0.15:
        return expression(rng, depth - 1)
    if sort == "a" or rng.random() < 0.12:
        sort = rng.choice("nnnsslldr?")
    if sort == "?":
        return "?"
    if rng.random() < 0.5:
        return rng.choice(ARGUMENTS[sort])[0].split()[1]
    return rng.choice(LITERALS[sort])


def expression(rng: random.Random, depth: int) -> str:
    text, *holes = rng.choice(FORMS).split("%")
    for hole in holes:
        fixed = {"t": rng.choice(TYPES), "_": ""}
        text += " " + (fixed[hole[0]] if hole[0] in fixed else operand(hole[0], rng, depth))
        text += " " + hole[1:]
    return text


def generate_loose(seed: int) -> str:
    rng = random.Random(seed)
    body = rng.choices(PLACES, (4, 2, 3, 2, 1))[0].format(expression(rng, 1), rng.choice(TYPES))
    pairs = [pair for sort in ARGUMENTS.values() for pair in sort]
    declared, given = (", ".join(column) for column in zip(*pairs))
    return f"{PRELUDE}class C<{declared}> {{\n  {body}\n}}\ndef X : C<{given}>;\n"
