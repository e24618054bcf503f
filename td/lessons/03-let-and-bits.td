// Lesson 3: `let` changes a field, or some of its bits.

class Word<bits<4> opcode> {
  bit Coherent = false;
  bits<3> data; // An operand: left unset.

  bits<8> Inst;
  let Inst{7...4} = opcode;
  let Inst{3} = Coherent;
  let Inst{2...0} = data;
}

def LOAD : Word<1>;

let Coherent = true in {
  def ATOMIC_ADD : Word<8>;
  def ATOMIC_SWAP : Word<9>;
}
