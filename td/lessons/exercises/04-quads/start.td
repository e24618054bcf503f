// A group of four registers must start at a multiple of 4. Add
// an if, so that Quads holds only Q0, Q4 and Q8.

class Reg<int number> {
  int Number = number;
}

defset list<Reg> Quads = {
  foreach n = 0...11 in
    def Q # n : Reg<n>;
}
