// Vector instructions: their suffixes, options, SDWA and DPP. Part of the rules for AMDGPU.

// ---- The suffix, which says which of an operation's encodings this is ----

defvar GcnSingleForm = !filter(i, !instances<VOP_Real>(), i.IsSingle);
defvar GcnDppForm = GcnWith<GcnVector, GcnFlag.DPP>.List;

class GcnSuffix<string suffix, list<Instruction> instructions>
    : RuleIn<instructions, RuleChoice<[RuleText<suffix#" ">, RuleAccepted<RuleText<" ">>]>>;

def GcnSuffixes : RuleChoice<[
  GcnSuffix<"_e64_dpp", GcnWith<GcnDppForm, GcnFlag.Long>.List>,
  GcnSuffix<"_dpp", GcnWithout<GcnDppForm, GcnFlag.Long>.List>,
  GcnSuffix<"_sdwa", GcnWith<GcnVector, GcnFlag.SDWA>.List>,
  RuleIn<GcnSingleForm, RuleText<" ">>,
  GcnSuffix<"_e64", GcnLong>,
  GcnSuffix<"_e32", GcnWith<GcnVector, !or(GcnFlag.VOP1, GcnFlag.VOP2)>.List>,
  RuleText<" ">]>;
def : RuleFor<RuleWritten<RuleGroup<(ops GcnSuffixes, RulePart<0>)>>, methods = ["printVOPDst"]>;
def : RuleFor<RuleGroup<(ops GcnSuffixes, RuleChoice<[
                RuleBeside<"src0_modifiers", GcnHalves<0, 8, "src0_modifiers">>,
                GcnFile<0, VGPR0_LO16>]>)>,
              operands = [VOPDstOperand_t16]>;

// The description has aliases that drop a suffix, which LLVM's parser has noted by then.
def : RuleIgnoredMnemonics<["*_e32", "*_e64", "*_dpp", "*_sdwa"]>;

defvar GcnNotLongVector = GcnWithout<GcnVector, GcnFlag.Long>.List;
def : RuleRespell<"_e32 ", "${src0:e32}", GcnVector>;
def : RuleRespell<"{_e32} ", "${src0:e32}", GcnWritten<GcnNotLongVector, "[{]_e32[}] ">.List>;
def : RuleFor<GcnSuffix<"_e32", GcnVector>, modifiers = ["e32"]>;

// Only the first operand has a suffix before it, though others may have its type.
def : RuleFor<RuleIn<GcnWritten<GcnDppForm, "^v_movrel">.List, RuleWritten<RuleRegister<>>>,
              names = ["src0"]>;
def : RuleFor<RuleBeside<"vdst", GcnLaneMask>, names = ["sdst"]>;
def : RuleFor<RuleWritten<GcnShortHalves<256>>, names = ["vdst1"]>;

// ---- A short instruction has no field for its lane masks, so they are vcc ----

def : RuleFor<RuleChoice<[RuleWhen<[isWave32], RuleText<"vcc_lo">>,
                          RuleWhen<[isWave64], RuleText<"vcc">>]>,
              modifiers = ["vcc"]>;

defvar GcnShort = !filter(i, GcnNotLongVector, !not(!match(i.AsmString, "vcc|::|sdst")));
defvar GcnWriteVcc = !filter(i, GcnShort, !not(!empty(!filter(reg, i.Defs, !eq(reg, VCC)))));
defvar GcnReadVcc = !filter(i, GcnShort, !not(!empty(!filter(reg, i.Uses, !eq(reg, VCC)))));
def : RuleRespell<"$src0", "${src0:vcc}, $src0", GcnWriteVcc>;
def : RuleRespell<"$src1_modifiers", "${src1_modifiers}, ${src1:vcc}", GcnReadVcc>;
def : RuleRespell<", $src1", ", $src1, ${src1:vcc}", GcnReadVcc>;

// ---- Options ----

def : RuleFor<RuleChoice<[RuleNames<["", " mul:2", " mul:4", " div:2"]>,
                          RuleAccepted<RuleChoice<[RuleRow<0, " mul:1">, RuleRow<0, " div:1">]>>]>,
              methods = ["printOModSI"]>;
def : RuleFor<RuleOptional<" bitop3:", RuleChoice<[RuleNumber<max = 10>, RuleHex<>]>>,
              methods = ["printBitOp3"]>;
def : RuleFor<RuleOptional<" index_key:", RuleUnsigned<>>,
              methods = ["printIndexKey8bit", "printIndexKey16bit", "printIndexKey32bit"]>;

// For double-precision matrices on gfx940, the field negates the sources.
def : RuleFor<RuleChoice<[
                RuleIn<!filter(i, GcnLong, !match(!cast<string>(i), "^V_MFMA_F64.*gfx940")),
                       RuleOptional<" neg:[", GcnLaneList<3, 1>, "]">>,
                RuleOptional<" blgp:", RuleUnsigned<>>]>,
              methods = ["printBLGP"]>;

// ---- op_sel:[0,1,0] and its kin, which show one bit of each source's modifiers ----

class GcnSelect<string source, int position, bit usual> {
  string Name = source#"_modifiers";
  int Mask = !shl(1, position);
  RuleBase IsUsual = RuleBeside<Name, RuleGiven<Mask, !if(usual, Mask, 0), Name>>;
  RuleBase Digit = RuleChoice<[
    RuleBeside<Name, RuleOperand<Name, RuleGroup<(ops RuleMask<Mask, RuleUnsigned<>>,
                                                      RuleMask<!xor(Mask, 0xFF), RuleIgnored>)>>>,
    RuleText<!if(usual, "1", "0")>]>;
  RuleBase Next = RuleBeside<source, RuleLabelled<",", Digit>>;
}

// The text may be left out even where a register's name has set a bit.
class GcnSelects<string label, list<GcnSelect> selects>
    : RuleWritten<RuleChoice<[
        RuleGroup<!dag(ops, !foreach(each, selects, each.IsUsual), ?)>,
        RuleGroup<!con((ops " "#label#":[", selects[0].Digit),
                       !dag(ops, !foreach(each, !tail(selects), each.Next), ?), (ops "]"))>,
        RuleAccepted<RuleText<"">>]>>;

class GcnEachSource<int position, bit usual = false> {
  list<GcnSelect> Bits = !foreach(source, ["src0", "src1", "src2"],
                                  GcnSelect<source, position, usual>);
}

// With the flag VOP3_OPSEL, the result's half comes last, from the first source's modifiers.
defvar GcnPermutes = GcnWritten<GcnLong, "^v_permlanex?16(_var)?_b32">.List;
def : RuleFor<RuleChoice<[
                RuleIn<GcnPermutes, GcnSelects<"op_sel", GcnEachSource<2>.Bits[0...1]>>,
                RuleIn<GcnWith<GcnLong, GcnFlag.VOP3_OPSEL>.List,
                       GcnSelects<"op_sel", GcnEachSource<2>.Bits # [GcnSelect<"src0", 3, false>]>>,
                GcnSelects<"op_sel", GcnEachSource<2>.Bits>]>,
              methods = ["printOpSel"]>;

defvar GcnPacked = GcnWith<GcnLong, GcnFlag.IsPacked>.List;
def : RuleFor<RuleChoice<[RuleIn<GcnPacked, GcnSelects<"op_sel_hi", GcnEachSource<3, true>.Bits>>,
                          GcnSelects<"op_sel_hi", GcnEachSource<3>.Bits>]>,
              methods = ["printOpSelHi"]>;
def : RuleFor<GcnSelects<"neg_lo", GcnEachSource<0>.Bits>, methods = ["printNegLo"]>;
def : RuleFor<GcnSelects<"neg_hi", GcnEachSource<1>.Bits>, methods = ["printNegHi"]>;

// ---- Bits that the description leaves unset ----

// The op_sel_hi bits of absent sources are set, and so are those of the moves of accumulators.
defvar GcnPackedEncoding = !listconcat(GcnWith<GcnLong, GcnFlag.VOP3P>.List,
                                       GcnWritten<GcnLong, "^v_accvgpr_[rw]">.List);
def : RuleUnsetBits<14, 14, 1, GcnPackedEncoding>;
def : RuleUnsetBits<60, 59, 3, GcnPackedEncoding>;

// The result of v_cmpx is exec.
def : RuleUnsetBits<7, 0, EXEC_LO.HWEncoding, GcnWritten<GcnLong, "^v_cmpx_">.List>;

// Since gfx10, an absent source is the constant 0.
defvar GcnPostEncoded = !filter(i, GcnLong, !match(i.PostEncoderMethod, "postEncodeVOP"));
defvar GcnZeroSources = !filter(i, GcnPostEncoded, !match(i.DecoderNamespace, "^GFX1"));
foreach low = [32, 41, 50] in
  def : RuleUnsetBits<!add(low, 8), low, 128, GcnZeroSources>;
def : RuleByFields<["postEncodeVOP3", "postEncodeVOPCX"]>;

// ---- SDWA ----

class GcnPart<string label, RuleBase names, int usual>
    : RuleChoice<[RuleLabelled<label#":", names>, RuleAccepted<RuleRow<usual, "">>]>;
def GcnPartNames : RuleNames<["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"]>;
def : RuleFor<GcnPart<"dst_sel", GcnPartNames, 6>, methods = ["printSDWADstSel"]>;
def : RuleFor<GcnPart<"src0_sel", GcnPartNames, 6>, methods = ["printSDWASrc0Sel"]>;
def : RuleFor<GcnPart<"src1_sel", GcnPartNames, 6>, methods = ["printSDWASrc1Sel"]>;
def : RuleFor<GcnPart<"dst_unused", RuleNames<["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"]>, 2>,
              methods = ["printSDWADstUnused"]>;

// A comparison writes vcc, unless bit 7 says that the field names a register.
def : RuleFor<RuleChoice<[RuleWhen<[isWave32], RuleRegisterRow<VCC_LO, 0>>,
                          RuleWhen<[isWave64], RuleRegisterRow<VCC, 0>>,
                          RuleRange<128, 255, GcnLaneMask>]>,
              methods = ["decodeSDWAVopcDst"]>;
def : RuleFor<RuleIn<GcnWritten<GcnVector, "^v_cmp[^ ]* vcc,">.List, RuleRegisterRow<VCC, 0>>,
              operands = [SDWAVopcDst]>;

// ---- DPP ----

class GcnShift<string label, int first, int last, int least = 1>
    : RuleGroup<(ops label, RuleMask<0x1FF, RuleRange<first, last, RuleNumber<bias = least>>>)>;

def : RuleFor<RuleChoice<[
                RuleLabelled<"quad_perm:[", GcnLaneList<4, 2>, "]">,
                GcnShift<"row_shl:", 0x101, 0x10F>, GcnShift<"row_shr:", 0x111, 0x11F>,
                GcnShift<"row_ror:", 0x121, 0x12F>,
                RuleRow<0x140, "row_mirror">, RuleRow<0x141, "row_half_mirror">,
                RuleWhen<[isGFX8GFX9], RuleChoice<[
                  RuleRow<0x130, "wave_shl:1">, RuleRow<0x134, "wave_rol:1">,
                  RuleRow<0x138, "wave_shr:1">, RuleRow<0x13C, "wave_ror:1">,
                  RuleRow<0x142, "row_bcast:15">, RuleRow<0x143, "row_bcast:31">]>>,
                RuleWhen<[isGFX90APlus], GcnShift<"row_newbcast:", 0x150, 0x15F, 0>>,
                RuleWhen<[isGFX10Plus], GcnShift<"row_share:", 0x150, 0x15F, 0>>,
                RuleWhen<[isGFX10Plus], GcnShift<"row_xmask:", 0x160, 0x16F, 0>>]>,
              methods = ["printDPPCtrl"]>;
def : RuleFor<RuleLabelled<"dpp8:[", GcnLaneList<8, 3>, "]">, methods = ["printDPP8"]>;

// Before gfx11, bound_ctrl:0 is the older spelling of bound_ctrl:1.
def : RuleFor<RuleChoice<[RuleFlag<" bound_ctrl:1">,
                          RuleWhen<[GcnBefore11], RuleAccepted<RuleRow<1, " bound_ctrl:0">>>,
                          RuleWhen<[isGFX11Plus], RuleAccepted<RuleRow<0, " bound_ctrl:0">>>]>,
              methods = ["printDppBoundCtrl"]>;

// With DPP8, the flag is which of two numbers stands where the first source would be.
def : RuleFor<RuleOptional<" fi:", RuleUnsigned<>>, methods = ["printDppFI"]>;
def : RuleFor<RuleOptional<" fi:", RuleChoice<[RuleRow<0, stored = 0xE9>,
                                               RuleRow<1, stored = 0xEA>]>>,
              operands = [Dpp8FI]>;
