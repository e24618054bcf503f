class Reg<int number> {
  int Number = number;
}

foreach n = 0...15 in
  def V # n : Reg<n>;
