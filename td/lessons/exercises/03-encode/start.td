// Finish the encoding. The opcode is in bits 7 to 5 already.
// Put the flag Wide in bit 4, and the operand reg in bits 3 to
// 0.

class Word<bits<3> opcode> {
  bit Wide = false;
  bits<4> reg;

  bits<8> Inst;
  let Inst{7...5} = opcode;
}

def PUSH : Word<5>;
