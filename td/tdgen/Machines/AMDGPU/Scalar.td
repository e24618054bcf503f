// The immediates of scalar instructions. Part of the rules for AMDGPU.

// A branch counts words from the next instruction, and is written without a sign.
def : RuleFor<RuleBranch<RuleNumber<16, wraps = true>, unit = 4, from = 4>,
              methods = ["decodeSOPPBrTarget"]>;

def : RuleFor<RuleNumber<radix = 16, max = 0xFFFF, wraps = true>, methods = ["printU16ImmOperand"]>;
def : RuleFor<RuleOptional<" ", RuleUnsigned<>>, methods = ["printEndpgm"]>;

class GcnNamed<int value, string name, list<Predicate> predicates = []>
    : RuleWhen<predicates, RuleRow<value, name>>;

// The numbers of `count` lanes, each in `width` bits, from the low bits up: 0,1,2,3.
class GcnLaneList<int count, int width>
    : RuleGroup<!dag(ops, !foreach(low, !range(0, !mul(count, width), width),
                                   RuleBits<!add(low, width, -1), low, RuleUnsigned<>>), ?),
                RuleText<",">>;

// ---- Waits ----

// A counter at its highest asks for no wait, and is left out.
class GcnCounter<string name, int mask> {
  int Mask = mask;
  int Highest = !foldl(0, !range(16), ones, i,
                       !if(!and(!srl(mask, i), 1), !or(!shl(ones, 1), 1), ones));
  string Idle = name#"("#Highest#")";
  RuleBase Rule = RuleMask<mask, RuleOptional<name#"(", RuleUnsigned<>, ")", Highest>>;
}

def GcnAnd : RuleChoice<[RuleText<" ">, RuleAccepted<RuleText<"&">>, RuleAccepted<RuleText<",">>]>;

// If none asks for a wait, all are shown. `unused` is the rule for the other bits.
class GcnWaits<list<GcnCounter> counters, RuleBase unused> {
  int Used = !foldl(0, counters, used, counter, !or(used, counter.Mask));
  RuleBase Rest = RuleMask<!xor(Used, 0xFFFF), unused>;
  RuleBase Rule = RuleChoice<[
    RuleGroup<(ops RuleGiven<Used, Used>, RuleMask<Used, RuleIgnored>, Rest,
                   !interleave(!foreach(counter, counters, counter.Idle), " "))>,
    RuleGroup<!con(!dag(ops, !foreach(counter, counters, counter.Rule), ?), (ops Rest)), GcnAnd,
              anyOrder = true, needsText = true>,
    GcnWord]>;
}

class GcnWaitcnt<Predicate gpus, int vm, int exp, int lgkm>
    : RuleWhen<[gpus], GcnWaits<[GcnCounter<"vmcnt", vm>, GcnCounter<"expcnt", exp>,
                                 GcnCounter<"lgkmcnt", lgkm>], RuleIgnored>.Rule>;
def : RuleFor<RuleWritten<RuleChoice<[GcnWaitcnt<isGFX11Plus, 0xFC00, 0x07, 0x03F0>,
                                      GcnWaitcnt<isGFX10Only, 0xC00F, 0x70, 0x3F00>,
                                      GcnWaitcnt<isGFX9Only, 0xC00F, 0x70, 0x0F00>,
                                      GcnWaitcnt<GcnBefore9, 0x000F, 0x70, 0x0F00>]>>,
              methods = ["printSWaitCnt"]>;

defvar GcnDependencies = [
  GcnCounter<"depctr_hold_cnt", 0x80>, GcnCounter<"depctr_sa_sdst", 0x01>,
  GcnCounter<"depctr_va_vdst", 0xF000>, GcnCounter<"depctr_va_sdst", 0x0E00>,
  GcnCounter<"depctr_va_ssrc", 0x0100>, GcnCounter<"depctr_va_vcc", 0x02>,
  GcnCounter<"depctr_vm_vsrc", 0x1C>,
];
def : RuleFor<RuleWritten<RuleChoice<[
                RuleWhen<[HasGFX10_BEncoding], GcnWaits<GcnDependencies, RuleRow<0, "">>.Rule>,
                GcnWaits<!tail(GcnDependencies), RuleRow<0, "">>.Rule]>>,
              methods = ["printDepCtr"]>;

