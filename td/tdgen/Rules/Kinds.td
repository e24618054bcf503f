// The kinds of rule. Part of tdgen/Rules.td.
//
// A rule relates three things: a code, which is the value of a field of the instruction; an
// operand, which is a number or a register; and a text.

// Where a rule applies. The classes in Conditions.td set these.
class RuleBase {
  list<Predicate> RulePredicates = [];
  list<Instruction> RuleInstructions = ?;
  string RuleNeedsOperand = "";
  bit RuleDecodes = true;
  bit RuleEncodes = true;
  bit RulePrints = true;
  bit RuleParses = true;
  bit RuleIsAlias = false;
}

// Stands for an argument that is not given.
def RuleDefault : RuleBase;

// For RuleFor: says that the operand is not plain, though it names no method, and has no rule.
def RuleUnknown : RuleBase;

// ---- Numbers, registers and symbols ----

// The operand is code * scale + bias. Without a width, the code is as wide as its field.
class RuleNumber<int width = 0, bit signed = false, int scale = 1, int bias = 0,
                 int min = !shl(1, 63), int max = !srl(-1, 1), list<int> excluded = [],
                 int radix = 10, int digits = 0, bit capitals = false, string plus = "",
                 string minus = "-", bit wraps = false, bit bare = false,
                 bit addresses = true> : RuleBase {
  int RuleWidth = width;
  bit RuleIsSigned = signed;
  int RuleScale = scale;
  int RuleBias = bias;
  int RuleMin = min;
  int RuleMax = max;
  list<int> RuleExcluded = excluded;
  int RuleRadix = radix;   // 2, 10 or 16; 0 writes nothing, and is read as 0.
  int RuleDigits = digits; // At least this many.
  bit RuleCapitals = capitals;
  string RulePlus = plus;
  string RuleMinus = minus;
  bit RuleWraps = wraps;   // Text may give the same bits with the other sign: 0xff for -1.
  bit RuleIsBare = bare;   // Digits alone: no 0x or 0b is written, and no expression is read.
  bit RuleTakesAddresses = addresses; // If not, text may not give a label for it.
}

// A number that says where an instruction jumps to: `from` bytes past the instruction's start, or
// past its end, and then `unit` bytes for each of the number. An absolute one counts from 0.
class RuleBranch<RuleNumber number, int unit = 1, int from = 0, bit fromEnd = false,
                 bit absolute = false> : RuleBase {
  RuleNumber RuleOffset = number;
  int RuleUnit = unit;
  int RuleFrom = from;
  bit RuleFromEnd = fromEnd;
  bit RuleIsAbsolute = absolute;
}

// A register of the operand's class. Its code is the low bits of its HWEncoding; or given `base`,
// its HWEncoding less that, and then registers whose code would not fit are left out.
class RuleRegister<int base = -1> : RuleBase {
  int RuleFirstEncoding = base;
  RegisterClass RuleClass = ?;
}

// The same, of another class.
class RuleRegisterOf<RegisterClass regClass, int base = -1> : RuleRegister<base> {
  let RuleClass = regClass;
}

// A symbol, whose name comes from the program. Given `bare`, a name that starts with a digit or
// holds anything but letters, digits and those characters is written in double quotes.
class RuleSymbol<string bare = ""> : RuleBase {
  string RuleBare = bare;
}

// ---- Choices ----

// The first of the rules that fits. Text is read by the one that takes the most of it.
class RuleChoice<list<RuleBase> rules> : RuleBase {
  list<RuleBase> RuleAlternatives = rules;
}

// One number.
class RuleRow<int value, string text = !cast<string>(value), int stored = value> : RuleBase {
  int RuleValue = value;
  string RuleSpelling = text;
  int RuleCode = stored;
}

// One register, which goes by its name. Unless it is `named`, it has no text.
class RuleRegisterRow<Register reg, int stored, bit named = true> : RuleBase {
  Register RuleReg = reg;
  int RuleCode = stored;
  bit RuleIsNamed = named;
}

// The absent register, which has no text.
class RuleNoRegister<int stored> : RuleRegisterRow<?, stored>;

// The codes from `first` to `last`, which `rule` sees as 0 and up. A range that lies past the end
// of its field does not apply, so that one choice serves fields of several widths.
class RuleRange<int first, int last, RuleBase rule> : RuleBase {
  int RuleFirst = first;
  int RuleLast = last;
  RuleBase RuleInner = rule;
}

// `rule` reads its code from `size` bytes that follow the instruction, after `skip` bytes of zeros.
// The field holds `marker`; without one, it holds the low bits of that code. An instruction has one
// literal. If it has one of the operands named in `holders`, that is it, and nothing follows.
class RuleLiteral<RuleBase rule, int size, int marker = -1, int skip = 0,
                  list<string> holders = []> : RuleBase {
  RuleBase RuleInner = rule;
  int RuleSize = size;
  int RuleMarker = marker;
  int RuleSkip = skip;
  list<string> RuleHolders = holders;
}

// ---- Groups ----

// Texts and rules, one after another: (ops "[", RulePart<0>, " + ", RulePart<1>, "]"). A part that
// does not apply is left out. The separator stands between those parts that have any text. With
// `needsText`, the group does not fit unless some part has.
class RuleGroup<dag parts, RuleBase separator = RuleDefault, bit anyOrder = false,
                bit needsText = false> : RuleBase {
  dag RuleParts = parts;
  RuleBase RuleSeparator = separator;
  bit RuleAnyOrder = anyOrder;
  bit RuleNeedsText = needsText;
}

// A text that stands for no operand. In a group, a string is the same.
class RuleText<string text> : RuleBase {
  string RuleSpelling = text;
}

// The bits of the operand that are set in `mask`, closed up, are the code for `rule`. Any bit that
// no part of a group accounts for must be 0.
class RuleMask<int mask, RuleBase rule> : RuleBase {
  int RuleSelected = mask;
  string RuleSource = "value";
  RuleBase RuleInner = rule;
}

// The operand's mark, which is 0 unless the program has set it, is the code for `rule`.
class RuleOfMark<RuleBase rule> : RuleMask<0xFFFFFFFF, rule> {
  let RuleSource = "mark";
}

// A virtual register: one whose number has bit 31 set. The other bits are the code for `rule`.
class RuleVirtual<RuleBase rule> : RuleMask<0x7FFFFFFF, rule> {
  let RuleSource = "virtual";
}

// The flat operand `index` places on from this one, by `rule` or else by its own. Where the parts
// of an operand share a field, `mask` gives this one's bits of it. In a rule for a single operand,
// RulePart<0> is that operand as it would be without the rule.
class RulePart<int index, RuleBase rule = RuleDefault, int mask = 0> : RuleBase {
  string RuleName = "";
  int RuleIndex = index;
  RuleBase RuleInner = rule;
  int RuleSelected = mask;
}

// The same for the instruction's operand of this name.
class RuleOperand<string name, RuleBase rule = RuleDefault> : RulePart<0, rule> {
  let RuleName = name;
}

// Every operand after this one, for an instruction with variable_ops.
class RuleRest<RuleBase rule, string separator = ", "> : RuleBase {
  RuleBase RuleInner = rule;
  string RuleSpelling = separator;
}

// In a group: fits only where these bits of an operand, or of its register's HWEncoding, have this
// value. The operand is the one named, or else the one `index` places on.
class RuleGiven<int mask, int value, string name = "", int index = 0> : RuleBase {
  int RuleSelected = mask;
  int RuleValue = value;
  string RuleName = name;
  int RuleIndex = index;
}
