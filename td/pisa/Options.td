// Operands that print as part of a mnemonic: choices such as ".global", and flags such as ".sat".

// ---- Choices ----

// The texts are numbered from 0. An empty one is a default, which is not written.
class Option<list<string> texts>
    : Operand<i8>, RuleNames<!foreach(text, texts, !if(!empty(text), "", "."#text))>;

def Options : GenericEnum {
  let FilterClass = "Option";
}

// A row of the table in which a program finds a choice's number.
class Choice<Option option, int value, string text> {
  Option Of = option;
  bits<8> Value = value;
  string Text = text;
}

def ChoiceTable : GenericTable {
  let FilterClass = "Choice";
  let Fields = ["Of", "Value", "Text"];
  string TypeOf_Of = "Options";
}

def choiceByText : SearchIndex {
  let Table = ChoiceTable;
  let Key = ["Of", "Text"];
}

multiclass Choices<list<string> texts> {
  def "" : Option<texts>;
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

// ---- Flags ----

class Flag<int position> : RuleBit<position, "."#!tolower(NAME)> {
  bits<8> Mask = !shl(1, position);
}

def FTZ  : Flag<0>; // Flushes denormals to zero.
def SAT  : Flag<1>; // Clamps the result.
def NANP : Flag<2>; // Propagates a NaN.

def Flags : GenericEnum {
  let FilterClass = "Flag";
  let ValueField = "Mask";
}

// Any of the `allowed` flags, which are folded into a group: (ops FTZ, SAT).
class FlagSet<list<Flag> allowed>
    : Operand<i8>, RuleGroup<!foldl((ops), allowed, parts, flag, !con(parts, (ops flag)))>;

def ArithmeticFlags : FlagSet<[FTZ, SAT]>;
def MinMaxFlags : FlagSet<[FTZ, NANP]>;
