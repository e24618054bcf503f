// By default every arm is resolved, and an error in one that is not taken points to the flag.
class Guarded<int n> { int Value = !switch(n, 0: -1, !div(12, n)); }
def Zero : Guarded<0>;
// ERROR 3:5: division by zero
// NOTE 2: --std=latest
