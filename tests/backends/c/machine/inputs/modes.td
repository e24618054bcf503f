// Encodings and register classes that depend on the hardware mode.
include "base.td"

def Narrow : HwMode<[]>;
def Wide : HwMode<[]>;
def Low : RegisterClass<"Toy", [i32], 32, (trunc GPR, 8)>;
def High : RegisterClass<"Toy", [i32], 32, (shl GPR, 8)>;
def Pointer : RegClassByHwMode<[DefaultMode, Wide], [Low, High]>;

class Form<int size, bits<8> op> : InstructionEncoding {
  let Size = size;
  bits<3> rd;
  bits<32> Inst = { 0b000000000000000000000, rd, op };
}
def Short : Form<2, 1>;
def Long : Form<4, 2>;
def Rare : Form<2, 3>;

def CLEAR : Op<(outs Pointer:$rd), (ins)> {
  let EncodingInfos = EncodingByHwMode<[DefaultMode, Wide], [Short, Long]>;
}
def RARE : Op<(outs Low:$rd), (ins)> { let EncodingInfos = EncodingByHwMode<[Narrow], [Rare]>; }
def : AdditionalEncoding<CLEAR> {
  let Size = 1;
  bits<3> rd;
  bits<8> Inst = { 0b11111, rd };
}
