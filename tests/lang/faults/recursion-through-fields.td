// Arguments are put in before fields are resolved, so a test that reads a field comes too late to
// end a recursion. That is a located error; the same test in a defvar ends it.
class Early<int n> {
  defvar isLast = !eq(n, 0);
  int Value = !if(isLast, 1, !mul(3, Early<!sub(n, 1)>.Value));
}
assert !eq(Early<4>.Value, 81), "3 to the 4th";

class Late<int n> {
  bit IsLast = !eq(n, 0);
  int Value = !if(IsLast, 1, !mul(3, Late<!sub(n, 1)>.Value)); // ERROR @38: --max-recursion
}
defvar power = Late<4>.Value;
