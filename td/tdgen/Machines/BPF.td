// Rules for LLVM's BPF target. It is little-endian unless the configuration says otherwise.

include "tdgen/Rules.td"

def : RuleMachine {
  // The opcode, the destination, the source, the offset and the immediate.
  let MemoryOrder = [RuleSpan<63, 56>, RuleSpan<51, 48>, RuleSpan<55, 52>, RuleSpan<47, 32>,
                     RuleSpan<31, 0>];
  let Registers = RuleRegister<>;
  let Immediates = RuleNumber<signed = true, wraps = true>;
  let Comments = ["#", "//"];
  let Padding = "goto +0";
}

// With 32-bit subregisters, a narrow load or store names a w register.
def : RuleNamespaces<["BPFALU32", "BPF"], [RuleFeatures<(all_of ALU32)>]>;
def : RuleNamespaces<["BPF"]>;

def : RuleFor<RuleUnsigned<>, names = ["pseudo", "dst_as", "src_as"]>;

// A jump counts instructions, from the next one.
def : RuleFor<RuleBranch<RuleNumber<signed = true, plus = "+">, unit = 8, from = 8>,
              operands = [brtarget]>;

// The number is a helper's. To call a label, the instruction would need a bit that it does not set.
def : RuleFor<RuleNumber<signed = true, wraps = true, addresses = false>, operands = [calltarget]>;

// The high half of a 64-bit immediate is in a second instruction, which is otherwise zero.
def : RuleFor<RuleLiteral<RuleNumber<signed = true, wraps = true>, size = 4, skip = 4>,
              operands = [u64imm]>;

// r1 + 8
def : RuleFor<RuleGroup<(ops RulePart<0, mask = 0xF0000>,
                             RulePart<1, RuleNumber<signed = true, plus = " + ", minus = " - ">,
                                      mask = 0xFFFF>)>,
              operands = [MEMri]>;
