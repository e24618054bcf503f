// Inheriting gives a class's own defaults another pass.
class Base;
class Alone<int a, int b = !and(0, a)> { int B = b; }
class Derived<int a, int b = !and(0, a)> : Base { int B = b; }
