def load_byte {
  bits<4> Opcode = 0b0110;
  list<string> Operands = ["data", "base"];
}
