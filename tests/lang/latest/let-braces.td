// At top level, bits are named in braces or in angle brackets.
class Base { bits<4> F = 0; }
let F{1-0} = 0b10, F{3} = 1 in def Braces : Base;
let F<1-0> = 0b10, F<3> = 1 in def Angles : Base;
assert !eq(Braces.F, 0b1010), "braces";
assert !eq(Angles.F, 0b1010), "angle brackets";
