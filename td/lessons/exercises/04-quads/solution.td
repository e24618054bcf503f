class Reg<int number> {
  int Number = number;
}

defset list<Reg> Quads = {
  foreach n = 0...11 in
    if !eq(!and(n, 3), 0) then
      def Q # n : Reg<n>;
}
