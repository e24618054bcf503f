// An error deep inside shows each instantiation and include on the way to it.
include "inputs/share.td"
multiclass Shares<int parts> { defm _inner : Halves<parts>; }
defm Nobody : Shares<0>;
