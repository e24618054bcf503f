// Lesson 1: a record is a name and some typed fields.

def load_dword {
  string Mnemonic = "buffer_load_dword";
  int Bytes = 4;
  bit MayLoad = true;
  bits<4> Opcode = 0b0100;
  list<string> Operands = ["data", "base", "offset"];
  string Comment; // Not set: it prints as `?`.
}
