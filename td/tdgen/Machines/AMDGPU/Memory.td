// Memory instructions: offsets, cache policies and formats. Part of the rules for AMDGPU.

// An image's registers follow from its mask and from words after it, which no rule can say.
def : RuleFor<RuleUnknown, names = ["dmask", "vaddr0"]>;

// A store has a bit for tfe, which means nothing.
def : RuleNotParsed<!filter(i, !instances<InstSI>("^T?BUFFER_STORE.*_TFE"), !not(i.isPseudo))>;

// ---- Offsets ----

// On gfx12, a buffer's offset of 24 bits is shown with a sign, but may not be given as negative.
def : RuleFor<RuleWritten<RuleOptional<" offset:", RuleChoice<[
                RuleNumber<max = 0x7FFFFF>, RuleShown<RuleBits<23, 0, RuleSigned<>>>]>>>,
              methods = ["printOffset"]>;

// It has a sign in global and scratch memory, and since gfx12 everywhere. Elsewhere the sign's bit
// may not be given.
def : RuleFor<RuleOptional<" offset:", RuleChoice<[
                RuleIn<GcnWith<GcnMemory, GcnFlag.Segment>.List, RuleSigned<>>,
                RuleWhen<[isGFX12Plus], RuleSigned<>>,
                RuleWhen<[GcnBefore12], RuleChoice<[
                  RuleNumber<signed = true, min = 0>,
                  RuleShown<RuleUnsigned<>>, RuleStored<RuleUnsigned<>>]>>]>>,
              methods = ["printFlatOffset"]>;

// Since gfx9 a scalar load's offset has a sign. Until gfx12, a buffer's may not be negative.
def GcnSignedOffset : RuleNumber<signed = true, radix = 16>;
def GcnScalarOffset
    : RuleChoice<[RuleWhen<[isGFX9Plus], RuleChoice<[
                    RuleIn<GcnWritten<GcnMemory, "^s_[^b]">.List, GcnSignedOffset>,
                    RuleWhen<[isGFX12Plus], GcnSignedOffset>,
                    RuleNumber<signed = true, radix = 16, min = 0>, RuleShown<GcnSignedOffset>,
                    RuleStored<GcnSignedOffset>]>>,
                  RuleWhen<[GcnBefore9], RuleNumber<radix = 16, max = 0xFFFFF>>]>;
def : RuleFor<GcnScalarOffset, methods = ["decodeSMEMOffset", "printSMEMOffset"]>;
def GcnAddedOffset : RuleLabelled<" offset:", GcnScalarOffset>;
def : RuleFor<GcnAddedOffset, operands = [SMEMOffsetMod]>;
def : RuleFor<RuleChoice<[GcnAddedOffset, RuleAccepted<RuleRow<0, "">>]>,
              operands = [OptSMEMOffsetMod]>;
def : RuleFor<RuleHex<>, methods = ["printSMRDOffset8", "printSMRDLiteralOffset"]>;

// ---- ds_swizzle ----

// Without bit 15, a lane's number is and-ed with bits 4-0, or-ed with 9-5 and xor-ed with 14-10.
class GcnLaneBit<int position>
    : RuleMask<!shl(0x421, position),
               RuleChoice<[RuleNames<["0", "p", "1", ?, ?, "i"]>,
                           RuleShown<RuleNames<[?, ?, ?, "1", "1", ?, "0", "0"]>>]>>;
class GcnBroadcast<int size>
    : RuleGroup<(ops RuleBits<4, 0, RuleRow<!sub(32, size), "BROADCAST,"#size#",">>,
                     RuleBits<9, 5, RuleNumber<max = !sub(size, 1)>>)>;

