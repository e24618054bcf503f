// An alias is the type that it names.
class Reg;
deftype Nibble = bits<4>;
deftype Nibbles = list<Nibble>;
deftype Regs = list<Reg>;
def Typed { Nibbles Values = [1, 2]; Regs Used = []; int Cast = !cast<Nibble>(3); }
