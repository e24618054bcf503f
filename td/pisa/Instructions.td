// The instructions. Each multiclass makes one for every type that it serves.

// Prints the mnemonic, the options, the type's suffix and then the other operands.
class Inst<string mnemonic, dag options, string suffix, dag outputs, dag inputs, string operands>
    : Instruction {
  let OutOperandList = outputs;
  let InOperandList = !con(inputs, options);
  let AsmString = !foldl(mnemonic, !range(!size(options)), text, i,
                         text # "${" # !getdagname(options, i) # "}") #
                  suffix # !if(!empty(operands), "", " " # operands) # ";";
}

// `_rr` takes two registers, and `_ri` a register and an immediate.
multiclass IntBinary<string mnemonic, dag options = (ins), bit compares = false> {
  foreach type = IntTypes in {
    defvar info = TypeInfo<type>;
    defvar result = (outs !if(compares, Pred, info.Regs):$dst);
    let isCompare = compares in {
      def _#type#_rr : Inst<mnemonic, options, info.Suffix, result,
                            (ins info.Regs:$a, info.Regs:$b), "$dst, $a, $b">;
      def _#type#_ri : Inst<mnemonic, options, info.Suffix, result,
                            (ins info.Regs:$a, !cast<Operand>(type#"imm"):$b), "$dst, $a, $b">;
    }
  }
}

defm IADD : IntBinary<"iadd">;
defm ISUB : IntBinary<"isub">;
defm SMUL : IntBinary<"smul">;
defm AND  : IntBinary<"and">;
defm OR   : IntBinary<"or">;
defm XOR  : IntBinary<"xor">;
defm SHL  : IntBinary<"shl">;
defm SCMP : IntBinary<"scmp", (ins Condition:$condition), compares = true>;
defm UCMP : IntBinary<"ucmp", (ins Condition:$condition), compares = true>;

multiclass Float<string mnemonic, list<string> sources, dag options> {
  foreach type = FloatTypes in {
    defvar info = TypeInfo<type>;
    def _#type : Inst<mnemonic, options, info.Suffix, (outs info.Regs:$dst),
                      !dag(ins, !listsplat(info.Regs, !size(sources)), sources),
                      "$dst, $" # !interleave(sources, ", $")>;
  }
}

defvar Rounded = (ins Rounding:$rounding, ArithmeticFlags:$flags);

defm FADD : Float<"fadd", ["a", "b"], Rounded>;
defm FSUB : Float<"fsub", ["a", "b"], Rounded>;
defm FMUL : Float<"fmul", ["a", "b"], Rounded>;
defm FMAD : Float<"fmad", ["a", "b", "c"], Rounded>;
defm FMIN : Float<"fmin", ["a", "b"], (ins MinMaxFlags:$flags)>;
defm FMAX : Float<"fmax", ["a", "b"], (ins MinMaxFlags:$flags)>;

// A base and a displacement: [%d0], [%d0 + 8], [%d0 - 8].
def Displacement : Operand<i32>,
                   RuleChoice<[RuleRow<0, "">,
                               RuleNumber<32, signed = true, plus = " + ", minus = " - ">]>;
def Address : Operand<i64>, RuleGroup<(ops "[", RulePart<0>, RulePart<1>, "]")> {
  let MIOperandInfo = (ops Reg64:$base, Displacement:$displacement);
}

// Moves and memory care only for a value's size.
foreach type = IntTypes in {
  defvar info = TypeInfo<type>;

  let isMoveReg = true in
  def MOV_#type : Inst<"mov", (ins), info.Suffix, (outs info.Regs:$dst), (ins info.Regs:$a),
                       "$dst, $a">;

  let mayLoad = true in
  def LD_#type : Inst<"ld", (ins Space:$space, LoadCache:$cache), info.Suffix,
                      (outs info.Regs:$dst), (ins Address:$address), "$dst, $address">;

  let mayStore = true in
  def ST_#type : Inst<"st", (ins Space:$space, StoreCache:$cache), info.Suffix,
                      (outs), (ins Address:$address, info.Regs:$a), "$address, $a">;

  foreach from = !filter(narrow, IntTypes, !lt(narrow.Size, type.Size)) in
    foreach extend = ["SEXT", "ZEXT"] in
      def extend#_#type#_#from
          : Inst<!tolower(extend), (ins), info.Suffix # TypeInfo<from>.Suffix,
                 (outs info.Regs:$dst), (ins TypeInfo<from>.Regs:$a), "$dst, $a">;
}

def MOV_id : Inst<"mov", (ins), ".32b", (outs Reg32:$dst), (ins IdReg:$id), "$dst, $id">;

let isReturn = true, isTerminator = true in {
  def RETURN_IF : Inst<"return.cond", (ins), "", (outs), (ins Pred:$p), "$p">;
  let isBarrier = true in
  def RETURN : Inst<"return", (ins), "", (outs), (ins), "">;
}
