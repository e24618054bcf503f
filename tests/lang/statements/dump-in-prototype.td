// A def from a loop or a multiclass loses its dumps, which therefore make no helper records.
class Text<int n> { string Value = "number " # n; }
foreach n = [1] in def Looped { dump Text<n>.Value; }
multiclass Loud<int n> { def _x { dump Text<n>.Value; } }
defm Made : Loud<2>;
