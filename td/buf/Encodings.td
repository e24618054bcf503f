// Real forms: a pseudo form with gfx11's 64 bits.

class BUF_Real<AddrMode mode, BUF_Pseudo pseudo> : Instruction {
  Instruction Pseudo = pseudo;
  Instruction Real = !cast<Instruction>(NAME);

  let OutOperandList = pseudo.OutOperandList;
  let InOperandList = pseudo.InOperandList;
  let Constraints = pseudo.Constraints;
  let AsmString = pseudo.AsmString;
  let mayLoad = pseudo.mayLoad;
  let mayStore = pseudo.mayStore;
  let hasSideEffects = pseudo.hasSideEffects;

  bits<8> vdata;
  bits<8> vaddr;
  bits<7> srsrc;
  bits<8> soffset;
  bits<12> offset;
  bits<3> cpol;

  // In an atomic, the bit of glc chooses between two opcodes.
  defvar isAtomic = !and(pseudo.mayLoad, pseudo.mayStore);

  let Size = 8;
  bits<64> Inst;
  let Inst{11-0} = offset;
  let Inst{12} = cpol{1};
  let Inst{13} = cpol{2};
  let Inst{14} = !if(isAtomic, pseudo.Returns, cpol{0});
  let Inst{39-32} = !if(mode.RegCount, vaddr, ?);
  let Inst{47-40} = vdata;
  let Inst{52-48} = srsrc{6-2};
  let Inst{53} = pseudo.Tfe;
  let Inst{54} = mode.Offen;
  let Inst{55} = mode.Idxen;
  let Inst{63-56} = soffset;
}

class MUBUF_Real<bits<8> op, AddrMode mode, BUF_Pseudo pseudo> : BUF_Real<mode, pseudo> {
  let Inst{25-18} = op;
  let Inst{31-26} = 0b111000;
}

class MTBUF_Real<bits<4> op, AddrMode mode, BUF_Pseudo pseudo> : BUF_Real<mode, pseudo> {
  bits<7> format;

  let Inst{18-15} = op;
  let Inst{25-19} = format;
  let Inst{31-26} = 0b111010;
}

// A MUBUF instruction that has no operands.
class MUBUF_Invalidate<bits<8> op, string mnemonic> : Instruction {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let AsmString = mnemonic;
  let hasSideEffects = true;

  let Size = 8;
  bits<64> Inst = 0;
  let Inst{25-18} = op;
  let Inst{31-26} = 0b111000;
}

def Encodings : GenericTable {
  let FilterClass = "BUF_Real";
  let CppTypeName = "Encoding";
  let Fields = ["Pseudo", "Real"];
  let PrimaryKey = ["Pseudo"];
  let PrimaryKeyName = "encodingByPseudo";
}

def encodingByReal : SearchIndex {
  let Table = Encodings;
  let Key = ["Real"];
}
