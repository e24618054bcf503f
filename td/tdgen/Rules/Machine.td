// Giving rules to a description from outside, and the rules of a machine as a whole.
// Part of tdgen/Rules.td. Where several defs of a class below could serve, the first does.

// Gives `rule` to operands. The lists are in order of precedence, and an operand's own rule comes
// after `operands`. Where the rule does not apply, the next in that order is tried.
class RuleFor<RuleBase rule, list<string> modifiers = [], list<string> names = [],
              list<DAGOperand> operands = [], list<string> classes = [],
              list<string> methods = []> {
  RuleBase Bound = rule;
  list<string> Modifiers = modifiers; // "hi", for ${imm:hi} in an assembly string.
  list<string> Names = names;         // "imm", for any operand that is called $imm.
  list<DAGOperand> Operands = operands;
  list<string> Classes = classes;
  list<string> Methods = methods;     // "decodeSImm<12>", or "decodeSImm" with any arguments.
}

// Bits `high` to `low` of an instruction.
class RuleSpan<int high, int low> {
  int High = high;
  int Low = low;
}

// A description has at most one def of this class.
class RuleMachine {
  bit BigEndian = false;
  int WordSize = 0; // As in the generated configuration.

  // For an instruction that is laid out as a C struct of bit fields is: its fields in the order of
  // that struct. They fill memory from the low bit when little-endian, and else from the high bit.
  list<RuleSpan> MemoryOrder = [];

  string RegisterPrefix = "";
  RegAltNameIndex RegisterNames = ?; // Those to print; all are read.

  // The rules of operands that name no method.
  RuleBase Registers = RuleDefault;
  RuleBase Immediates = RuleDefault;

  bit PrintsAliases = true; // If not, the InstAlias records are only for the parser.

  // Follows the CompressPat records: prints what a short instruction stands for, where aliases
  // are printed, and assembles to the short one.
  bit Compresses = false;

  list<string> Comments = ["#", ";", "//"]; // Each starts a comment in a program.
  bit OptionalCommas = false;               // A comma and a space may stand for each other.

  // For `tdgen asm`.
  int DataWordSize = 4;       // The bytes of `.word`.
  bit AlignsByPowers = false; // `.align 3` means 8 bytes, not 3.
  string Padding = "nop";     // The instruction that fills an alignment; without one, zeros do.
}

// The decoder namespaces to try, in order, on CPUs that satisfy the predicates.
class RuleNamespaces<list<string> names, list<Predicate> predicates = []> {
  list<string> Names = names;
  list<Predicate> Predicates = predicates;
}

// Turns a feature on for CPUs that satisfy the predicates.
class RuleDefaultFeature<SubtargetFeature feature, list<Predicate> predicates = []> {
  SubtargetFeature Feature = feature;
  list<Predicate> Predicates = predicates;
}

// On these CPUs, a register named X#suffix stands for the X that classes list. A register that has
// forms, but none for a CPU, does not exist there.
class RuleRegisterForm<string suffix, list<Predicate> predicates> {
  string Suffix = suffix;
  list<Predicate> Predicates = predicates;
}

// The registers whose names match one of the shell patterns exist only on these CPUs.
class RuleRegistersNeed<list<string> patterns, list<Predicate> predicates> {
  list<string> Patterns = patterns;
  list<Predicate> Predicates = predicates;
}

// The same, for the parser alone: on other CPUs, these registers are decoded but not read.
class RuleRegisterNamesNeed<list<string> patterns, list<Predicate> predicates> {
  list<string> Patterns = patterns;
  list<Predicate> Predicates = predicates;
}

// Another name that the parser reads as this register.
class RuleRegisterName<Register reg, string name> {
  Register Reg = reg;
  string Name = name;
}

// Another mnemonic that the parser reads as `to`. LLVM's MnemonicAlias does the same.
class RuleMnemonic<string from, string to, list<Predicate> predicates = []> {
  string FromMnemonic = from;
  string ToMnemonic = to;
  list<Predicate> Predicates = predicates;
}

// The parser passes over each MnemonicAlias from a mnemonic that matches one of the shell patterns.
class RuleIgnoredMnemonics<list<string> patterns> {
  list<string> Patterns = patterns;
}

// Replaces the first `from` in these instructions' assembly strings.
class RuleRespell<string from, string to, list<Instruction> instructions> {
  string From = from;
  string To = to;
  list<Instruction> Instructions = instructions;
}

// The parser leaves these instructions out.
class RuleNotParsed<list<Instruction> instructions> {
  list<Instruction> Instructions = instructions;
}

// Where these instructions leave bits `high` to `low` unset, they are written as in `value`.
class RuleUnsetBits<int high, int low, int value, list<Instruction> instructions>
    : RuleSpan<high, low> {
  int Value = value;
  list<Instruction> Instructions = instructions;
}

// These methods of whole instructions, a DecoderMethod or a PostEncoderMethod, do nothing that the
// fields and their rules do not.
class RuleByFields<list<string> methods> {
  list<string> Methods = methods;
}