def GcnDelayCause : RuleNames<["NO_DEP", "VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4",
                               "TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3",
                               "FMA_ACCUM_CYCLE_1", "SALU_CYCLE_1", "SALU_CYCLE_2",
                               "SALU_CYCLE_3"]>;
def GcnDelaySkip : RuleNames<["SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4"]>;
def : RuleFor<RuleWritten<RuleChoice<[
                RuleRow<0>,
                RuleGroup<(ops RuleBits<3, 0, RuleOptional<"instid0(", GcnDelayCause, ")">>,
                               RuleBits<6, 4, RuleOptional<"instskip(", GcnDelaySkip, ")">>,
                               RuleBits<10, 7, RuleOptional<"instid1(", GcnDelayCause, ")">>),
                          RuleText<" | ">, anyOrder = true, needsText = true>,
                GcnWord]>>,
              methods = ["printSDelayALU"]>;

// ---- Hardware registers: hwreg(NAME) or hwreg(NAME, first bit, width) ----

class GcnHwregs<list<Predicate> predicates, int first, list<string> names>
    : RuleWhen<predicates, RuleChoice<!foreach(i, !range(names),
                                               RuleRow<!add(first, i), "HW_REG_"#names[i]>)>>;

def GcnHwreg : RuleBits<5, 0, RuleChoice<[
  GcnHwregs<[], 1, ["MODE", "STATUS"]>,
  GcnHwregs<[], 5, ["GPR_ALLOC", "LDS_ALLOC", "IB_STS"]>,
  GcnHwregs<[GcnBefore12], 3, ["TRAPSTS"]>,
  GcnHwregs<[GcnBefore10], 4, ["HW_ID"]>,
  GcnHwregs<[isGFX9GFX10GFX11], 15, ["SH_MEM_BASES"]>,
  GcnHwregs<[isGFX9GFX10], 16, ["TBA_LO", "TBA_HI", "TMA_LO", "TMA_HI"]>,
  GcnHwregs<[isGFX940Plus], 20, ["XCC_ID", "SQ_PERF_SNAPSHOT_DATA", "SQ_PERF_SNAPSHOT_DATA1",
                                 "SQ_PERF_SNAPSHOT_PC_LO", "SQ_PERF_SNAPSHOT_PC_HI"]>,
  GcnHwregs<[isGFX10GFX11], 20, ["FLAT_SCR_LO", "FLAT_SCR_HI"]>,
  GcnHwregs<[isGFX10Before1030], 22, ["XNACK_MASK"]>,
  GcnHwregs<[isGFX10Plus], 23, ["HW_ID1", "HW_ID2"]>,
  GcnHwregs<[isGFX10Only], 25, ["POPS_PACKER"]>,
  GcnHwregs<[RuleFeatures<(all_of FeatureGFX10_3Insts)>, GcnBefore12], 29, ["SHADER_CYCLES"]>,
  GcnHwregs<[isGFX11Only], 18, ["PERF_SNAPSHOT_PC_LO", "PERF_SNAPSHOT_PC_HI"]>,
  GcnHwregs<[isGFX11Only], 27, ["PERF_SNAPSHOT_DATA"]>,
  GcnHwregs<[isGFX12Plus], 4, ["STATE_PRIV"]>,
  GcnHwregs<[isGFX12Plus], 10, ["PERF_SNAPSHOT_DATA", "PERF_SNAPSHOT_PC_LO",
                                "PERF_SNAPSHOT_PC_HI"]>,
  GcnHwregs<[isGFX12Plus], 15, ["PERF_SNAPSHOT_DATA1", "PERF_SNAPSHOT_DATA2", "EXCP_FLAG_PRIV",
                                "EXCP_FLAG_USER", "TRAP_CTRL", "SCRATCH_BASE_LO",
                                "SCRATCH_BASE_HI"]>,
  GcnHwregs<[isGFX12Plus], 29, ["SHADER_CYCLES_LO", "SHADER_CYCLES_HI", "DVGPR_ALLOC_LO",
                                "DVGPR_ALLOC_HI"]>,
  RuleUnsigned<>]>>;

def : RuleFor<RuleWritten<RuleChoice<[
                RuleGroup<(ops "hwreg(", GcnHwreg, RuleBits<15, 6, RuleRow<0x3E0, "">>, ")")>,
                RuleGroup<(ops "hwreg(", GcnHwreg, ", ", RuleBits<10, 6, RuleUnsigned<>>, ", ",
                               RuleBits<15, 11, RuleNumber<bias = 1>>, ")")>,
                GcnWord]>>,
              methods = ["printHwreg"]>;

// ---- Messages ----

def GcnMessage : RuleChoice<!listconcat([
  GcnNamed<1, "MSG_INTERRUPT">,
  GcnNamed<2, "MSG_HS_TESSFACTOR", [isGFX11Plus]>,
  GcnNamed<3, "MSG_DEALLOC_VGPRS", [isGFX11Plus]>,
  GcnNamed<3, "MSG_GS_DONE, GS_OP_NOP", [GcnBefore11]>,
  GcnNamed<4, "MSG_SAVEWAVE", [isGFX8GFX9GFX10]>,
  GcnNamed<5, "MSG_STALL_WAVE_GEN", [isGFX9GFX10GFX11]>,
  GcnNamed<6, "MSG_HALT_WAVES", [isGFX9GFX10GFX11]>,
  GcnNamed<7, "MSG_ORDERED_PS_DONE", [isGFX9GFX10]>,
  GcnNamed<8, "MSG_EARLY_PRIM_DEALLOC", [isGFX9GFX10]>,
  GcnNamed<9, "MSG_GS_ALLOC_REQ", [isGFX9Plus]>,
  GcnNamed<10, "MSG_GET_DOORBELL", [isGFX9GFX10]>,
  GcnNamed<11, "MSG_GET_DDID", [isGFX10Only]>,
  GcnNamed<135, "MSG_RTN_GET_SE_AID_ID", [isGFX12Plus]>],
  !foreach(i, !range(7),
           GcnNamed<!add(128, i), "MSG_RTN_"#["GET_DOORBELL", "GET_DDID", "GET_TMA", "GET_REALTIME",
                                              "SAVE_WAVE", "GET_TBA", "GET_TBA_TO_PC"][i],
                    [isGFX11Plus]>))>;

