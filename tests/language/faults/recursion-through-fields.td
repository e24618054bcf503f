// A recursion ends even if its test reads fields rather than arguments.
class Power<int base, int n> {
  int Left = n;
  bit IsLast = !eq(Left, 0);
  int Value = !if(IsLast, 1, !mul(base, Power<base, !sub(n, 1)>.Value));
}
assert !eq(Power<3, 4>.Value, 81), "3 to the 4th";
