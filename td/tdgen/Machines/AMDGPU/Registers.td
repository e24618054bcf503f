// Registers. Part of the rules for AMDGPU.

// Some registers have another number in each generation.
def : RuleRegisterForm<"_ci", [isGFX7Only]>;
def : RuleRegisterForm<"_gfx9plus", [isGFX9Plus]>;
def : RuleRegisterForm<"_vi", [GcnBefore10]>;
def : RuleRegisterForm<"_gfx11plus", [isGFX11Plus]>;
def : RuleRegisterForm<"_gfxpre11", [GcnBefore11]>;

// Where the scalar file is shorter, special registers have the numbers that are left.
def : RuleRegistersNeed<["SGPR10[23]", "SGPR10[23]_*"], [isGFX6GFX7GFX10Plus]>;
def : RuleRegistersNeed<["SGPR10[45]", "SGPR10[45]_*"], [isGFX10Plus]>;
def : RuleRegistersNeed<["TTMP*_vi", "TBA*", "TMA*"], [GcnBefore9]>;
def : RuleRegistersNeed<["TTMP1[2-5]", "TTMP1[2-5]_*"], [isGFX9Plus]>;
def : RuleRegistersNeed<["FLAT_SCR*_vi", "XNACK_MASK*"], [isGFX8GFX9]>;

// Others keep their numbers on GPUs that lack them.
def : RuleRegisterNamesNeed<["*_SGPR10[23]"], [isGFX6GFX7GFX10Plus]>;
def : RuleRegisterNamesNeed<["*_SGPR10[45]", "SGPR_NULL*"], [isGFX10Plus]>;
def : RuleRegisterNamesNeed<["*_TTMP1[2-5]*", "SRC_SHARED*", "SRC_PRIVATE*"], [isGFX9Plus]>;
def : RuleRegisterNamesNeed<["SRC_POPS*"], [isGFX9GFX10]>;
def : RuleRegisterNamesNeed<["SRC_VCCZ", "SRC_EXECZ", "LDS_DIRECT"], [GcnBefore11]>;
def : RuleRegisterNamesNeed<["AGPR*"], [HasMAIInsts]>;

// v[4] and v[4:4] are v4.
foreach reg = !instances<Register>("^([SVA]GPR|TTMP)[0-9]+$") in {
  defvar number = !substr(!cast<string>(reg), 4);
  defvar file = !substr(reg.AsmName, 0, !sub(!size(reg.AsmName), !size(number)));
  def : RuleRegisterName<reg, file#"["#number#"]">;
  def : RuleRegisterName<reg, file#"["#number#":"#number#"]">;
}
foreach reg = !instances<Register>("^SRC_[A-Z_]*(Z|SCC|BASE|LIMIT|ID|BASE_LO|LIMIT_LO)$") in
  def : RuleRegisterName<reg, !substr(reg.AsmName, !size("src_"))>;

// Each file has 256 numbers, which a field may hold from some code on.
class GcnFile<int stored, Register first>
    : RuleRange<stored, !add(stored, 255), RuleRegister<first.HWEncoding>>;

