// Replace these defs with a foreach that makes sixteen
// registers, V0 to V15, each with its own number.

class Reg<int number> {
  int Number = number;
}

def V0 : Reg<0>;
def V1 : Reg<1>;
