// Instructions, their encodings, aliases and relations. Part of tdgen/Target.td.

// How an instruction lies in memory. A subclass adds the bits themselves:
//
//   bits<4> rd;            // unset, and named after an operand: filled from that operand
//   bits<16> Inst;         // of any width
//   let Inst{15-12} = 0x3;
//   let Inst{11-8} = rd;
//
// An optional `SoftFail`, as wide as Inst, marks fixed bits that the decoder lets differ.
class InstructionEncoding {
  int Size;                     // In bytes.
  string DecoderNamespace = ""; // Encodings may overlap only across namespaces or predicates.
  list<Predicate> Predicates = [];
  string DecoderMethod = "";    // A hook that decodes all the operands at once.
  bit hasCompleteDecoder = true;
}

class EncodingByHwMode<list<HwMode> modes = [], list<InstructionEncoding> encodings = []>
    : HwModeSelect<modes, !size(encodings)> {
  list<InstructionEncoding> Objects = encodings;
}

// For encodings of varying length, Inst is a dag of pieces: bits, "$operand" and these.
def ascend;  // (ascend a, b, ...)          a is the least significant
def descend; // (descend a, b, ...)         a is the most significant
def operand; // (operand "$op", width)      an operand's low bits
def slice;   // (slice "$op", high, low)    some of its bits
def encoder; // (encoder "hook")            last in an operand or a slice
def decoder; // (decoder "hook")            likewise

class Instruction : InstructionEncoding {
  let Size = 0;
  string Namespace = "";
  dag OutOperandList;
  dag InOperandList;
  string Constraints = "";  // Operands that are one and the same: "$dst = $src".
  list<Register> Uses = []; // Read without being named.
  list<Register> Defs = []; // Written without being named.

  // $op or ${op} prints an operand, ${op:text} hands text to its hook, {a|b} chooses by AsmWriter.
  string AsmString = "";

  EncodingByHwMode EncodingInfos; // In place of Inst, where modes differ.
  string PostEncoderMethod = "";  // A hook that adjusts the finished bits.

  bit isPseudo = false;        // Has no encoding.
  bit isCodeGenOnly = false;   // Never decoded.
  bit isAsmParserOnly = false; // Never decoded.
  bit variadicOpsAreDefs = false;

  // Facts for the descriptor. TSFlags is the description's own to fill.
  bit isBranch = false;
  bit isIndirectBranch = false;
  bit isCall = false;
  bit isReturn = false;
  bit isBarrier = false; // Control never reaches the next instruction.
  bit isTerminator = false;
  bit isTrap = false;
  bit hasDelaySlot = false;
  bit isCompare = false;
  bit isMoveImm = false;
  bit isMoveReg = false;
  bit isSelect = false;
  bit isAdd = false;
  bit isCommutable = false;
  bit isPredicable = false;
  bit isConvergent = false;
  bit isMeta = false;
  bit mayRaiseFPException = false;
  bit mayLoad = ?;
  bit mayStore = ?;
  bit hasSideEffects = ?;
  bits<64> TSFlags = 0;

  // For LLVM's compiler. A description may set them; tdgen does nothing with them.
  list<dag> Pattern = [];
  int AddedComplexity = 0;
  bit isReMaterializable = false;
  bit isAsCheapAsAMove = false;
  bit UseNamedOperandTable = false;
}

// A second encoding that decodes as `instruction`.
class AdditionalEncoding<Instruction instruction> : InstructionEncoding {
  Instruction AliasOf = instruction;
}

// Another spelling of an instruction with certain operands:
//
//   def : InstAlias<"mov $rd, $rs", (ADD GPR:$rd, GPR:$rs, R0)>;
//
// Of those that match, the highest priority prints; 0 never does.
class InstAlias<string asm, dag result, int priority = 1, string variantName = ""> {
  string AsmString = asm;
  dag ResultInst = result;
  int EmitPriority = priority;
  string AsmVariantName = variantName;
  list<Predicate> Predicates = [];
}

// A table from an instruction to its relatives. Instructions of FilterClass that agree in
// RowFields form a row; the one whose ColFields read KeyCol is its key, and each of ValueCols
// picks a relative.
class InstrMapping {
  string FilterClass;
  list<string> RowFields = [];
  list<string> ColFields = [];
  list<string> KeyCol = [];
  list<list<string>> ValueCols = [];
}
