// The chosen arm of a !cond may hold bits that are still open, whatever the other arms are.
// OUT: def D
// OUT: First = { 1, r{3}, 0 }
// OUT: Middle = { r{1}, r{0}, 1 }
// OUT: Whole = { r{3}, r{2}, r{1}, r{0} }
// OUT: Slice = { 0, r{2}, 1, 0 }
// OUT: Numbers = [2]
class C<bit c> {
  bits<4> r;
  bit known = 1;
  bits<3> First = !cond(c : {1, r{3}, 0}, true : 7);
  bits<3> Middle = !cond(!not(c) : 5, c : {r{1...0}, 1}, true : 7);
  bits<4> Whole = !cond(c : r, true : 0);
  bits<4> Slice = 0;
  let Slice{2...1} = !cond(true : {r{2}, 1}, true : 0);
  list<int> Numbers = [!cond(c : {known, 0}, true : 0)];
}
def D : C<true>;
