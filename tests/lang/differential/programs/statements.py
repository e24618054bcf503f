"""Random well-typed programs: the statements, around the expressions of values.py."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from .model import (BIT, INT, STRING, Class, Def, Kind, Multiclass, Program, Scope, Type, Variable,
                    bits, list_of, record_of)
from .values import OPERATORS, Values

Lines = list[str]
Statement = Callable[[Scope, int], Lines]


def generate(seed: int) -> str:
    """The same seed gives the same program."""
    return "\n".join(Statements(random.Random(seed)).whole_program()) + "\n"


def braced(head: str, body: Lines) -> Lines:
    return [head + " {", *("  " + line for line in body), "}"]


def inherited_fields(parents: Sequence[Class]) -> list[Variable]:
    return list(dict.fromkeys(member for parent in parents for member in parent.fields))


class Statements:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.program = Program()
        self.values = Values(rng, self.program)
        self.chance = self.values.chance
        # Programs with shallow expressions spend their size on statements instead.
        self.depth = rng.choice((1, 1, 2, 2, 3))
        self.new_variables: list[Variable] = []

    def whole_program(self) -> Lines:
        operator = Class("Op")
        self.program.classes.append(operator)
        self.program.defs += [Def(name, (operator,)) for name in OPERATORS]
        lines = ["class Op;", *(f"def {name} : Op;" for name in OPERATORS)]
        for _ in range(self.rng.randint(1, 3)):
            lines += self.class_(Scope(), 0)
        return lines + self.sequence(Scope(), 3, self.rng.randint(3, 12 // self.depth + 1))

    def sequence(self, scope: Scope, nesting: int, count: int) -> Lines:
        lines = []
        for _ in range(count):
            lines += self.rng.choice(self.choices(scope, nesting))(scope, nesting - 1)
            scope = scope.plus(self.new_variables)
            self.new_variables = []
        return lines

    def choices(self, scope: Scope, nesting: int) -> list[Statement]:
        choices: list[Statement] = [self.def_] * 5 + [self.defvar, self.check]
        if self.program.multiclasses:
            choices += [self.defm] * 7
        if nesting > 0:
            choices += [self.foreach, self.foreach, self.if_, self.let, self.let]
        if scope.is_top:
            choices += [self.class_] * 2 + [self.multiclass] * 6
            choices += [self.defset, self.deftype, self.recursive_class]
        return choices

    def block(self, head: str, scope: Scope, nesting: int) -> Lines:
        body = self.sequence(replace(scope, is_top=False), nesting, self.rng.randint(1, 3))
        return braced(head, body)

    # ---- Declarations ----

    def spell(self, declared: Type) -> str:
        if declared == STRING and self.chance(0.1):
            return "code"
        return self.program.aliases.get(declared, str(declared))

    def template_arguments(self, scope: Scope) -> tuple[list[Variable], str]:
        count = self.rng.randrange(4)
        required = self.rng.randint(0, count)
        arguments: list[Variable] = []
        texts = []
        for position in range(count):
            argument = Variable(self.program.fresh("a"), self.values.any_type(),
                                may_be_unset=self.chance(0.07), has_default=position >= required)
            text = f"{self.spell(argument.type)} {argument.name}"
            if argument.has_default:
                text += " = " + self.values.convertible(argument.type, scope.plus(arguments), 1)
            arguments.append(argument)
            texts.append(text)
        return arguments, f"<{', '.join(texts)}>" if texts else ""

    def reference(self, target: Class | Multiclass, scope: Scope) -> str:
        arguments = self.values.arguments(target.arguments, scope, self.depth - 1)
        return f"{target.name}<{arguments}>" if arguments or self.chance(0.1) else target.name

    def further_classes(self, taken: set[Class], tries: int) -> list[Class]:
        """Classes that a record can still derive from, when it has those taken."""
        chosen = []
        for cls in self.rng.choices(self.program.classes, k=tries):
            if cls not in taken:
                taken = taken | set(cls.lineage())
                chosen.append(cls)
        return chosen

    def parents(self, scope: Scope) -> list[Class]:
        if not scope.base:
            return self.further_classes(set(), self.rng.randrange(3))
        heir = self.rng.choice([c for c in self.program.classes if scope.base in c.lineage()])
        return [heir] + self.further_classes(set(heir.lineage()), self.rng.randrange(2))

    def record(self, head: str, parents: Sequence[Class], fields: list[Variable], scope: Scope,
               size: int) -> Lines:
        """Writes a class or a def, adding what its body declares to `fields`."""
        if parents:
            head += " : " + ", ".join(self.reference(parent, scope) for parent in parents)
        body = []
        for _ in range(size):
            inner = scope.plus(fields)
            roll = self.rng.random()
            if roll < 0.3 and fields:
                body.append(f"let {self.assignment(self.rng.choice(fields), inner, '{}')};")
            elif roll < 0.38:
                body += self.defvar(inner, 0)
                rank = self.program.serial
                scope = scope.plus(replace(v, rank=rank) for v in self.new_variables)
                self.new_variables = []
            elif roll < 0.43:
                body += self.check(inner, 0)
            else:
                body.append(self.field(fields, inner))
        return braced(head, body) if body else [head + ";"]

    def field(self, fields: list[Variable], scope: Scope) -> str:
        others = self.values.any_class().fields
        if others and self.chance(0.15):
            member = self.rng.choice(others)
        else:
            member = Variable(self.program.fresh("f"), self.values.type_in_reach(scope),
                              rank=self.program.serial, may_be_unset=self.chance(0.2))
        if member not in fields:
            fields.append(member)
        text = f"{'field ' if self.chance(0.1) else ''}{self.spell(member.type)} {member.name}"
        if member.may_be_unset and self.chance(0.5):
            return text + ";"
        return f"{text} = {self.values.assigned(member, scope.below(member.rank), self.depth)};"

    def assignment(self, member: Variable, scope: Scope, brackets: str) -> str:
        place = member.name
        if member.type.kind is Kind.BITS and self.chance(0.6):
            count = self.rng.randint(1, min(member.type.width, 8))
            place += brackets[0] + self.values.bit_range(member.type.width, count) + brackets[1]
            member = replace(member, type=bits(count))
        return f"{place} = {self.values.assigned(member, scope.below(member.rank), self.depth)}"

    def class_(self, scope: Scope, _nesting: int) -> Lines:
        scope = replace(scope, has_name=True)
        arguments, signature = self.template_arguments(scope)
        parents = self.parents(scope)
        cls = Class(self.program.fresh("C"), arguments, parents, inherited_fields(parents))
        lines = [f"class {cls.name};"] if self.chance(0.05) else []
        lines += self.record(f"class {cls.name}{signature}", parents, cls.fields,
                             scope.plus(arguments), self.rng.randint(1, 4))
        self.program.classes.append(cls)
        return lines

    def recursive_class(self, scope: Scope, _nesting: int) -> Lines:
        name = self.program.fresh("R")
        step = self.values.value(INT, scope.plus([Variable("n", INT)]), self.depth)
        self.program.recursions.append(name)
        again = f"{name}<!sub(n, 1)>.ret"
        return braced(f"class {name}<int n>", [f"int ret = !if(n, !add({step}, {again}), 1);"])

    def multiclass(self, scope: Scope, _nesting: int) -> Lines:
        scope = replace(scope, has_name=True)
        arguments, signature = self.template_arguments(scope)
        earlier = self.program.multiclasses
        model = self.rng.choice(earlier) if earlier and self.chance(0.7) else None
        base = model.base if model else self.values.any_class()
        made = Multiclass(self.program.fresh("M"), arguments, base)
        scope = replace(scope.plus(arguments), multiclass=made, base=base, is_top=False)
        head = f"multiclass {made.name}{signature}"
        if model and self.chance(0.3):
            head += " : " + self.reference(model, scope)
            made.defs += model.defs
            made.classes |= model.classes
        body = self.sequence(scope, 2, self.rng.randrange(3)) + self.def_(scope, 0)
        earlier.append(made)
        return braced(head, body)

    # ---- Records ----

    def name(self, stem: str, scope: Scope) -> tuple[str, str | None]:
        """How to write a new name, and what it comes to if that is certain."""
        if self.chance(0.2):
            return "", None
        plain = self.program.fresh("_" + stem.lower() if scope.multiclass else stem)
        text = plain if self.chance(0.7) else f'"{plain}"'
        text += "".join(f' # "_" # {counter.name}' for counter in scope.counters)
        if scope.multiclass and self.chance(0.15):
            return f"{text} # NAME", None
        if scope.multiclass and self.chance(0.2):
            text = f"NAME # {text}"
        return text, None if scope.is_conditional else plain

    def remember(self, scope: Scope, defs: Sequence[Def], classes: set[Class]) -> None:
        (scope.multiclass or self.program).defs.extend(defs)
        if scope.multiclass:
            scope.multiclass.classes |= classes

    def def_(self, scope: Scope, _nesting: int) -> Lines:
        text, name = self.name("D", scope)
        parents = self.parents(scope)
        lines = self.record(f"def {text}", parents, inherited_fields(parents), scope,
                            self.rng.randrange(4))
        if name and parents and len(lines) > 1 and self.chance(0.2):
            full_name = f'NAME # "{name}"' if scope.multiclass else f'"{name}"'
            by_name = scope.multiclass or self.chance(0.5)
            itself = f"!cast<{parents[0].name}>({full_name})" if by_name else name
            lines.insert(-1, f"  dag itself = (ops {itself});")
        self.remember(scope, [Def(name, tuple(parents))] if name else [],
                      {cls for parent in parents for cls in parent.lineage()})
        return lines

    def defm(self, scope: Scope, nesting: int) -> Lines:
        suitable = [m for m in self.program.multiclasses
                    if not scope.base or scope.base in m.base.lineage()]
        if not suitable:
            return self.def_(scope, nesting)
        used = self.rng.choices(suitable, k=2 if self.chance(0.15) else 1)
        if used[1:] and not {d.name for d in used[0].defs}.isdisjoint(d.name for d in used[1].defs):
            used.pop()
        used = list(dict.fromkeys(used))
        classes = {cls for multiclass in used for cls in multiclass.classes}
        extra = self.further_classes(classes, self.rng.randrange(2))
        text, name = self.name("P", scope)
        line = f"defm {text} : {', '.join(self.reference(t, scope) for t in [*used, *extra])};"
        defs = [Def(name + d.name, d.parents) for m in used for d in m.defs] if name else []
        self.remember(scope, defs, classes | {cls for one in extra for cls in one.lineage()})
        return [line]

    # ---- Other statements ----

    def defvar(self, scope: Scope, _nesting: int) -> Lines:
        variable = Variable(self.program.fresh("v"), self.values.type_in_reach(scope))
        self.new_variables = [variable]
        return [f"defvar {variable.name} = {self.values.value(variable.type, scope, self.depth)};"]

    def deftype(self, _scope: Scope, _nesting: int) -> Lines:
        aliased = self.values.any_type()
        if aliased.cls:
            aliased = list_of(aliased)
        name = self.program.aliases[aliased] = self.program.fresh("T")
        return [f"deftype {name} = {aliased};"]

    def defset(self, scope: Scope, nesting: int) -> Lines:
        base = self.values.any_class()
        members = Variable(self.program.fresh("S"), list_of(record_of(base)))
        lines = self.block(f"defset {members.type} {members.name} =", replace(scope, base=base),
                           nesting)
        self.new_variables = [members]
        return lines

    def check(self, scope: Scope, _nesting: int) -> Lines:
        scope = replace(scope, has_name=scope.has_name and self.chance(0.2))
        message = self.values.value(STRING, scope, 1)
        if self.chance(0.4):
            return [f"dump {message};"]
        test = self.values.value(BIT, scope, self.depth)
        return [f"assert {test if self.chance(0.1) else f'!ge({test}, 0)'}, {message};"]

    def foreach(self, scope: Scope, nesting: int) -> Lines:
        element, source = self.rng.choice((
            (INT, "0...1"), (INT, "{3, 1-0}"), (INT, "[4, 2]"), (INT, "2-1"), (INT, "[]<int>"),
            (INT, "!range(!and(‹int›, 3))"), (INT, "!if(‹test›, [1], [2, 3])"),
            (STRING, '["p", "q"]'), (STRING, '!foreach(s, ["p", "q"], s # !size(‹string›))'),
            (record_of(self.program.classes[0]), "[plus, minus]"),
        ))
        counter = Variable(self.program.fresh("i"), element)
        head = f"foreach {counter.name} = {self.values.expand(source, INT, scope, 1)} in"
        inner = replace(scope.plus([counter]), counters=(*scope.counters, counter),
                        is_conditional=True)
        return self.block(head, inner, nesting)

    def if_(self, scope: Scope, nesting: int) -> Lines:
        test = self.values.loose_operand("test", scope, self.depth)
        scope = replace(scope, is_conditional=True)
        lines = self.block(f"if {test} then", scope, nesting)
        return lines + (self.block("else", scope, nesting) if self.chance(0.5) else [])

    def let(self, scope: Scope, nesting: int) -> Lines:
        base = scope.base or self.values.any_class()
        if not base.fields:
            return self.def_(scope, nesting)
        members = self.rng.choices(base.fields, k=self.rng.randint(1, 2))
        items = ", ".join(self.assignment(member, scope, "<>") for member in members)
        return self.block(f"let {items} in", replace(scope, base=base), nesting)
