// Rules for LLVM's RISC-V target: the standard extensions but Zfa's fli and Zcmp, and the vendors'
// instructions that need no more than those do.

include "tdgen/Rules.td"

def : RuleMachine {
  let RegisterNames = ABIRegAltName;
  let Registers = RuleRegister<>;
  let Compresses = true;
  let Comments = ["#", "//"];
  let AlignsByPowers = true;
}

// With floating point, C brings its compressed loads and stores.
def : RuleDefaultFeature<FeatureStdExtZcd, [RuleFeatures<(all_of FeatureStdExtC, FeatureStdExtD)>]>;
def : RuleDefaultFeature<FeatureStdExtZcf,
                         [RuleFeatures<(all_of FeatureStdExtC, FeatureStdExtF)>, IsRV32]>;

def : RuleRegistersNeed<["X1[6-9]", "X2[0-9]", "X3[01]"], [RuleFeatures<(not FeatureStdExtE)>]>;

def : RuleFor<RuleRegister<>, methods = ["DecodeGPRRegisterClass", "DecodeSimpleRegisterClass",
                                         "DecodeVectorRegisterClass"]>;

// The compressed hints.
def : RuleByFields<["decodeRVCInstrRdRs1ImmZero", "decodeRVCInstrRdRs1Rs2", "decodeRVCInstrRdRs2",
                    "decodeRVCInstrRdSImm6", "decodeRVCInstrRdCLUIImm", "decodeCSSPushPopchk",
                    "decodeRVCInstrRdRs1UImmLog2XLenNonZero"]>;

// ---- Immediates. A method's first argument is the width of the value. ----

foreach width = 1...32 in {
  defvar max = !sub(!shl(1, width), 1);
  def : RuleFor<RuleNumber<max = max>, methods = ["decodeUImmOperand<"#width#">"]>;
  def : RuleFor<RuleNumber<min = 1, max = max>, methods = ["decodeUImmNonZeroOperand<"#width#">"]>;
  def : RuleFor<RuleNumber<width, bias = 1>, methods = ["decodeUImmPlus1Operand<"#width#">"]>;
  def : RuleFor<RuleSigned<width>, methods = ["decodeSImmOperand<"#width#">"]>;
  def : RuleFor<RuleNumber<width, signed = true, excluded = [0]>,
                methods = ["decodeSImmNonZeroOperand<"#width#">"]>;
}

def : RuleFor<RuleNumber<max = 10>, operands = [rnum]>;

class RvShift<int min>
    : RuleChoice<[RuleNumber<min = min, max = 31>,
                  RuleWhen<[IsRV64], RuleNumber<min = min, max = 63>>]>;
def : RuleFor<RvShift<0>, methods = ["decodeUImmLog2XLenOperand"]>;
def : RuleFor<RvShift<1>, methods = ["decodeUImmLog2XLenNonZeroOperand"]>;

// c.lui holds six signed bits, but is written with the twenty unsigned ones of lui.
def : RuleFor<RuleChoice<[RuleRange<1, 31, RuleNumber<bias = 1>>,
                          RuleRange<32, 63, RuleNumber<bias = 0xFFFE0>>]>,
              methods = ["decodeCLUIImmOperand"]>;

def : RuleFor<RuleBranch<RuleSigned<scale = 2>>,
              operands = !filter(each, !instances<Operand>(),
                                 !eq(each.PrintMethod, "printBranchOperand"))>;

// It adds its number to the program counter, so a label's address would be wrong.
def : RuleFor<RuleIn<[AUIPC], RuleNumber<addresses = false>>, names = ["imm20"]>;

// ---- Operands that are written as words ----

// (a0), which may also be written 0(a0).
def : RuleFor<RuleGroup<(ops RuleChoice<[RuleText<"(">, RuleAccepted<RuleText<"0(">>]>,
                             RuleRegister<>, ")")>,
              methods = ["printZeroOffsetMemOp"]>;

def : RuleFor<RuleChoice<[RuleRow<0>,
                          RuleGroup<(ops RuleBit<3, "i">, RuleBit<2, "o">, RuleBit<1, "r">,
                                         RuleBit<0, "w">)>]>,
              methods = ["printFenceArg"]>;

// Leaving out the dynamic rounding mode is an alias. Conversions that never round leave out rne.
def RvRounding : RuleNames<["rne", "rtz", "rdn", "rup", "rmm", ?, ?, "dyn"]>;
def : RuleFor<RvRounding, methods = ["decodeFRMArg"]>;
def : RuleFor<RuleRow<1, "rtz">, methods = ["decodeRTZArg"]>;
def : RuleFor<RuleChoice<[RuleAlias<RuleRow<7, "">>, RuleLabelled<", ", RvRounding>]>,
              methods = ["printFRMArg"]>;
def : RuleFor<RuleOptional<", ", RvRounding>, methods = ["printFRMArgLegacy"]>;

// A CSR goes by its name where the CPU has it. The description gives the features as C++ text.
class RvCsr<SysReg csr> {
  list<SubtargetFeature> Features =
      !if(!match(csr.FeaturesRequired, "::"),
          !filter(feature, !instances<SubtargetFeature>(),
                  !match(csr.FeaturesRequired, "::"#!cast<string>(feature)#"[ ,}]")),
          []);
  list<Predicate> Needs = !listconcat(!foreach(f, Features, RuleFeatures<(all_of f)>),
                                      !if(csr.isRV32Only, [IsRV32], []<Predicate>));
  RuleBase Row = RuleWhen<Needs, RuleRow<csr.Encoding, csr.Name>>;
  RuleBase Rule = !if(!or(csr.isAltName, csr.isDeprecatedName), RuleAccepted<Row>, Row);
}
def : RuleFor<RuleChoice<!listconcat(!foreach(csr, !instances<SysReg>(), RvCsr<csr>.Rule),
                                     [RuleUnsigned<12>])>,
              methods = ["printCSRSystemRegister"]>;

// ---- Vectors ----

// The bit is clear when v0 masks the operation.
def : RuleFor<RuleChoice<[RuleNoRegister<1>, RuleLabelled<", ", RuleRegisterRow<V0, 0>, ".t">]>,
              operands = [VMaskOp]>;
def : RuleFor<RuleRegisterRow<V0, 0>, operands = [VMaskCarryInOp]>;

// e32, m1, ta, ma. Only the element width has to be written. A reserved type is a number.
class RvTypePart<int high, int low, list<string> names>
    : RuleBits<high, low, RuleChoice<[RuleLabelled<", ", RuleNames<names>>,
                                      RuleAccepted<RuleRow<0, "">>]>>;
def : RuleFor<RuleChoice<[
                RuleGroup<(ops RuleBits<5, 3, RuleNames<["e8", "e16", "e32", "e64"]>>,
                               RvTypePart<2, 0, ["m1", "m2", "m4", "m8", ?, "mf8", "mf4", "mf2"]>,
                               RvTypePart<6, 6, ["tu", "ta"]>, RvTypePart<7, 7, ["mu", "ma"]>)>,
                RuleUnsigned<>]>,
              methods = ["printVTypeI"]>;
