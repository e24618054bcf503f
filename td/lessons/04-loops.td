// Lesson 4: loops make records, and pastes make their names.

class Reg<int number> {
  int Number = number;
}

defvar count = 4;

defset list<Reg> Pairs = {
  foreach n = !range(count) in
    if !eq(!and(n, 1), 0) then
      def V # n # _ # !add(n, 1) : Reg<n>;
}

assert !eq(!mul(!size(Pairs), 2), count), "every register belongs to a pair";
