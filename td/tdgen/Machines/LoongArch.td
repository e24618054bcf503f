// Rules for LLVM's LoongArch target.

include "tdgen/Rules.td"

def : RuleMachine {
  let RegisterPrefix = "$";
  let RegisterNames = RegAliasName;
  let Registers = RuleRegister<>;
  let Immediates = RuleUnsigned<>;
  let Comments = ["#", "//"];
  let AlignsByPowers = true;
}

// The methods' arguments are a width, and then a shift or a bias.
foreach width = 1...26 in {
  def : RuleFor<RuleUnsigned<width>, methods = ["decodeUImmOperand<"#width#">"]>;
  def : RuleFor<RuleNumber<width, bias = 1>, methods = ["decodeUImmOperand<"#width#", 1>"]>;
  def : RuleFor<RuleSigned<width>, methods = ["decodeSImmOperand<"#width#">"]>;
  foreach shift = 1...3 in
    def : RuleFor<RuleSigned<width, !shl(1, shift)>,
                  methods = ["decodeSImmOperand<"#width#", "#shift#">"]>;
}

def : RuleFor<RuleBranch<RuleSigned<scale = 4>>,
              operands = [simm16_lsl2_br, simm21_lsl2, simm26_b, simm26_symbol]>;

// These add their number to the program counter, so a label's address would be wrong.
def : RuleFor<RuleIn<!instances<Instruction>("^PCA"), RuleNumber<signed = true, addresses = false>>,
              names = ["imm20"]>;

// The address of an atomic operation has no offset, though one of 0 may be written.
def : RuleFor<RuleGroup<(ops RuleRegister<>,
                             RuleChoice<[RuleText<"">, RuleAccepted<RuleText<", 0">>]>)>,
              methods = ["printAtomicMemOp"]>;

def : RuleByFields<["DecodeAMOrUDInstruction"]>;
