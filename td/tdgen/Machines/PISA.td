// Rules for Intel's PISA target. PISA is text: its instructions have no bytes.
//
// A virtual register has bit 31 set, its type in bits 30-29 (1 general, 2 predicate), its bank in
// bits 28-24 and its index below. An operand's mark says the rest:
//
//   on a register    1 to 7: the swizzle .x .y .z .w .xyzw .xy .zw
//   on an immediate  1: a frame index; 2 and 3: the bits of a single and of a double
//   on a symbol      1: a block's label, which has no @

include "tdgen/Rules.td"

def : RuleMachine {
  let PrintsAliases = false;
  let Comments = ["//"];
}

// ---- Registers ----

class PisaBank<string prefix, RegisterClass members> {
  string Prefix = "%"#prefix;
  RegisterClass Members = members;
}

defvar PisaSizes = [["b", "8b"], ["h", "16b"], ["w", "32b"], ["d", "64b"]];
defvar PisaBanks = !listflatten([
  [PisaBank<"p", Pred>],
  !foreach(size, PisaSizes, PisaBank<size[0], !cast<RegisterClass>("Reg"#size[1])>),
  [PisaBank<"q", Reg128b>],
  !listflatten(!foreach(n, [2, 3, 4], !foreach(size, PisaSizes,
      PisaBank<"v"#n#size[0], !cast<RegisterClass>("RegV"#n#"_"#size[1])>))),
  !foreach(n, [5, 6, 7, 8, 16, 32, 64], PisaBank<"v"#n#"w", !cast<RegisterClass>("RegV"#n#"_32b")>),
]);

// The type and the bank together.
class PisaBankRow<int bank> : RuleRow<!or(!if(bank, 0x20, 0x40), bank), PisaBanks[bank].Prefix>;
def PisaAnyBank : RuleChoice<!foreach(bank, !range(PisaBanks), PisaBankRow<bank>)>;

// The text does not show the type, so a bank is printed whatever that is.
def PisaAnyType : RuleGroup<(ops RuleBits<6, 5, RuleIgnored>,
                                 RuleBits<4, 0, RuleNames<!foreach(b, PisaBanks, b.Prefix)>>)>;

class PisaVirtual<RuleBase bank>
    : RuleVirtual<RuleGroup<(ops RuleBits<30, 24, bank>, RuleBits<23, 0, RuleUnsigned<>>)>>;

class PisaRegister<RuleBase bank>
    : RuleGroup<(ops
        RuleChoice<[RuleRegister<>, PisaVirtual<RuleChoice<[bank, RuleShown<PisaAnyType>]>>]>,
        RuleOfMark<RuleNames<["", ".x", ".y", ".z", ".w", ".xyzw", ".xy", ".zw"]>>)>;

// A swizzle makes one or two elements of a longer vector stand for a register of that size.
class PisaPieces<int length, int size, list<string> swizzles>
    : RuleGroup<(ops PisaVirtual<PisaBankRow<!add(!mul(length, 4), size, -2)>>,
                     RuleOfMark<RuleNames<swizzles>>)>;

class PisaInBank<int bank>
    : RuleChoice<!listconcat([PisaRegister<PisaBankRow<bank>>], !cond(
        !and(!ge(bank, 1), !le(bank, 4)) :
            [PisaPieces<2, !sub(bank, 1), [?, ".x", ".y"]>,
             PisaPieces<3, !sub(bank, 1), [?, ".x", ".y", ".z"]>,
             PisaPieces<4, !sub(bank, 1), [?, ".x", ".y", ".z", ".w"]>],
        !and(!ge(bank, 6), !le(bank, 9)) :
            [PisaPieces<3, !sub(bank, 6), [?, ?, ?, ?, ?, ?, ".xy"]>,
             PisaPieces<4, !sub(bank, 6), [?, ?, ?, ?, ?, ?, ".xy", ".zw"]>],
        true : []<PisaPieces>))>;

foreach bank = !range(PisaBanks) in {
  defvar id = "(PISA::"#!cast<string>(PisaBanks[bank].Members)#"RegClassID)";
  def : RuleFor<PisaInBank<bank>, operands = [PisaBanks[bank].Members],
                methods = ["printRegOpnd"#id, "decodeRegOpnd"#id]>;
}

// ---- Numbers and names ----

class PisaMarked<int mark, RuleBase rule> : RuleGroup<(ops RuleOfMark<RuleRow<mark, "">>, rule)>;
class PisaFloat<int width>
    : RuleNumber<width, radix = 16, digits = !div(width, 4), capitals = true, wraps = true>;

def PisaInteger : RuleNumber<signed = true, wraps = true>;
def PisaFrameIndex : RuleLabelled<"@R", PisaInteger>;
def PisaName : RuleSymbol<bare = "_$.@">;
def PisaGlobal : RuleLabelled<"@", PisaName>;

foreach width = [1, 8, 16, 32, 64, 128] in
  def : RuleFor<PisaInteger, methods = ["printImm"#width#"Opnd", "decodeImm"#width#"Opnd"]>;
foreach width = [16, 32, 64] in
  def : RuleFor<PisaFloat<width>,
                methods = ["printFpImm"#width#"Opnd", "decodeFpImm"#width#"Opnd"]>;

def : RuleFor<RuleGroup<(ops RuleBits<7, 0, RuleHex<digits = 2>>, RuleBits<63, 8, RuleIgnored>)>,
              methods = ["printBfnOpcode"]>;
def : RuleFor<RuleChoice<[RuleFlag<"!">, RuleShown<RuleLabelled<"!", RuleIgnored>>]>,
              methods = ["negateRepr"]>;
def : RuleFor<PisaFrameIndex, methods = ["printLocalVariableOpnd", "decodeLocalVariableOpnd"]>;
def : RuleFor<PisaGlobal, methods = ["printGlobalVariableOpnd", "decodeGlobalVariableOpnd",
                                     "decodeFunctionOpnd"]>;
def : RuleFor<PisaName, methods = ["printBrTargetOpnd", "decodeBrTargetOpnd"]>;

// An operand of a call or an address, which may be of any kind.
def PisaAny : RuleChoice<[
  PisaMarked<0, PisaInteger>, PisaMarked<1, PisaFrameIndex>,
  PisaMarked<2, PisaFloat<32>>, PisaMarked<3, PisaFloat<64>>,
  PisaRegister<PisaAnyBank>, PisaMarked<0, PisaGlobal>, RuleShown<PisaMarked<1, PisaName>>,
]>;

// ---- Options: a dot and a word from the description's table, or nothing ----

foreach set = !instances<EnumOptionClassEntry>() in {
  defvar entries = !filter(entry, !instances<EnumOptionEntry>(), !eq(entry.OptClass, set));
  defvar call = "^printEnumOption\\("#set.EnumName#",";
  foreach operand = !filter(each, !instances<Operand>(), !match(each.PrintMethod, call)) in {
    defvar hiding = "printEnumOption("#set.EnumName#",0,";
    def : RuleFor<RuleChoice<!foreach(entry, entries,
                    RuleRow<entry.Value,
                            !if(!or(!empty(entry.OptStr),
                                    !eq(operand.PrintMethod, hiding#!cast<int>(entry.Value)#")")),
                                "", "."#entry.OptStr)>)>,
                  operands = [operand]>;
  }
}

// ---- Addresses and calls ----

class PisaOffset<string plus, string minus>
    : RuleChoice<[RuleRow<0, "">, RuleNumber<signed = true, plus = plus, minus = minus>,
                  RuleLabelled<" + ", PisaRegister<PisaAnyBank>>]>;

// [%d0 + 8]
def : RuleFor<RuleGroup<(ops "[", RulePart<0, PisaAny>, RulePart<1, PisaOffset<" + ", " - ">>,
                             "]")>,
              methods = ["printMemOperand"]>;

// [%arg2+8]. A symbol in the operand after the offset stands in for arg2.
def : RuleFor<RuleGroup<(ops "[%",
                             RuleChoice<[RuleShown<RulePart<2, RuleSymbol<>>>,
                                         RuleLabelled<"arg", RulePart<0, PisaInteger>>]>,
                             RulePart<1, PisaOffset<"+", "-">>, "]")>,
              methods = ["printParamMemOperand"]>;

def : RuleFor<RuleGroup<(ops PisaAny, " (", RuleRest<PisaAny>, ");")>,
              methods = ["printFunctionCallTargetOpnd"]>;
