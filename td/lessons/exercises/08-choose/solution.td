class Offset<int value> {
  int Value = value;
  int Bytes = !cond(!eq(value, 0): 0, !lt(value, 256): 1, true: 4);
}

def Near : Offset<12>;
def Far : Offset<5000>;
