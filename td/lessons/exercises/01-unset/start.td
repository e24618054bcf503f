// Two fields have no value yet. Give Opcode the number 6, in
// binary, and make Operands a list of the strings "data" and
// "base".

def load_byte {
  bits<4> Opcode;
  list<string> Operands;
}
