// td/buf's base opcode is the same access to one element, in the same addressing mode.
// ARGS: --null-backend
include "../../td/buf/Buf.td"

class Widens<BUF_Pseudo base, int elements, BUF_Pseudo wide> {
  assert !eq(wide.BaseOpcode, base), !cast<string>(wide) # " has the wrong base";
  assert !eq(wide.Elements, elements), !cast<string>(wide) # " has the wrong count";
}

def : Widens<BUFFER_LOAD_DWORD_OFFSET, 1, BUFFER_LOAD_DWORD_OFFSET>;
def : Widens<BUFFER_STORE_DWORD_TFE_BOTHEN, 3, BUFFER_STORE_DWORDX3_TFE_BOTHEN>;
def : Widens<BUFFER_LOAD_FORMAT_X_IDXEN, 2, BUFFER_LOAD_FORMAT_XY_IDXEN>;
def : Widens<TBUFFER_STORE_FORMAT_D16_X_OFFEN, 4, TBUFFER_STORE_FORMAT_D16_XYZW_OFFEN>;
// A 64-bit atomic is one element, not two.
def : Widens<BUFFER_ATOMIC_XOR_X2_OFFEN_RTN, 1, BUFFER_ATOMIC_XOR_X2_OFFEN_RTN>;
