// Lesson 8: !foldl reduces a list, !cond chooses, and a class can be a function.

class Flag<int position> {
  int Position = position;
}

def Coherent : Flag<0>;
def Streaming : Flag<1>;
def Volatile : Flag<3>;

class MaskOf<list<Flag> flags> {
  int Mask = !foldl(0, flags, mask, flag, !or(mask, !shl(1, flag.Position)));
}

class Access<int bytes, list<Flag> flags> {
  bits<4> Policy = MaskOf<flags>.Mask;
  string Suffix = !cond(!eq(bytes, 1): "byte",
                        !eq(bytes, 2): "short",
                        true: "dword_x" # !div(bytes, 4));
}

def LOAD_SHORT : Access<2, []>;
def LOAD_X2 : Access<8, [Coherent, Volatile]>;
