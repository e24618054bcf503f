// !if leaves the other arm alone; !cond takes the first true test but resolves every arm.
class Tag<int n> { int N = n; }
class Choose<int n> {
  int Guarded = !if(n, !div(8, n), -1);
  int Lazy = !if(n, Tag<!add(n, 10)>.N, 0);
  int Eager = !cond(!lt(n, 1): 0, !lt(n, 9): Tag<n>.N, true: 2);
  string Unset = !if(n, "set", ?);
}
def Zero : Choose<0>;
def Two : Choose<2>;
