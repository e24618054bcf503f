class Word<bits<3> opcode> {
  bit Wide = false;
  bits<4> reg;

  bits<8> Inst;
  let Inst{7...5} = opcode;
  let Inst{4} = Wide;
  let Inst{3...0} = reg;
}

def PUSH : Word<5>;
