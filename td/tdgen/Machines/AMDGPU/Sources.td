// Source operands and their modifiers. Part of the rules for AMDGPU.
//
// A source is a scalar register (0-127 and a few more), an inline constant (128-248), the literal
// that follows the instruction (255), or a vector register (256-511).

// ---- Inline constants ----

def GcnIntegers : RuleChoice<[RuleRange<128, 192, RuleUnsigned<>>,
                              RuleRange<193, 208, RuleNumber<scale = -1, bias = -1>>]>;

// Given the bits of 0.5, 1.0 and 1/(2 pi). Each power of two adds as much as the first does.
class GcnFloats<int width, int half, int one, int inverse, string inverseText = "0.15915494">
    : RuleRange<240, 248, RuleChoice<!listconcat(
        !foreach(i, !range(8),
                 RuleRow<!or(!add(half, !mul(!srl(i, 1), !sub(one, half))),
                             !shl(!and(i, 1), !sub(width, 1))),
                         !if(!and(i, 1), "-", "")#["0.5", "1.0", "2.0", "4.0"][!srl(i, 1)], i>),
        [RuleWhen<[isGFX8Plus], RuleRow<inverse, inverseText, 8>>])>>;

def GcnHalfs : GcnFloats<16, 0x3800, 0x3C00, 0x3118>;
def GcnBrainFloats : GcnFloats<16, 0x3F00, 0x3F80, 0x3E22>;
def GcnSingles : GcnFloats<32, 0x3F000000, 0x3F800000, 0x3E22F983>;
def GcnDoubles : GcnFloats<64, 0x3FE0000000000000, 0x3FF0000000000000, 0x3FC45F306DC9C882,
                           "0.15915494309189532">;

// -1 to -16, written without a sign.
class GcnWrapped<int ones> : RuleAccepted<RuleRange<193, 208, RuleNumber<scale = -1, bias = ones>>>;

// ---- Literals ----

// A long instruction has had room for a literal since gfx10.
class GcnLiteral<RuleBase rule> {
  RuleBase Any = RuleLiteral<rule, size = 4, marker = 255, holders = ["imm"]>;
  RuleBase Rule = RuleChoice<[RuleWhen<[isGFX10Plus], Any>, RuleIn<GcnNotLong, Any>]>;
}

def GcnWord : RuleNumber<radix = 16, wraps = true>;

// The high half is ignored. A compiler may fill it with the sign.
def GcnHalfWord
    : RuleGroup<(ops RuleBits<15, 0, GcnWord>,
                     RuleBits<31, 16, RuleChoice<[RuleRow<0, "">,
                                                  RuleShown<RuleRow<0xFFFF, "">>]>>)>;

// The literal is the high half of a double.
def GcnHighWord : RuleChoice<[RuleStored<RuleSigned<scale = 0x100000000>>,
                              RuleWritten<RuleBits<63, 32, GcnWord>>]>;

// ---- Sources, by the type that the description gives them ----

// What a 64-bit source may name besides the registers of its class.
def GcnConditions : RuleChoice<!listconcat([GcnNull], !foreach(reg, [SRC_VCCZ, SRC_EXECZ, SRC_SCC],
    RuleRange<reg.HWEncoding, reg.HWEncoding, RuleRegisterRow<reg, 0>>))>;

class GcnType<list<string> names, list<RuleBase> constants, RuleBase literal> {
  list<string> Names = names;
  RuleBase Constants = RuleChoice<!listconcat([GcnIntegers], constants)>;
  RuleBase Literal = GcnLiteral<literal>.Rule;
}

defvar GcnTypes = [
  GcnType<["INT32", "FP32", "V2INT32", "V2FP32", "V2INT16"], [GcnSingles, GcnWrapped<0xFFFFFFFF>],
          GcnWord>,
  GcnType<["INT64"], [GcnDoubles], GcnWord>,
  GcnType<["FP64"], [GcnDoubles], GcnHighWord>,
  GcnType<["FP16"], [GcnHalfs, GcnWrapped<0xFFFF>], GcnHalfWord>,
  GcnType<["BF16"], [GcnBrainFloats, GcnWrapped<0xFFFF>], GcnHalfWord>,
  GcnType<["INT16"], [GcnWrapped<0xFFFF>], GcnHalfWord>,
  GcnType<["V2FP16"], [GcnHalfs, GcnWrapped<0xFFFFFFFF>], GcnWord>,
  GcnType<["V2BF16"], [GcnBrainFloats, GcnWrapped<0xFFFFFFFF>], GcnWord>,
];

// The registers of a source, by its DecoderMethod.
class GcnSourceKind<string method, RuleBase registers> {
  string Method = method;
  RuleBase Registers = registers;
}

def GcnSourceRegister : RuleChoice<[GcnFile<256, VGPR0>, GcnFile<0, SGPR0>]>;
defvar GcnSourceKinds = [
  GcnSourceKind<"decodeSrcRegOrImm9<(32|128|256|512|1024)>", GcnSourceRegister>,
  GcnSourceKind<"decodeSrcRegOrImm9<64>|decodeOperand_VSrc_f64",
                RuleChoice<[GcnConditions, GcnSourceRegister]>>,
  GcnSourceKind<"decodeSrcRegOrImmA9", GcnFile<256, AGPR0>>,
  GcnSourceKind<"decodeOperand_VSrcT16<",
                RuleChoice<[GcnSourceHalves<256>, RuleRange<0, 255, RuleRegisterOf<SReg_32, 0>>]>>,
  GcnSourceKind<"decodeOperand_VSrcT16_Lo128",
                RuleChoice<[GcnShortHalves<256>, RuleRange<0, 255, RuleRegisterOf<SReg_32, 0>>]>>,
];

foreach type = GcnTypes in {
  defvar suffix = "_("#!interleave(type.Names, "|")#")$";
  defvar typed = !filter(each, !instances<RegisterOperand>(), !match(each.OperandType, suffix));
  foreach kind = GcnSourceKinds in {
    defvar sources = !filter(each, typed, !match(each.DecoderMethod, kind.Method));
    def : RuleFor<RuleChoice<[kind.Registers, type.Constants]>,
                  operands = !filter(each, sources, !match(each.OperandType, "_INLINE_"))>;
    def : RuleFor<RuleChoice<[kind.Registers, type.Constants, type.Literal]>,
                  operands = !filter(each, sources, !match(each.OperandType, "_IMM_[^N]"))>;
  }

  // With SDWA the vector registers come first, and gfx8 has nothing else.
  def : RuleFor<RuleChoice<[GcnFile<0, VGPR0>,
                            RuleRange<256, 511, RuleChoice<[GcnFile<0, SGPR0>, type.Constants]>>]>,
                operands = !filter(each, typed, !match(each.DecoderMethod, "decodeSDWASrc"))>;
}

def GcnM0 : RuleChoice<[RuleWhen<[GcnBefore11], RuleRegisterRow<M0_gfxpre11, 124>>,
                        RuleWhen<[isGFX11Plus], RuleRegisterRow<M0_gfx11plus, 125>>]>;
def : RuleFor<GcnSourceRegister, methods = ["decodeSrcReg9"]>;
def : RuleFor<GcnShortHalves<256>, methods = ["decodeOperand_VSrcT16_Lo128"]>;
def : RuleFor<RuleChoice<[GcnM0, GcnIntegers]>,
              methods = ["decodeSplitBarrier"]>;
def : RuleFor<GcnWord, methods = ["decodeOperand_KImmFP", "printU32ImmOperand"]>;

// Where both halves of a dual instruction have a constant, it is the same one.
def : RuleRespell<"$immX", "$imm", GcnVector>;

// ---- Modifiers, which are the operand before their source ----

// Bits 2 and 3 choose halves, and op_sel shows them.
class GcnModified<int modifiers, string before, string after = "">
    : RuleGroup<(ops RuleMask<0b10011, RuleRow<modifiers, "", !or(!and(modifiers, 3),
                                                                  !srl(!and(modifiers, 16), 2))>>,
                     RuleBits<3, 2, RuleIgnored>, before, RulePart<1>, after)>;

// A minus before a number is its sign, even if the source then has no code.
def GcnNegative : RuleBits<63, 0, RuleNumber<signed = true, max = -1>>;
def GcnNegativeNumber : RuleGroup<(ops RuleRow<0, "">, RulePart<1, GcnNegative>)>;

// So the modifier that negates a number is printed as neg().
def GcnIsNumber : RulePart<1, RuleBits<63, 0, RuleIgnored>>;
def GcnNegatedNumber : RuleGroup<(ops GcnIsNumber, GcnModified<1, "neg(", ")">)>;

def : RuleFor<RuleWritten<RuleChoice<[
                GcnModified<0, "">, RuleShown<GcnNegatedNumber>, RuleAccepted<GcnNegativeNumber>,
                GcnModified<1, "-">, GcnModified<2, "|", "|">, GcnModified<3, "-|", "|">,
                RuleAccepted<RuleChoice<[GcnModified<1, "neg(", ")">, GcnModified<2, "abs(", ")">,
                                         GcnModified<3, "-abs(", ")">,
                                         GcnModified<3, "neg(|", "|)">,
                                         GcnModified<3, "neg(abs(", "))">]>>]>>,
              methods = ["printOperandAndFPInputMods"]>;
def : RuleFor<RuleWritten<RuleChoice<[GcnModified<0, "">, GcnModified<16, "sext(", ")">]>>,
              methods = ["printOperandAndIntInputMods"]>;
def : RuleFor<RuleUnsigned<>, methods = ["getMachineOpValueT16", "getMachineOpValueT16Lo128"]>;
