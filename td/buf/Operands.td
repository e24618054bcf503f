// Operands with a syntax of their own. Each has a rule, which says how it is stored and written.

// ---- Scalar sources ----

// Some values need no literal, since they have numbers among those of the scalar registers.
def InlineIntegers : RuleChoice<[RuleRange<128, 192, RuleUnsigned<>>,
                                 RuleRange<193, 208, RuleNumber<scale = -1, bias = -1>>]>;

// The operand is a float's bits.
def InlineFloats : RuleChoice<[
  RuleRow<0x3f000000, "0.5", 240>, RuleRow<0xbf000000, "-0.5", 241>,
  RuleRow<0x3f800000, "1.0", 242>, RuleRow<0xbf800000, "-1.0", 243>,
  RuleRow<0x40000000, "2.0", 244>, RuleRow<0xc0000000, "-2.0", 245>,
  RuleRow<0x40800000, "4.0", 246>, RuleRow<0xc0800000, "-4.0", 247>,
  RuleRow<0x3e22f983, "0.15915494", 248>, // 1/(2 pi)
]>;

def ScalarSource : RegisterOperand<SReg_32>,
                   RuleChoice<[RuleRegister<>, InlineIntegers, InlineFloats]> {
  let OperandType = "OPERAND_REG_OR_CONSTANT";
}

// ---- Modifiers ----

// " offset:16", or nothing for 0.
def Offset : Operand<i16>, RuleOptional<" offset:", RuleUnsigned<12>>;

def CachePolicy : Operand<i8>,
                  RuleGroup<(ops RuleBit<0, " glc">, RuleBit<1, " slc">, RuleBit<2, " dlc">),
                            anyOrder = true>;

// An atomic that returns its old value always has glc, so that bit is part of its opcode.
def ReturningPolicy : Operand<i8>,
                      RuleChoice<[RuleStored<RuleNumber<bias = 1>>, RuleWritten<CachePolicy>]>;

// ---- The layout and the type of a typed buffer's elements ----

defvar Normalised = ["UNORM", "SNORM"];
defvar Integers = ["UINT", "SINT"];
defvar NoFloat = Normalised # ["USCALED", "SSCALED"] # Integers;
defvar AnyType = NoFloat # ["FLOAT"];
defvar Unscaled = Integers # ["FLOAT"];

class Layout<string widths, list<string> types> {
  list<string> Names = !foreach(type, types, widths#"_"#type);
}

// Formats are numbered in this order.
defvar FormatNames = !foldl(["INVALID"], [
    Layout<"8", NoFloat>,          Layout<"16", AnyType>,
    Layout<"8_8", NoFloat>,        Layout<"32", Unscaled>,
    Layout<"16_16", AnyType>,      Layout<"10_11_11", ["FLOAT"]>,
    Layout<"11_11_10", ["FLOAT"]>, Layout<"10_10_10_2", Normalised # Integers>,
    Layout<"2_10_10_10", NoFloat>, Layout<"8_8_8_8", NoFloat>,
    Layout<"32_32", Unscaled>,     Layout<"16_16_16_16", AnyType>,
    Layout<"32_32_32", Unscaled>,  Layout<"32_32_32_32", Unscaled>,
  ], names, layout, names # layout.Names);

// " format:[BUF_FMT_32_FLOAT]", or a number that has no name. Format 1 is left out.
def Format : Operand<i8>,
             RuleOptional<" format:",
                          RuleChoice<[RuleLabelled<"[BUF_FMT_", RuleNames<FormatNames>, "]">,
                                      RuleUnsigned<7>]>,
                          default = 1>;
