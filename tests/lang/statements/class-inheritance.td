// Fields come in the order of the parents, and the last parent to set one wins.
class Sized { int Size = 1; string Kind = "sized"; }
class Named { string Kind = "named"; string Name = NAME; }
class Both : Sized, Named { bit Own = true; }
def First : Both;
def Second : Named, Sized { int Size = 2; }