def GcnRegister : RuleChoice<[GcnFile<0, VGPR0>, GcnFile<0, SGPR0>, GcnFile<0, AGPR0>]>;
def : RuleFor<GcnRegister,
              methods = !foreach(each, !instances<RegisterClass>("^([VA]GPR_32|[VA]Reg_[0-9]+)$"),
                                 "Decode"#!cast<string>(each)#"RegisterClass")>;

// One null serves operands of every size. LLVM decodes it as a descriptor too, but refuses that.
def GcnNull : RuleChoice<[RuleWhen<[GcnBefore11], RuleRegisterRow<SGPR_NULL_gfxpre11, 125>>,
                          RuleWhen<[isGFX11Plus], RuleRegisterRow<SGPR_NULL_gfx11plus, 124>>]>;
def : RuleFor<RuleChoice<[GcnNull, GcnRegister]>,
              operands = [SReg_64, SReg_64_XEXEC, SReg_96, SReg_128, SReg_256, SReg_512]>;
def : RuleFor<RuleChoice<[GcnRegister, RuleShown<GcnNull>]>, operands = [SReg_128_XNULL]>;

// A bit for each lane.
def GcnLaneMask : RuleChoice<[GcnNull,
                              RuleWhen<[isWave32], RuleRegisterOf<SReg_32, 0>>,
                              RuleWhen<[isWave64], RuleRegisterOf<SReg_64, 0>>]>;
def : RuleFor<GcnLaneMask, methods = ["decodeBoolReg"]>;

// ---- Where bit 9 of a field chooses the accumulators ----

def : RuleFor<GcnFile<256, AGPR0>, methods = ["decodeSrcA9"]>;
def : RuleFor<RuleChoice<[GcnFile<256, VGPR0>, GcnFile<768, AGPR0>]>, methods = ["decodeSrcAV10"]>;
def : RuleFor<RuleChoice<[GcnFile<0, VGPR0>, GcnFile<512, AGPR0>]>,
              methods = ["decodeAV10", "getAVOperandEncoding"]>;

// gfx908 has accumulators, but cannot load or store them.
def GcnData : RuleChoice<[GcnFile<0, VGPR0>, RuleWhen<[isGFX90APlus], GcnFile<512, AGPR0>>]>;

// All the data of a memory instruction is in one file, which only the first operand's field names.
class GcnDataLike<string first>
    : RuleBeside<first, RuleChoice<[
        RuleGroup<(ops RuleGiven<AGPR0.HWEncoding, 0, first>, GcnFile<0, VGPR0>)>,
        RuleGroup<(ops RuleGiven<AGPR0.HWEncoding, AGPR0.HWEncoding, first>, GcnFile<0, AGPR0>)>]>>;
defvar GcnAccesses = GcnWith<GcnInstructions, !or(GcnFlag.DS, GcnFlag.FLAT)>.List;
def : RuleFor<GcnData, methods = ["decodeAVLdSt"]>;
def : RuleFor<RuleIn<GcnAccesses, GcnDataLike<"vdst">>, names = ["vdata", "data0"]>;
def : RuleFor<RuleIn<GcnAccesses, GcnDataLike<"data0">>, names = ["data1"]>;

// ---- Halves of registers ----

// In a short instruction, the top bit of the register's number chooses the half.
class GcnShortHalves<int stored>
    : RuleChoice<[RuleRange<stored, !add(stored, 127), RuleRegister<VGPR0_LO16.HWEncoding>>,
                  RuleRange<!add(stored, 128), !add(stored, 255),
                            RuleRegister<VGPR0_HI16.HWEncoding>>]>;
def : RuleFor<GcnShortHalves<0>, methods = ["DecodeVGPR_16_Lo128RegisterClass"]>;

// In a long one, an op_sel bit does, which is among the modifiers of a source.
class GcnHalves<int stored, int select, string name = "", int index = 0>
    : RuleChoice<[
        RuleGroup<(ops RuleGiven<select, 0, name, index>, GcnFile<stored, VGPR0_LO16>)>,
        RuleGroup<(ops RuleGiven<select, select, name, index>, GcnFile<stored, VGPR0_HI16>)>]>;
class GcnSourceHalves<int stored> : GcnHalves<stored, 4, index = -1>;
def : RuleFor<RuleIn<GcnVector, GcnSourceHalves<0>>, methods = ["DecodeVGPR_16RegisterClass"]>;
def : RuleFor<GcnSourceHalves<256>, methods = ["decodeOperand_VGPR_16"]>;

// The second result of a dual instruction is in the other bank, so its low bit is not stored.
def : RuleFor<RuleChoice<[RuleGroup<(ops RuleGiven<1, 1, "vdstX">, GcnFile<0, VGPR0>)>,
                          RuleGroup<(ops RuleGiven<1, 0, "vdstX">, GcnFile<0, VGPR1>)>]>,
              operands = [VOPDDstYOperand]>;
