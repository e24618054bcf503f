// Operands that print as part of a mnemonic: choices such as ".global", and flags such as ".sat".

// A set of choices. The def is the operand, and its name reaches the hook as an argument.
class Option : Operand<i8> {
  let PrintMethod = "printChoice("#NAME#")";
}

def Options : GenericEnum {
  let FilterClass = "Option";
}

class Choice<Option option, int value, string text> {
  Option Of = option;
  bits<8> Value = value;
  string Text = text;
}

// An option with its choices, numbered from 0. An empty text is a default, which is not printed.
multiclass Choices<list<string> texts> {
  def "" : Option;
  foreach i = !range(texts) in
    def _#i : Choice<!cast<Option>(NAME), i, texts[i]>;
}

// A policy for each level of the cache, in every combination: "L1c.L2uc.L3c".
class CacheControls<list<string> l1, list<string> lower> {
  list<string> Texts = !listflatten(!foreach(a, l1,
      !listflatten(!foreach(b, lower, !foreach(c, lower, "L1"#a#".L2"#b#".L3"#c)))));
}

defm Space      : Choices<["", "global", "const", "shared", "private"]>;
defm Rounding   : Choices<["", "re", "ru", "rd", "rz"]>;
defm Condition  : Choices<["eq", "ne", "lt", "le", "gt", "ge"]>;
defm LoadCache  : Choices<[""] # CacheControls<["uc", "c", "s"], ["uc", "c"]>.Texts>;
defm StoreCache : Choices<[""] # CacheControls<["uc", "wt", "wb"], ["uc", "wb"]>.Texts>;

def ChoiceTable : GenericTable {
  let FilterClass = "Choice";
  let Fields = ["Of", "Value", "Text"];
  string TypeOf_Of = "Options";
  let PrimaryKey = ["Of", "Value"];
  let PrimaryKeyName = "choiceByValue";
}

def choiceByText : SearchIndex {
  let Table = ChoiceTable;
  let Key = ["Of", "Text"];
}

class Flag<int position> {
  bits<8> Mask = !shl(1, position);
  string Text = !tolower(NAME);
}

def FTZ  : Flag<0>; // Flushes denormals to zero.
def SAT  : Flag<1>; // Clamps the result.
def NANP : Flag<2>; // Propagates a NaN.

def Flags : GenericEnum {
  let FilterClass = "Flag";
  let ValueField = "Mask";
}

def FlagTable : GenericTable {
  let FilterClass = "Flag";
  let Fields = ["Mask", "Text"];
  let PrimaryKey = ["Mask"];
  let PrimaryKeyName = "flagByMask";
}

// Any of the `allowed` flags, whose mask reaches the hook as an argument.
class FlagSet<list<Flag> allowed> : Operand<i8> {
  int Allowed = !foldl(0, allowed, mask, flag, !or(mask, flag.Mask));
  let PrintMethod = "printFlags("#Allowed#")";
}

def ArithmeticFlags : FlagSet<[FTZ, SAT]>;
def MinMaxFlags : FlagSet<[FTZ, NANP]>;
