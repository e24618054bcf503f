// Pseudo forms: what an instruction takes and does, whichever GPU encodes it.

// What the vector address holds: an index into the buffer, an offset, both or neither.
class AddrMode<bit hasIndex, bit hasOffset> {
  bit Idxen = hasIndex;
  bit Offen = hasOffset;

  int RegCount = !add(hasIndex, hasOffset);
  dag Operands = !if(RegCount, (ins VectorRegs<RegCount>.Class:$vaddr), (ins));
  string Address = !if(RegCount, "$vaddr", "off");
  string Flags = !if(hasIndex, " idxen", "") # !if(hasOffset, " offen", "");
}

defset list<AddrMode> AddrModes = {
  def OFFSET : AddrMode<false, false>;
  def OFFEN  : AddrMode<false, true>;
  def IDXEN  : AddrMode<true, false>;
  def BOTHEN : AddrMode<true, true>;
}

// What an instruction moves.
class Data<int elements, int regCount = elements, bit keepsHalf = false> {
  int Elements = elements;
  int RegCount = regCount;
  bit KeepsHalf = keepsHalf; // A load that writes half of its register, and so reads it too.
}

// `typed` adds a format operand. `tfe` adds a register that reports a fault.
class BUF_Pseudo<string mnemonic, AddrMode mode, Data data, bit typed, bit tfe> : Instruction {
  let isPseudo = true;
  let mayLoad = false;
  let mayStore = false;
  let hasSideEffects = false;

  bit Tfe = tfe;
  bit Returns = false;
  RegisterClass DataRegs = VectorRegs<!add(data.RegCount, tfe)>.Class;

  // The operands that say where the data lies.
  dag Place = !con(mode.Operands,
                   (ins SReg_128:$srsrc, ScalarSource:$soffset, Offset:$offset),
                   !if(typed, (ins Format:$format), (ins)));

  let AsmString = mnemonic # " $vdata, " # mode.Address # ", $srsrc, $soffset" #
                  !if(typed, "$format", "") # mode.Flags # "$offset$cpol" # !if(tfe, " tfe", "");

  // The base opcode is the same access to one element: DWORD for DWORDX4, and X for XYZW.
  Instruction Opcode = !cast<Instruction>(NAME);
  Instruction BaseOpcode = !cast<Instruction>(
      !foldl(!foldl(NAME, ["X2", "X3", "X4"], name, count, !subst("DWORD"#count, "DWORD", name)),
             ["_XYZW", "_XYZ", "_XY"], name, channels, !subst(channels, "_X", name)));
  bits<8> Elements = data.Elements;
}

// $swz tells a compiler that the buffer is swizzled. It has neither bits nor text.
defvar Modifiers = (ins CachePolicy:$cpol, i1imm:$swz);

class BUF_Load<string mnemonic, AddrMode mode, Data data, bit typed, bit tfe>
    : BUF_Pseudo<mnemonic, mode, data, typed, tfe> {
  let OutOperandList = (outs DataRegs:$vdata);
  let InOperandList = !con(Place, Modifiers, !if(data.KeepsHalf, (ins DataRegs:$vdata_in), (ins)));
  let Constraints = !if(data.KeepsHalf, "$vdata = $vdata_in", "");
  let mayLoad = true;
}

class BUF_Store<string mnemonic, AddrMode mode, Data data, bit typed, bit tfe>
    : BUF_Pseudo<mnemonic, mode, data, typed, tfe> {
  let OutOperandList = (outs);
  let InOperandList = !con((ins DataRegs:$vdata), Place, Modifiers);
  let mayStore = true;
}

// One that `returns` leaves the memory's old value in place of its data.
class BUF_Atomic<string mnemonic, AddrMode mode, Data data, bit returns>
    : BUF_Pseudo<mnemonic, mode, data, false, false> {
  let OutOperandList = !if(returns, (outs DataRegs:$vdata), (outs));
  let InOperandList = !if(returns,
                          !con((ins DataRegs:$vdata_in), Place, (ins ReturningPolicy:$cpol)),
                          !con((ins DataRegs:$vdata), Place, (ins CachePolicy:$cpol)));
  let Constraints = !if(returns, "$vdata = $vdata_in", "");
  let Returns = returns;
  let mayLoad = true;
  let mayStore = true;
}

def Accesses : GenericTable {
  let FilterClass = "BUF_Pseudo";
  let CppTypeName = "Access";
  let Fields = ["Opcode", "BaseOpcode", "Elements"];
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "accessByOpcode";
}

// For merging neighbouring accesses into one wider instruction.
def accessByBaseAndElements : SearchIndex {
  let Table = Accesses;
  let Key = ["BaseOpcode", "Elements"];
}
