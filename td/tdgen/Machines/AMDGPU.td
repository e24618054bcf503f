// Rules for LLVM's AMDGPU target, from gfx6 to gfx12: all that compute kernels are made of. Images,
// exports and interpolation have none.

include "tdgen/Rules.td"
include "tdgen/Machines/AMDGPU/Kinds.td"
include "tdgen/Machines/AMDGPU/Registers.td"
include "tdgen/Machines/AMDGPU/Sources.td"
include "tdgen/Machines/AMDGPU/Scalar.td"
include "tdgen/Machines/AMDGPU/Vector.td"
include "tdgen/Machines/AMDGPU/Memory.td"

def : RuleMachine {
  let Registers = GcnRegister;
  let Immediates = RuleChoice<[RuleNumber<max = 64>, GcnWord]>;
  let PrintsAliases = false;
  let Comments = [";", "//"];
  let OptionalCommas = true;
  let Padding = "s_nop 0";
}

def : RuleDefaultFeature<FeatureWavefrontSize32,
                         [isGFX10Plus, RuleFeatures<(not FeatureWavefrontSize64)>]>;

// A generation's own encodings come before those that it inherits. An older description lacks the
// latest generations.
defvar GcnSince12 = ["GFX12", "GFX12_FAKE16", "GFX12W64"];
defvar GcnSince1250 = !listconcat(["GFX1250", "GFX1250_FAKE16"], GcnSince12);
foreach feature = !instances<SubtargetFeature>("^FeatureGFX13Insts$") in
  def : RuleNamespaces<!listconcat(["GFX13", "GFX13_FAKE16"], GcnSince1250),
                       [RuleFeatures<(all_of feature)>]>;
def : RuleNamespaces<GcnSince1250, [isGFX1250Plus]>;
def : RuleNamespaces<GcnSince12, [isGFX12Plus]>;
foreach feature = !instances<SubtargetFeature>("^FeatureGFX11_7Insts$") in
  def : RuleNamespaces<["GFX1170", "GFX1170_FAKE16", "GFX1170W64", "GFX11", "GFX11_FAKE16"],
                       [RuleFeatures<(all_of feature)>]>;
def : RuleNamespaces<["GFX11", "GFX11_FAKE16", "GFX11W64"], [isGFX11Plus]>;
def : RuleNamespaces<["GFX10_B", "GFX10", ""], [isGFX10Plus]>;
def : RuleNamespaces<["GFX80_UNPACKED", "GFX950", "GFX9_DL", "GFX940", "GFX90A", "GFX9", "GFX8",
                      "AMDGPU", ""], [isGFX8Plus]>;
def : RuleNamespaces<["GFX6", "GFX7", "GFX6GFX7", ""]>;

// ---- Modifiers whose text the description gives, in the C++ that prints them ----

class GcnPrintedBy<string method> {
  list<string> Operands = !foreach(each, !filter(each, !instances<Operand>(),
                                                 !eq(each.PrintMethod, method)),
                                   !cast<string>(each));
}

// gds, clamp, tfe and the like.
foreach flag = !instances<NamedBitOperand>() in {
  defvar quoted = !substr(flag.PrintMethod, !add(!find(flag.PrintMethod, "\""), 1));
  defvar name = !substr(quoted, 0, !find(quoted, "\""));
  def : RuleFor<RuleChoice<[RuleFlag<" "#name>, RuleAccepted<RuleRow<0, " no"#name>>]>,
                methods = GcnPrintedBy<flag.PrintMethod>.Operands>;
}

// offset0:4, row_mask:0xf and the like. Some are shown even at their default.
foreach option = !filter(each, !instances<NamedIntOperand>(),
                         !and(!match(each.PrintMethod, "printNamedInt"),
                              !ne(each.Prefix, "offset"))) in {
  defvar label = " "#option.Prefix#":";
  defvar number = RuleNumber<radix = !if(option.PrintInHex, 16, 10)>;
  defvar omitted = RuleRow<!if(!eq(option.DefaultValue, "0xf"), 0xF, 0), "">;
  def : RuleFor<!if(!match(option.PrintMethod, "true\\); }$"),
                    RuleChoice<[RuleLabelled<label, number>, RuleAccepted<omitted>]>,
                    RuleOptional<label, number>),
                methods = GcnPrintedBy<option.PrintMethod>.Operands>;
}
