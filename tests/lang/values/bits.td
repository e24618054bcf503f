// Slices in both directions, sequences, and values wider than a word.
class Pick<bits<8> b> {
  bits<4> High = b{7...4};
  bits<4> Reversed = b{4-7};
  bits<3> Scattered = b{0, 7, 1};
  bits<11> Joined = {1, b, ?, b{0}};
}
def Picked : Pick<0b11010010>;
def OfInt { bits<4> Low = 0x1F5{3...0}; bit Sign = -1{63}; }
def Wide { bits<72> Value = 5; let Value{71, 64...63} = 0b111; bits<3> Across = Value{65...63}; }
