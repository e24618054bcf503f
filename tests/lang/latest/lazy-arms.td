// With --std=latest, nothing after the first true test is resolved.
// ARGS: --std=latest
class Tag<int n> { int N = n; }
class Guarded<int n> {
  int ByCond = !cond(!eq(n, 0): -1, !div(1, n): 1, true: Tag<n>.N);
  int BySwitch = !switch(n, 0: -1, !div(12, n));
}
def Zero : Guarded<0>;
assert !eq(Zero.ByCond, -1), "!cond";
assert !eq(Zero.BySwitch, -1), "!switch";
// NOT: anonymous_