def GcnSwizzle : RuleChoice<!listflatten([
  !foreach(n, [1, 2, 4, 8, 16], RuleAs<RuleRow<!or(!shl(n, 10), 31), "SWAP,"#n>>),
  !foreach(n, [4, 8, 16, 32], RuleAs<RuleRow<!or(!shl(!sub(n, 1), 10), 31), "REVERSE,"#n>>),
  !foreach(n, [2, 4, 8, 16, 32], RuleAs<GcnBroadcast<n>>),
  !foreach(rule, [
    RuleGroup<(ops "BITMASK_PERM,\"", GcnLaneBit<4>, GcnLaneBit<3>, GcnLaneBit<2>, GcnLaneBit<1>,
                   GcnLaneBit<0>, "\"")>,
    RuleGroup<(ops RuleBits<15, 8, RuleRow<0x80, "QUAD_PERM,">>, GcnLaneList<4, 2>)>,
    RuleWhen<[isGFX9Plus], RuleGroup<(ops RuleBits<15, 12, RuleRow<0xC, "ROTATE,">>,
                                          RuleBits<10, 10, RuleUnsigned<>>, ",",
                                          RuleBits<9, 5, RuleUnsigned<>>)>>,
    RuleWhen<[isGFX9Plus], RuleGroup<(ops RuleBits<15, 12, RuleRow<0xE, "FFT,">>,
                                          RuleBits<4, 0, RuleUnsigned<>>)>>], RuleAs<rule>)])>;
def : RuleFor<RuleWritten<RuleOptional<" offset:", RuleChoice<[
                RuleLabelled<"swizzle(", GcnSwizzle, ")">, RuleUnsigned<>]>>>,
              methods = ["printSwizzle"]>;

// ---- Cache policies ----

// Before gfx12, flags.
class GcnPolicyFlag<int position, string name>
    : RuleBits<position, position,
               RuleChoice<[RuleFlag<" "#name>, RuleAccepted<RuleRow<0, " no"#name>>]>>;
class GcnPolicyFlags<string first, string second, RuleBase third>
    : RuleGroup<(ops GcnPolicyFlag<0, first>, GcnPolicyFlag<1, second>, third), anyOrder = true>;

def GcnFlags : RuleChoice<[
  RuleWhen<[isGFX10Plus], GcnPolicyFlags<"glc", "slc", GcnPolicyFlag<2, "dlc">>>,
  RuleWhen<[isGFX940Plus], RuleChoice<[
    RuleIn<GcnWith<GcnMemory, GcnFlag.SMRD>.List, GcnPolicyFlags<"glc", "nt", RuleText<"">>>,
    GcnPolicyFlags<"sc0", "nt", GcnPolicyFlag<4, "sc1">>]>>,
  RuleWhen<[isGFX90AOnly], GcnPolicyFlags<"glc", "slc", GcnPolicyFlag<4, "scc">>>,
  RuleWhen<[isGFX6GFX7GFX8GFX9NotGFX90A],
           GcnPolicyFlags<"glc", "slc", RuleBits<4, 4, RuleIgnored>>>]>;

// Since then, a temporal hint in bits 2-0 and a scope in bits 4-3, on which some hints depend.
defvar GcnAtomics = GcnWith<GcnMemory, GcnFlag.IsAtomic>.List;
defvar GcnOthers = GcnWithout<GcnMemory, GcnFlag.IsAtomic>.List;
defvar GcnStores = !filter(i, GcnOthers, !if(!initialized(i.mayStore), i.mayStore, false));
defvar GcnLoads = !filter(i, GcnOthers, !if(!initialized(i.mayStore), !not(i.mayStore), true));

class GcnHints<list<Instruction> instructions, string kind, list<RuleBase> hints>
    : RuleIn<instructions, RuleLabelled<"TH_"#kind#"_", RuleChoice<hints>>>;
class GcnAccessHints<int scope, string third, string last>
    : RuleNames<["RT", "NT", "HT", !if(!eq(scope, 3), "BYPASS", third), "NT_RT", "RT_NT", "NT_HT",
                 last]>;

// The hints that cascade do not show the bit that returns a value.
defvar GcnAtomicHints = [RuleNames<["RT", "RETURN", "NT", "NT_RETURN"]>,
                         RuleAccepted<RuleRow<1, "RT_RETURN">>];
defvar GcnCascades = [RuleRow<4, "CASCADE_RT">, RuleShown<RuleRow<5, "CASCADE_RT">>,
                      RuleRow<6, "CASCADE_NT">, RuleShown<RuleRow<7, "CASCADE_NT">>];

class GcnInScope<int scope> {
  RuleBase Hint = RuleChoice<[
    GcnHints<GcnAtomics, "ATOMIC",
             GcnAtomicHints # !if(!ge(scope, 2), GcnCascades, []<RuleBase>) #
             [RuleShown<RuleHex<>>]>,
    GcnHints<GcnStores, "STORE", [GcnAccessHints<scope, "WB", "NT_WB">]>,
    GcnHints<GcnLoads, "LOAD", [GcnAccessHints<scope, "LU", ?>]>,
    RuleShown<RuleHex<>>]>;
  RuleBase Scope = RuleRow<scope, " scope:SCOPE_"#["CU", "SE", "DEV", "SYS"][scope]>;
  RuleBase Rule = RuleGroup<(ops
      RuleBits<2, 0, RuleOptional<" th:", Hint>>,
      RuleBits<4, 3, !if(scope, Scope, RuleChoice<[RuleRow<0, "">, RuleAccepted<Scope>]>)>),
    anyOrder = true>;
}

// Most accesses have neither, and the first alternative spares them the search.
def GcnScopes : RuleChoice<[RuleShown<RuleRow<0, "">>] #
                           !foreach(scope, !range(4), GcnInScope<scope>.Rule)>;

def : RuleFor<RuleWritten<RuleChoice<[RuleWhen<[GcnBefore12], GcnFlags>,
                                      RuleWhen<[isGFX12Plus], GcnScopes>]>>,
              methods = ["printCPol"]>;

// A scalar load has none before gfx8.
def : RuleFor<RuleIn<!filter(i, GcnWith<GcnMemory, GcnFlag.SMRD>.List,
                             !match(i.DecoderNamespace, "GFX7")), RuleRow<0, "">>,
              names = ["cpol"]>;

// An atomic that returns the old value always has bit 0, which is part of its opcode.
def : RuleFor<RuleIn<GcnWithout<GcnMemory, GcnFlag.SMRD>.List, RuleStored<RuleNumber<bias = 1>>>,
              operands = [CPol_GLC, CPol_GLC1, CPol_GLC_WithDefault]>;

// ---- The formats of typed buffers: a layout, and a type of number ----

defvar GcnNumberTypes = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", ?, "FLOAT"];

// The types that a layout takes on gfx10 and on later GPUs, as masks.
class GcnLayout<string name, int gfx10 = 0, int later = gfx10> {
  string Name = name;
  list<int> Types = [gfx10, later];
}
defvar GcnLayouts = [
  GcnLayout<"INVALID">,            GcnLayout<"8", 0x3F>,
  GcnLayout<"16", 0xBF>,           GcnLayout<"8_8", 0x3F>,
  GcnLayout<"32", 0xB0>,           GcnLayout<"16_16", 0xBF>,
  GcnLayout<"10_11_11", 0xBF, 0x80>,   GcnLayout<"11_11_10", 0xBF, 0x80>,
  GcnLayout<"10_10_10_2", 0x3F, 0x33>, GcnLayout<"2_10_10_10", 0x3F>,
  GcnLayout<"8_8_8_8", 0x3F>,      GcnLayout<"32_32", 0xB0>,
  GcnLayout<"16_16_16_16", 0xBF>,  GcnLayout<"32_32_32", 0xB0>,
  GcnLayout<"32_32_32_32", 0xB0>,  GcnLayout<"RESERVED_15">,
];

// Before gfx10 the layout is in bits 3-0 and the type in 6-4. Each is left out at its default.
class GcnSplitFormat<string layoutLabel, RuleBase layout, string typeLabel, RuleBase type,
                     RuleBase separator>
    : RuleGroup<(ops RuleBits<3, 0, RuleOptional<layoutLabel, layout, "", 1>>,
                     RuleBits<6, 4, RuleOptional<typeLabel, type>>), separator,
                anyOrder = true, needsText = true>;
def GcnSplitNumbers
    : GcnSplitFormat<"dfmt:", RuleUnsigned<>, "nfmt:", RuleUnsigned<>, RuleText<" ">>;
def GcnSplitNames
    : GcnSplitFormat<"BUF_DATA_FORMAT_", RuleNames<!foreach(each, GcnLayouts, each.Name)>,
                     "BUF_NUM_FORMAT_",
                     RuleChoice<[RuleWhen<[isGFX6GFX7], RuleRow<6, "SNORM_OGL">>,
                                 RuleWhen<[isGFX8GFX9], RuleRow<6, "RESERVED_6">>,
                                 RuleNames<GcnNumberTypes>]>,
                     RuleText<",">>;

// Since then the valid pairs are numbered in order, from 1. The older names are still read.
class GcnUnifiedFormat<int number, string layout, string type> {
  string Layout = "BUF_DATA_FORMAT_"#layout;
  string Type = "BUF_NUM_FORMAT_"#type;
  list<string> Older = [Layout#","#Type, Type#","#Layout] #
                       !if(!eq(type, "UNORM"), [Layout], []<string>) #
                       !if(!eq(layout, "8"), [Type], []<string>);
  list<RuleBase> Rows = !listconcat([RuleRow<number, "BUF_FMT_"#layout#"_"#type>],
                                    !foreach(text, Older, RuleAccepted<RuleRow<number, text>>));
}
class GcnUnifiedFormats<int generation> {
  list<int> Pairs = !filter(pair, !range(128),
      !and(!srl(GcnLayouts[!srl(pair, 3)].Types[generation], !and(pair, 7)), 1));
  list<RuleBase> Rows = !listflatten(!foreach(i, !range(Pairs),
      GcnUnifiedFormat<!add(i, 1), GcnLayouts[!srl(Pairs[i], 3)].Name,
                       GcnNumberTypes[!and(Pairs[i], 7)]>.Rows));
  RuleBase Rule = RuleChoice<Rows # [RuleRow<0, "BUF_FMT_INVALID">,
                                     RuleAccepted<RuleRow<0, "BUF_DATA_FORMAT_INVALID">>]>;
}

def GcnFormatName : RuleChoice<[RuleWhen<[isGFX11Plus], GcnUnifiedFormats<1>.Rule>,
                                RuleWhen<[isGFX10Only], GcnUnifiedFormats<0>.Rule>,
                                RuleWhen<[GcnBefore10], GcnSplitNames>]>;

// The assembly strings have the format before soffset, where it once went and may still be given.
def : RuleRespell<",$format $soffset", ",${format:early} $soffset$format", GcnMemory>;
def : RuleFor<RuleWritten<RuleChoice<[
                RuleOptional<" format:", RuleChoice<[RuleLabelled<"[", GcnFormatName, "]">,
                                                     RuleUnsigned<>]>, "", 1>,
                RuleAccepted<RuleText<"">>]>>,
              methods = ["printFORMAT"]>;
def : RuleFor<RuleChoice<[
                RuleText<"">,
                RuleAccepted<RuleChoice<[
                  RuleWhen<[isGFX10Plus], RuleLabelled<"format:", RuleUnsigned<>, ",">>,
                  RuleWhen<[GcnBefore10], RuleLabelled<"", GcnSplitNumbers, ",">>]>>]>,
              modifiers = ["early"]>;
