// An `else` belongs to the nearest `if`; a test may wait for an argument.
foreach n = 0...2 in
  if n then
    if !eq(n, 1) then def One # n;
    else def More # n;
multiclass Optional<bit wide> {
  if wide then { def _64; } else { defvar bits32 = 32; def _ # bits32; }
}
defm A : Optional<true>;
defm B : Optional<false>;
