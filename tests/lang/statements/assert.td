// Each failed assert is reported, with the final values of the fields.
assert true, "never shown";
assert !eq(1, 2), "at top level"; // ERROR @: at top level
class Small {
  int Size = 1;
  assert !lt(Size, 8), NAME # " has size " # Size; // ERROR @: Big has size 9
}
def Fine : Small;
def Big : Small { let Size = 9; }
multiclass Even<int n> {
  assert !not(!and(n, 1)), n # " is odd"; // ERROR @: 3 is odd
  def _x;
}
defm Two : Even<2>;
defm Three : Even<3>;
