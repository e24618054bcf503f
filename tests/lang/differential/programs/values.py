"""Random expressions of a wanted type.

A form is a template. In it, `‹int›` stands for an expression of that type, `‹T›` for one of the
wanted type, `‹E›` for one of its element type, `‹A›` (or `‹N›`) for one of a type (or a numeric
type) chosen afresh for the form, and `‹[A]›` for a list of those. `‹=T›` spells the type itself.
Operands that could fail, such as divisors and indexes, are guarded within the form. A form that
needs more is a method.

Every dag that a variable can hold has the operator `ops`, so that any two can be joined.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Sequence

from .model import (BIT, DAG, INT, STRING, Class, Kind, Program, Scope, Type, Variable, bits,
                    list_of, record_of)

WIDTHS = (1, 2, 3, 4, 4, 8, 8, 16, 64, 70)
INTEGERS = ("0", "1", "2", "3", "5", "7", "12", "-1", "-6", "255", "0x40", "+4", "1000003",
            "0x7fffffffffffffff", "-9223372036854775808", "0xffffffff00000000")
STRINGS = ('""', '"a"', '"b"', '"ab"', '"Ab_c"', '"abab"', '"x y"', '"D1"', '"7"', '"a" "z"',
           r'"q\"\\"', r'"\t\n"', "[{c}]", "[{ a; }]")
PATTERNS = ('"a"', '"^a"', '"b$"', '"^(a|b)+$"', '"[0-9]"', '"D[0-9]*"', '"."', '"_[a-z]{1,2}"',
            '"[[:upper:]]"', '"^[^a]*$"', '"a?b"')
OPERATORS = ("ops", "plus", "minus")
ARGUMENT_NAMES = ("a", "b", "c")

ANY_FORMS = (
    "!if(‹test›, ‹T›, ‹T›)",
    "!if(‹test›, ‹T›, ‹T›)",
    "!cond(‹test›: ‹T›, true: ‹T›)",
    "!cond(‹test›: ‹T›, ‹test›: ‹T›, 1: ‹T›)",
    "!head(!listconcat([‹T›]<‹=T›>, ‹[T]›))",
    "!cast<list<‹=T›>>(!listconcat([‹T›, ‹T›]<‹=T›>, ‹[T]›))[!and(‹int›, 1)]",
    "!getdagarg<‹=T›>(!con((ops 0, ‹T›:$k), ‹dag›), ‹key›)",
)
FORMS = {
    Kind.BIT: (
        "!‹order›(‹int›, ‹number›)",
        "!‹order›(‹N›, ‹N›)",
        "!‹order›(‹string›, ‹string›)",
        "!‹equality›(‹number›, ‹int›)",
        "!‹equality›(‹N›, ‹N›)",
        "!‹equality›(‹string›, ‹string›)",
        "!‹equality›(‹record›, ‹record›)",
        "!match(‹string›, ‹pattern›)",
        "!cast<bit>(!and(‹int›, 1))",
    ),
    Kind.BITS: ("!cast<‹=T›>(!and(‹int›, 1))",),
    Kind.INT: (
        "!‹arithmetic›(‹number›, ‹number›)",
        "!‹arithmetic›(‹int›, ‹int›)",
        "!‹arithmetic›(‹int›, ‹number›, ‹int›)",
        "!sub(‹number›, ‹number›)",
        "!div(‹int›, !add(!and(‹int›, 7), 1))",
        "!‹shift›(‹number›, !and(‹int›, 63))",
        "!logtwo(!add(!and(‹int›, 4095), 1))",
        "!not(‹number›)",
        "!‹measure›(‹[A]›)",
        "!‹measure›(‹string›)",
        "!‹measure›(‹dag›)",
        "!find(‹string›, ‹string›)",
        '!find(!strconcat(‹string›, "a"), ‹string›, !and(‹int›, 1))',
        "!cast<int>(‹number›)",
        "!isa<‹class›>(‹record›)",
        "!isa<‹=A›>(‹any›)",
        "!exists<‹class›>(‹name›)",
        "!initialized(‹unset›)",
    ),
    Kind.STRING: (
        "!strconcat(‹string›, ‹string›)",
        "!strconcat(‹string›, ‹string›, ‹string›)",
        "‹string› # ‹string›",
        "‹string› # ‹int›",
        "!cast<int>(‹int›) # ‹string› # ‹record›",
        "‹string› # word",
        "!cast<string>(‹number›)",
        "!cast<string>(‹record›)",
        "!interleave(‹[string]›, ‹string›)",
        "!interleave(‹[int]›, ‹string›)",
        '!subst("a", ‹string›, ‹string›)',
        '!subst(!strconcat(‹string›, "b"), ‹string›, ‹string›)',
        "!substr(‹string›, 0, !and(‹int›, 3))",
        '!substr(!strconcat("ab", ‹string›), !and(‹int›, 1))',
        "!tolower(‹string›)",
        "!toupper(‹string›)",
        "!repr(‹any›)",
        "!getdagname(!con((ops 1:$k), ‹dag›), 0)",
        '!getdagopname(!setdagopname(‹dag›, ‹string›))',
    ),
    Kind.DAG: (
        "!con(‹dag›, ‹dag›)",
        "!con(‹dag›, ‹dag›, ‹dag›)",
        "!dag(ops, ‹[A]›, ?)",
        "!dag(ops, ?, ‹[string]›)",
        "!dag(!getdagop(‹dag›), [‹A›, ?]<‹=A›>, [‹string›, ‹string›])",
        "!setdagop(!setdagop(‹dag›, ‹record›), ops)",
        "!setdagopname(‹dag›, ‹string›)",
        "!setdagarg(!con((ops 0, 1:$k), ‹dag›), ‹key›, ‹any›)",
        "!setdagname(!con((ops 0, 1:$k), ‹dag›), ‹key›, ‹string›)",
        "!foreach(‹var›, ‹dag›, !subst(plus, minus, ‹var›))",
        "(ops !getdagop(‹dag›), !getdagop<Op>(‹dag›), (‹record› 0, ‹any›))",
    ),
    Kind.LIST: (
        "!listconcat(‹T›, ‹T›)",
        "!listconcat(‹T›, ‹T›, ‹T›)",
        "!listconcat(‹T›, []) # ‹T›",
        "!listsplat(‹E›, !and(‹int›, 3))",
        "!tail(!listconcat(‹T›, [‹E›]<‹=E›>))",
        "!listflatten(!listconcat(‹[T]›, [‹T›]<‹=T›>))",
        "!listremove(‹T›, ‹T›)",
        "!listconcat([‹E›, ‹E›]<‹=E›>, ‹T›)[‹slice›]",
    ),
    Kind.RECORD: ("!cast<‹=T›>(‹T›)", "!subst(‹T›, ‹T›, ‹T›)"),
}
RANGE_FORMS = (
    "!range(!and(‹int›, 3))",
    "!range(!and(‹int›, 3), 4)",
    "!range(!and(‹int›, 7), !and(‹int›, 3), -2)",
    "!range(‹[A]›)",
)
WORDS = {
    "order": ("lt", "le", "gt", "ge"),
    "equality": ("eq", "ne"),
    "arithmetic": ("add", "mul", "and", "or", "xor"),
    "shift": ("shl", "srl", "sra"),
    "measure": ("size", "empty"),
    "pattern": PATTERNS,
    "key": ("1", '"k"'),
    "slice": ("0,", "1, 0", "0...1", "1-0", "1...0, 1", "!range(2),", "0, [1, 1]"),
}
NAMED_TYPES = {"bit": BIT, "int": INT, "string": STRING, "dag": DAG}

Method = Callable[[Type, Scope, int], "str | None"]


class Values:
    def __init__(self, rng: random.Random, program: Program) -> None:
        self.rng = rng
        self.program = program

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    # ---- Types ----

    def any_class(self) -> Class:
        return self.rng.choice(self.program.classes)

    def any_type(self, nesting: int = 2) -> Type:
        kind = self.rng.choices(list(Kind), (2, 3, 5, 4, 2, 3 if nesting else 0, 3))[0]
        if kind is Kind.BITS:
            return bits(self.rng.choice(WIDTHS))
        if kind is Kind.LIST:
            return list_of(self.any_type(nesting - 1))
        if kind is Kind.RECORD:
            return record_of(self.any_class())
        return Type(kind)

    def number_type(self) -> Type:
        return self.rng.choice((INT, INT, INT, BIT, bits(self.rng.choice((1, 2, 4, 8)))))

    # ---- Entry points ----

    def value(self, wanted: Type, scope: Scope, depth: int) -> str:
        """An expression whose own type is the wanted one."""
        if depth <= 0 or self.chance(0.2):
            return self.leaf(wanted, scope)
        methods: list[Method] = [self.form] * 8 + [self.field_of_record] * 2 + [self.fold]
        methods += {
            Kind.BIT: [self.one_bit] * 2,
            Kind.BITS: [self.bit_slice, self.bit_sequence] * 4,
            Kind.INT: [self.recursion],
            Kind.STRING: [],
            Kind.DAG: [self.dag] * 5,
            Kind.LIST: [self.list_literal, self.mapping, self.mapping, self.selection] * 2
            + [self.enumeration] * 2,
            Kind.RECORD: [self.instance] * 6 + [self.lookup] * 4,
        }[wanted.kind]
        return self.rng.choice(methods)(wanted, scope, depth - 1) or self.leaf(wanted, scope)

    def convertible(self, wanted: Type, scope: Scope, depth: int) -> str:
        """An expression for a place that converts it: a field or a template argument."""
        if self.chance(0.7):
            return self.value(wanted, scope, depth)
        if wanted == INT:
            return self.value(self.number_type(), scope, depth)
        if wanted == BIT:
            return self.expand(self.rng.choice(("1", "false", "!not(‹int›)")), wanted, scope, depth)
        if wanted.kind is Kind.BITS:
            mask = self.rng.getrandbits(min(wanted.width, 62))
            form = self.rng.choice((f"{mask}", f"!and(‹int›, {mask})", f"!if(‹test›, {mask}, 0)"))
            return self.expand(form, wanted, scope, depth - 1)
        if wanted.kind is Kind.LIST:
            count = self.rng.choice((0, 1, 1, 2, 2, 3))
            items = (self.convertible(wanted.element, scope, depth - 1) for _ in range(count))
            return f"[{', '.join(items)}]"
        return self.value(wanted, scope, depth)

    def assigned(self, target: Variable, scope: Scope, depth: int) -> str:
        if target.may_be_unset and self.chance(0.6):
            return self.maybe_unset(target.type, scope)
        return self.convertible(target.type, scope, depth)

    def arguments(self, declared: Sequence[Variable], scope: Scope, depth: int) -> str:
        """The text between `<` and `>`: some by position, the rest by name or by default."""
        by_position = len(declared) if self.chance(0.6) else self.rng.randint(0, len(declared))
        named = [a for a in declared[by_position:] if not a.has_default or self.chance(0.4)]
        self.rng.shuffle(named)
        given = [self.assigned(a, scope, depth) for a in declared[:by_position]]
        given += [f"{a.name} = {self.convertible(a.type, scope, depth)}" for a in named]
        return ", ".join(given)

    def bit_range(self, width: int, count: int) -> str:
        """Names `count` distinct bits out of `width`."""
        if count <= 4 and self.chance(0.3):
            return ", ".join(map(str, self.rng.sample(range(width), count)))
        low = self.rng.randint(0, width - count)
        ends = (low + count - 1, low) if self.chance(0.8) else (low, low + count - 1)
        return self.rng.choice(("...", "-")).join(map(str, ends)) if count > 1 else str(low)

    # ---- Leaves ----

    def leaf(self, wanted: Type, scope: Scope) -> str:
        names = [v.name for v in scope.variables if wanted.accepts(v.type) and not v.may_be_unset]
        if wanted == STRING and scope.has_name:
            names.append("NAME")
        if names and self.chance(0.8):
            return self.rng.choice(names[-4:] if self.chance(0.5) else names)
        return self.literal(wanted, scope)

    def literal(self, wanted: Type, scope: Scope) -> str:
        if wanted.cls:
            names = [d.name for d in self.program.defs if d.is_a(wanted.cls)]
            return self.rng.choice(names) if names else self.instance(wanted, scope, 0)
        if wanted.width > 64:
            return self.bit_sequence(wanted, scope, 0)
        if wanted.kind is Kind.BITS:
            return f"0b{self.rng.getrandbits(wanted.width):0{wanted.width}b}"
        if wanted.kind is Kind.LIST:
            return self.list_literal(wanted, scope, 0)
        if wanted == DAG:
            return self.rng.choice(("(ops)", "(ops plus:$a)", "(ops 1, (plus $b, minus))"))
        if wanted == BIT:
            return self.rng.choice(("!eq(0, 0)", "!ne(0, 0)"))
        return self.rng.choice(INTEGERS if wanted == INT else STRINGS)

    def maybe_unset(self, wanted: Type, scope: Scope) -> str:
        names = [v.name for v in scope.variables if v.type == wanted]
        if names and self.chance(0.6):
            return self.rng.choice(names)
        if wanted.kind is Kind.BITS and wanted.width <= 8 and self.chance(0.5):
            return "{" + ", ".join(self.rng.choices("01?", k=wanted.width)) + "}"
        if self.chance(0.2):
            return self.expand("!if(‹test›, ‹T›, ?)", wanted, scope, 0)
        return "?"

    # ---- Templates ----

    def form(self, wanted: Type, scope: Scope, depth: int) -> str:
        forms = ANY_FORMS if self.chance(0.25) else FORMS[wanted.kind]
        return self.expand(self.rng.choice(forms), wanted, scope, depth)

    def expand(self, form: str, wanted: Type, scope: Scope, depth: int) -> str:
        types = {**NAMED_TYPES, "T": wanted, "E": wanted.inner or wanted, "A": self.any_type(1),
                 "N": self.number_type()}
        variable = self.program.fresh("x") if "‹var›" in form else ""

        def fill(hole: re.Match[str]) -> str:
            word = hole[1]
            if word == "var":
                return variable
            if word in WORDS:
                return self.rng.choice(WORDS[word])
            if word[0] == "=":
                return str(types[word[1:]])
            if word[0] == "[":
                return self.value(list_of(types[word[1:-1]]), scope, depth)
            if word in types:
                return self.value(types[word], scope, depth)
            return self.loose_operand(word, scope, depth)

        return re.sub("‹(.*?)›", fill, form)

    def loose_operand(self, word: str, scope: Scope, depth: int) -> str:
        if word == "class":
            return self.any_class().name
        if word == "name":
            names = [f'"{d.name}"' for d in self.program.defs]
            return self.rng.choice(names) if self.chance(0.4) else self.value(STRING, scope, depth)
        if word == "unset":
            return self.rng.choice([v.name for v in scope.variables] + ["?", "1"])
        wanted = {
            "test": lambda: self.rng.choice((BIT, BIT, INT)),
            "number": self.number_type,
            "record": lambda: record_of(self.any_class()),
            "any": lambda: self.type_in_reach(scope),
        }[word]()
        return self.value(wanted, scope, depth)

    def type_in_reach(self, scope: Scope) -> Type:
        """Favours the types of variables, whose values are unresolved within a class."""
        if scope.variables and self.chance(0.6):
            return self.rng.choice(scope.variables).type
        return self.any_type()

    # ---- Bits ----

    def bits_source(self, least: int, scope: Scope, depth: int) -> tuple[str, int]:
        widths = [v.type.width for v in scope.variables if v.type.width >= least]
        if not widths and least <= 16 and self.chance(0.3):
            return self.rng.choice(INTEGERS), 64
        width = self.rng.choice(widths or [w for w in WIDTHS if w >= least])
        return self.value(bits(width), scope, depth), width

    def bit_slice(self, wanted: Type, scope: Scope, depth: int) -> str:
        source, width = self.bits_source(wanted.width, scope, depth)
        return f"{source}{{{self.bit_range(width, wanted.width)}}}"

    def one_bit(self, _wanted: Type, scope: Scope, depth: int) -> str:
        return f"!cast<bit>({self.bit_slice(bits(1), scope, depth)})"

    def bit_sequence(self, wanted: Type, scope: Scope, depth: int) -> str:
        parts = []
        left = wanted.width
        while left:
            most = min(left, 64)
            width = self.rng.randint(1, most) if len(parts) < 3 else most
            is_bit = width == 1 and self.chance(0.6)
            parts.append(self.value(BIT if is_bit else bits(width), scope, depth))
            left -= width
        return " { " + ", ".join(parts) + " } "  # `[{` and `}]` would delimit code.

    # ---- Lists and dags ----

    def list_literal(self, wanted: Type, scope: Scope, depth: int) -> str:
        items = [self.value(wanted.element, scope, depth) for _ in range(self.rng.randrange(4))]
        is_plain = items and wanted.element in (INT, STRING, DAG) and self.chance(0.7)
        return f"[{', '.join(items)}]" + ("" if is_plain else f"<{wanted.element}>")

    def traversal(self, element: Type, scope: Scope, depth: int) -> tuple[str, str, Scope]:
        """A new variable, a list for it to range over, and the scope in which it is bound."""
        item = Variable(self.program.fresh("x"), element)
        return item.name, self.value(list_of(element), scope, depth), scope.plus([item])

    def mapping(self, wanted: Type, scope: Scope, depth: int) -> str:
        name, source, inner = self.traversal(self.any_type(1), scope, depth)
        return f"!foreach({name}, {source}, {self.value(wanted.element, inner, depth + 1)})"

    def selection(self, wanted: Type, scope: Scope, depth: int) -> str:
        name, source, inner = self.traversal(wanted.element, scope, depth)
        return f"!filter({name}, {source}, {self.loose_operand('test', inner, depth + 1)})"

    def fold(self, wanted: Type, scope: Scope, depth: int) -> str | None:
        if wanted.cls:
            return None  # Both operands would need exactly the same classes.
        name, source, inner = self.traversal(self.any_type(1), scope, depth)
        total = Variable(self.program.fresh("x"), wanted)
        start = self.value(wanted, scope, depth)
        step = self.value(wanted, inner.plus([total]), depth + 1)
        if wanted.kind not in (Kind.INT, Kind.STRING, Kind.DAG):
            start, step = (f"!cast<{wanted}>({operand})" for operand in (start, step))
        return f"!foldl({start}, {source}, {total.name}, {name}, {step})"

    def enumeration(self, wanted: Type, scope: Scope, depth: int) -> str | None:
        if wanted.element == INT:
            return self.expand(self.rng.choice(RANGE_FORMS), wanted, scope, depth)
        if wanted.element.cls:
            pattern = self.rng.choice(PATTERNS) if self.chance(0.5) else ""
            return f"!instances<{wanted.element}>({pattern})"
        return None

    def dag(self, _wanted: Type, scope: Scope, depth: int, operator: str = "ops") -> str:
        if self.chance(0.15):
            operator += ":$" + self.rng.choice(ARGUMENT_NAMES)
        arguments = [self.dag_argument(scope, depth) for _ in range(self.rng.randrange(4))]
        if arguments and arguments[0].lstrip()[0] in "[{":
            arguments.insert(0, "0")  # These would be read as a slice of the operator.
        return f"({operator} {', '.join(arguments)})"

    def dag_argument(self, scope: Scope, depth: int) -> str:
        name = "$" + self.rng.choice(ARGUMENT_NAMES)
        if self.chance(0.15):
            return self.rng.choice((name, "?", "?:" + name))
        if self.chance(0.2):
            value = self.dag(DAG, scope, depth - 1, self.rng.choice(OPERATORS))
        else:
            value = self.loose_operand("any", scope, depth)
        return f"{value}:{name}" if self.chance(0.4) else value

    # ---- Records ----

    def instance(self, wanted: Type, scope: Scope, depth: int) -> str:
        assert wanted.cls
        heirs = [cls for cls in self.program.classes if wanted.cls in cls.lineage()]
        cls = self.rng.choice(heirs) if depth > 0 else wanted.cls
        return f"{cls.name}<{self.arguments(cls.arguments, scope, depth)}>"

    def lookup(self, wanted: Type, scope: Scope, depth: int) -> str | None:
        assert wanted.cls
        names = [f'"{d.name}"' for d in self.program.defs if d.is_a(wanted.cls)]
        siblings = scope.multiclass.defs if scope.multiclass else []
        names += [f'NAME # "{d.name}"' for d in siblings if d.is_a(wanted.cls)] * 3
        if not names:
            return None
        one, other = self.rng.choices(names, k=2)
        name = one if self.chance(0.6) else f"!if(‹test›, {one}, {other})"
        return self.expand(f"!cast<‹=T›>({name})", wanted, scope, depth)

    def field_of_record(self, wanted: Type, scope: Scope, depth: int) -> str | None:
        owners = [(cls, f) for cls in self.program.classes for f in cls.fields
                  if f.type == wanted and not f.may_be_unset]
        if not owners:
            return None
        cls, member = self.rng.choice(owners)
        owner = self.value(record_of(cls), scope, max(depth, 1))
        if owner.startswith("!") and self.chance(0.9):
            owner = f"!cast<{cls.name}>({owner})"  # Or it may be held to the field's type.
        return f"{owner}.{member.name}"

    def recursion(self, wanted: Type, scope: Scope, depth: int) -> str | None:
        if not self.program.recursions:
            return None
        name = self.rng.choice(self.program.recursions)
        return self.expand(f"{name}<!and(‹int›, 3)>.ret", wanted, scope, depth)
