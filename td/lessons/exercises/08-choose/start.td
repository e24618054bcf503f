// Use !cond to give Bytes the size of the shortest encoding of
// an offset: 0 if the offset is 0, 1 if it is below 256, and
// otherwise 4.

class Offset<int value> {
  int Value = value;
  int Bytes = 4;
}

def Near : Offset<12>;
def Far : Offset<5000>;