// Before gfx11 a message has only bits 3-0, with an operation in 6-4 and a stream in 9-8.
class GcnOperation<RuleBase message, RuleBase operation, RuleBase stream>
    : RuleGroup<(ops RuleBits<3, 0, message>, ", ", RuleBits<6, 4, operation>,
                     RuleBits<9, 8, stream>)>;
def GcnStream : RuleChoice<[RuleLabelled<", ", RuleUnsigned<>>, RuleAccepted<RuleRow<0, "">>]>;
def GcnOperations : RuleChoice<[
  GcnOperation<RuleNames<[?, ?, "MSG_GS", "MSG_GS_DONE"]>,
               RuleNames<[?, "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT"]>, GcnStream>,
  GcnOperation<RuleRow<15, "MSG_SYSMSG">,
               RuleLabelled<"SYSMSG_OP_", RuleChoice<[
                 RuleNames<[?, "ECC_ERR_INTERRUPT", "REG_RD", ?, "TTRACE_PC"]>,
                 GcnNamed<3, "HOST_TRAP_ACK", [GcnBefore9]>]>>,
               RuleRow<0, "">>,
  GcnOperation<RuleUnsigned<>, RuleUnsigned<>, GcnStream>]>;

def : RuleFor<RuleWritten<RuleChoice<[
                RuleLabelled<"sendmsg(", RuleChoice<[
                  GcnMessage, RuleWhen<[GcnBefore11], GcnOperations>,
                  RuleWhen<[isGFX11Plus], RuleLabelled<"", RuleNumber<max = 255>, ", 0, 0">>]>,
                  ")">,
                RuleUnsigned<>]>>,
              methods = ["printSendMsg"]>;

def : RuleFor<RuleWritten<RuleChoice<[
                RuleLabelled<"gpr_idx(",
                             RuleGroup<(ops RuleBit<0, "SRC0">, RuleBit<1, "SRC1">,
                                            RuleBit<2, "SRC2">, RuleBit<3, "DST">),
                                       RuleText<",">, anyOrder = true>, ")">,
                GcnWord]>>,
              methods = ["printGPRIdxMode"]>;
