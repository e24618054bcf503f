// Vector registers hold data and addresses; scalar registers describe the buffer.

class Reg<string name, int encoding> : Register<name> {
  let HWEncoding = encoding;
}

foreach i = 0...255 in
  def VGPR#i : Reg<"v"#i, i>;
foreach i = 0...105 in
  def SGPR#i : Reg<"s"#i, i>;
foreach i = 0...15 in
  def TTMP#i#_gfx9plus : Reg<"ttmp"#i, !add(108, i)>;

defset list<Register> SpecialScalars = {
  def VCC_LO                   : Reg<"vcc_lo", 106>;
  def VCC_HI                   : Reg<"vcc_hi", 107>;
  def SGPR_NULL_gfx11plus      : Reg<"null", 124>;
  def M0_gfx11plus             : Reg<"m0", 125>;
  def EXEC_LO                  : Reg<"exec_lo", 126>;
  def EXEC_HI                  : Reg<"exec_hi", 127>;
  def SRC_SHARED_BASE_LO       : Reg<"src_shared_base", 235>;
  def SRC_SHARED_LIMIT_LO      : Reg<"src_shared_limit", 236>;
  def SRC_PRIVATE_BASE_LO      : Reg<"src_private_base", 237>;
  def SRC_PRIVATE_LIMIT_LO     : Reg<"src_private_limit", 238>;
  def SRC_POPS_EXITING_WAVE_ID : Reg<"src_pops_exiting_wave_id", 239>;
  def SRC_VCCZ                 : Reg<"src_vccz", 251>;
  def SRC_EXECZ                : Reg<"src_execz", 252>;
  def SRC_SCC                  : Reg<"src_scc", 253>;
}

foreach i = 0...4 in
  def sub#i : SubRegIndex<32, !mul(i, 32)>;

// How a run of registers is spelled: v[4:7].
class RunName<string prefix, int first, int count> {
  string Text = prefix#"["#first#":"#!add(first, count, -1)#"]";
}

// Every run of `count` registers of a file that starts at a multiple of `stride`.
class Runs<string file, string prefix, int size, int count, int stride>
    : RegisterTuples<
          !foreach(i, !range(count), !cast<SubRegIndex>("sub"#i)),
          !foreach(i, !range(count),
                   (sequence file#"%u", i, !add(!sub(size, count), i), stride)),
          !foreach(first, !range(0, !add(!sub(size, count), 1), stride),
                   RunName<prefix, first, count>.Text)>;

class RegClass<dag members> : RegisterClass<"Buf", [untyped], 32, members>;

// VReg_32 to VReg_160: one to five vector registers in a row.
def VReg_32 : RegClass<(sequence "VGPR%u", 0, 255)>;
foreach count = 2...5 in {
  defvar size = !mul(count, 32);
  def VGPR_#size : Runs<"VGPR", "v", 256, count, 1>;
  def VReg_#size : RegClass<(add !cast<Runs>("VGPR_"#size))>;
}

class VectorRegs<int count> {
  RegisterClass Class = !cast<RegisterClass>("VReg_"#!mul(count, 32));
}

def SReg_32 : RegClass<(add (sequence "SGPR%u", 0, 105), (sequence "TTMP%u_gfx9plus", 0, 15),
                            SpecialScalars)>;

// A buffer's descriptor takes four aligned scalar registers.
def SGPR_128 : Runs<"SGPR", "s", 104, 4, 4>;

defset list<Register> TrapQuads = {
  foreach i = [0, 4, 8, 12] in
    def !interleave(!foreach(n, !range(i, !add(i, 4)), "TTMP"#n), "_")#_gfx9plus
        : Reg<RunName<"ttmp", i, 4>.Text, !add(108, i)>;
}

def SReg_128 : RegClass<(add SGPR_128, TrapQuads, SGPR_NULL_gfx11plus)>;
