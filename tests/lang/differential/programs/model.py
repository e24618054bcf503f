"""What the generator knows about the program that it is writing: types, classes and scopes."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from dataclasses import dataclass, field, replace


class Kind(enum.Enum):
    BIT = "bit"
    BITS = "bits"
    INT = "int"
    STRING = "string"
    DAG = "dag"
    LIST = "list"
    RECORD = "record"


@dataclass(frozen=True)
class Type:
    kind: Kind
    width: int = 0
    inner: Type | None = None
    cls: Class | None = None

    @property
    def element(self) -> Type:
        assert self.inner
        return self.inner

    def accepts(self, other: Type) -> bool:
        """Whether a value of the other type can stand here without a conversion."""
        if self.cls and other.cls:
            return self.cls in other.cls.lineage()
        return self == other

    def __str__(self) -> str:
        if self.cls:
            return self.cls.name
        if self.kind is Kind.BITS:
            return f"bits<{self.width}>"
        if self.kind is Kind.LIST:
            return f"list<{self.inner}>"
        return self.kind.value


BIT = Type(Kind.BIT)
INT = Type(Kind.INT)
STRING = Type(Kind.STRING)
DAG = Type(Kind.DAG)


def bits(width: int) -> Type:
    return Type(Kind.BITS, width=width)


def list_of(element: Type) -> Type:
    return Type(Kind.LIST, inner=element)


def record_of(cls: Class) -> Type:
    return Type(Kind.RECORD, cls=cls)


@dataclass(frozen=True)
class Variable:
    """Anything that a name stands for: a field, an argument, a defvar or a loop variable."""

    name: str
    type: Type
    # A field's value may only read fields of a lower rank, which rules out cycles.
    rank: int = 0
    # It may hold `?`, on which most operators never fold.
    may_be_unset: bool = False
    has_default: bool = False


@dataclass(eq=False)
class Class:
    name: str
    arguments: list[Variable] = field(default_factory=list)
    parents: list[Class] = field(default_factory=list)
    fields: list[Variable] = field(default_factory=list)

    def lineage(self) -> list[Class]:
        return [self] + [cls for parent in self.parents for cls in parent.lineage()]


@dataclass(frozen=True)
class Def:
    """A def that is certain to exist. Within a multiclass, the name is what follows NAME."""

    name: str
    parents: tuple[Class, ...]

    def is_a(self, cls: Class) -> bool:
        return any(cls in parent.lineage() for parent in self.parents)


@dataclass(eq=False)
class Multiclass:
    name: str
    arguments: list[Variable]
    # Every def that it makes derives from this class, so that a `let` can set its fields.
    base: Class
    defs: list[Def] = field(default_factory=list)
    # The classes that any of its defs may derive from; a defm must not add one again.
    classes: set[Class] = field(default_factory=set)


@dataclass(frozen=True)
class Scope:
    variables: tuple[Variable, ...] = ()
    # Variables of the enclosing loops: every name made here must hold them to be unique.
    counters: tuple[Variable, ...] = ()
    multiclass: Multiclass | None = None
    # The class that each record made here must derive from, to suit a `let` or a `defset`.
    base: Class | None = None
    # Under a loop or an `if`, where it is not known which records come to exist.
    is_conditional: bool = False
    is_top: bool = True
    has_name: bool = False

    def plus(self, variables: Iterable[Variable]) -> Scope:
        return replace(self, variables=self.variables + tuple(variables))

    def below(self, rank: int) -> Scope:
        return replace(self, variables=tuple(v for v in self.variables if v.rank < rank))


@dataclass
class Program:
    """The declarations made so far."""

    classes: list[Class] = field(default_factory=list)
    multiclasses: list[Multiclass] = field(default_factory=list)
    defs: list[Def] = field(default_factory=list)
    aliases: dict[Type, str] = field(default_factory=dict)
    # Classes that call themselves: each takes a small count and has the int field `ret`.
    recursions: list[str] = field(default_factory=list)
    serial: int = 0

    def fresh(self, stem: str) -> str:
        self.serial += 1
        return f"{stem}{self.serial}"
