// The instructions. Each line makes a pseudo and a real form for every addressing mode.

multiclass LoadModes<bits<8> op, string mnemonic, Data data, bit tfe> {
  foreach mode = AddrModes in {
    def _#mode : BUF_Load<mnemonic, mode, data, false, tfe>;
    def _#mode#_gfx11 : MUBUF_Real<op, mode, !cast<BUF_Pseudo>(NAME#"_"#mode)>;
  }
}

multiclass StoreModes<bits<8> op, string mnemonic, Data data, bit tfe> {
  foreach mode = AddrModes in {
    def _#mode : BUF_Store<mnemonic, mode, data, false, tfe>;
    def _#mode#_gfx11 : MUBUF_Real<op, mode, !cast<BUF_Pseudo>(NAME#"_"#mode)>;
  }
}

multiclass Load<bits<8> op, string suffix, Data data = Data<1>> {
  defm "" : LoadModes<op, "buffer_load_"#suffix, data, false>;
  defm _TFE : LoadModes<op, "buffer_load_"#suffix, data, true>;
}

multiclass Store<bits<8> op, string suffix, Data data = Data<1>> {
  defm "" : StoreModes<op, "buffer_store_"#suffix, data, false>;
  defm _TFE : StoreModes<op, "buffer_store_"#suffix, data, true>;
}

multiclass TypedLoad<bits<4> op, string suffix, Data data = Data<1>> {
  foreach mode = AddrModes in {
    def _#mode : BUF_Load<"tbuffer_load_"#suffix, mode, data, true, false>;
    def _#mode#_gfx11 : MTBUF_Real<op, mode, !cast<BUF_Pseudo>(NAME#"_"#mode)>;
  }
}

multiclass TypedStore<bits<4> op, string suffix, Data data = Data<1>> {
  foreach mode = AddrModes in {
    def _#mode : BUF_Store<"tbuffer_store_"#suffix, mode, data, true, false>;
    def _#mode#_gfx11 : MTBUF_Real<op, mode, !cast<BUF_Pseudo>(NAME#"_"#mode)>;
  }
}

multiclass Atomic<bits<8> op, string suffix, int regCount = 1> {
  foreach mode = AddrModes in {
    foreach returns = [false, true] in {
      defvar form = "_"#mode#!if(returns, "_RTN", "");
      def NAME#form : BUF_Atomic<"buffer_atomic_"#suffix, mode, Data<1, regCount>, returns>;
      def NAME#form#_gfx11 : MUBUF_Real<op, mode, !cast<BUF_Pseudo>(NAME#form)>;
    }
  }
}

defvar Half = Data<1, keepsHalf = true>;

defm BUFFER_LOAD_FORMAT_X        : Load<0x00, "format_x">;
defm BUFFER_LOAD_FORMAT_XY       : Load<0x01, "format_xy", Data<2>>;
defm BUFFER_LOAD_FORMAT_XYZ      : Load<0x02, "format_xyz", Data<3>>;
defm BUFFER_LOAD_FORMAT_XYZW     : Load<0x03, "format_xyzw", Data<4>>;
defm BUFFER_LOAD_FORMAT_D16_X    : Load<0x08, "d16_format_x">;
defm BUFFER_LOAD_FORMAT_D16_XY   : Load<0x09, "d16_format_xy", Data<2, 1>>;
defm BUFFER_LOAD_FORMAT_D16_XYZ  : Load<0x0a, "d16_format_xyz", Data<3, 2>>;
defm BUFFER_LOAD_FORMAT_D16_XYZW : Load<0x0b, "d16_format_xyzw", Data<4, 2>>;
defm BUFFER_LOAD_UBYTE           : Load<0x10, "u8">;
defm BUFFER_LOAD_SBYTE           : Load<0x11, "i8">;
defm BUFFER_LOAD_USHORT          : Load<0x12, "u16">;
defm BUFFER_LOAD_SSHORT          : Load<0x13, "i16">;
defm BUFFER_LOAD_DWORD           : Load<0x14, "b32">;
defm BUFFER_LOAD_DWORDX2         : Load<0x15, "b64", Data<2>>;
defm BUFFER_LOAD_DWORDX3         : Load<0x16, "b96", Data<3>>;
defm BUFFER_LOAD_DWORDX4         : Load<0x17, "b128", Data<4>>;
defm BUFFER_LOAD_UBYTE_D16       : Load<0x1e, "d16_u8", Half>;
defm BUFFER_LOAD_SBYTE_D16       : Load<0x1f, "d16_i8", Half>;
defm BUFFER_LOAD_SHORT_D16       : Load<0x20, "d16_b16", Half>;
defm BUFFER_LOAD_UBYTE_D16_HI    : Load<0x21, "d16_hi_u8", Half>;
defm BUFFER_LOAD_SBYTE_D16_HI    : Load<0x22, "d16_hi_i8", Half>;
defm BUFFER_LOAD_SHORT_D16_HI    : Load<0x23, "d16_hi_b16", Half>;
defm BUFFER_LOAD_FORMAT_D16_HI_X : Load<0x26, "d16_hi_format_x">;

defm BUFFER_STORE_FORMAT_X        : Store<0x04, "format_x">;
defm BUFFER_STORE_FORMAT_XY       : Store<0x05, "format_xy", Data<2>>;
defm BUFFER_STORE_FORMAT_XYZ      : Store<0x06, "format_xyz", Data<3>>;
defm BUFFER_STORE_FORMAT_XYZW     : Store<0x07, "format_xyzw", Data<4>>;
defm BUFFER_STORE_FORMAT_D16_X    : Store<0x0c, "d16_format_x">;
defm BUFFER_STORE_FORMAT_D16_XY   : Store<0x0d, "d16_format_xy", Data<2, 1>>;
defm BUFFER_STORE_FORMAT_D16_XYZ  : Store<0x0e, "d16_format_xyz", Data<3, 2>>;
defm BUFFER_STORE_FORMAT_D16_XYZW : Store<0x0f, "d16_format_xyzw", Data<4, 2>>;
defm BUFFER_STORE_BYTE            : Store<0x18, "b8">;
defm BUFFER_STORE_SHORT           : Store<0x19, "b16">;
defm BUFFER_STORE_DWORD           : Store<0x1a, "b32">;
defm BUFFER_STORE_DWORDX2         : Store<0x1b, "b64", Data<2>>;
defm BUFFER_STORE_DWORDX3         : Store<0x1c, "b96", Data<3>>;
defm BUFFER_STORE_DWORDX4         : Store<0x1d, "b128", Data<4>>;
defm BUFFER_STORE_BYTE_D16_HI     : Store<0x24, "d16_hi_b8">;
defm BUFFER_STORE_SHORT_D16_HI    : Store<0x25, "d16_hi_b16">;
defm BUFFER_STORE_FORMAT_D16_HI_X : Store<0x27, "d16_hi_format_x">;

defm TBUFFER_LOAD_FORMAT_X        : TypedLoad<0x0, "format_x">;
defm TBUFFER_LOAD_FORMAT_XY       : TypedLoad<0x1, "format_xy", Data<2>>;
defm TBUFFER_LOAD_FORMAT_XYZ      : TypedLoad<0x2, "format_xyz", Data<3>>;
defm TBUFFER_LOAD_FORMAT_XYZW     : TypedLoad<0x3, "format_xyzw", Data<4>>;
defm TBUFFER_LOAD_FORMAT_D16_X    : TypedLoad<0x8, "d16_format_x">;
defm TBUFFER_LOAD_FORMAT_D16_XY   : TypedLoad<0x9, "d16_format_xy", Data<2, 1>>;
defm TBUFFER_LOAD_FORMAT_D16_XYZ  : TypedLoad<0xa, "d16_format_xyz", Data<3, 2>>;
defm TBUFFER_LOAD_FORMAT_D16_XYZW : TypedLoad<0xb, "d16_format_xyzw", Data<4, 2>>;

defm TBUFFER_STORE_FORMAT_X        : TypedStore<0x4, "format_x">;
defm TBUFFER_STORE_FORMAT_XY       : TypedStore<0x5, "format_xy", Data<2>>;
defm TBUFFER_STORE_FORMAT_XYZ      : TypedStore<0x6, "format_xyz", Data<3>>;
defm TBUFFER_STORE_FORMAT_XYZW     : TypedStore<0x7, "format_xyzw", Data<4>>;
defm TBUFFER_STORE_FORMAT_D16_X    : TypedStore<0xc, "d16_format_x">;
defm TBUFFER_STORE_FORMAT_D16_XY   : TypedStore<0xd, "d16_format_xy", Data<2, 1>>;
defm TBUFFER_STORE_FORMAT_D16_XYZ  : TypedStore<0xe, "d16_format_xyz", Data<3, 2>>;
defm TBUFFER_STORE_FORMAT_D16_XYZW : TypedStore<0xf, "d16_format_xyzw", Data<4, 2>>;

defm BUFFER_ATOMIC_SWAP       : Atomic<0x33, "swap_b32">;
defm BUFFER_ATOMIC_CMPSWAP    : Atomic<0x34, "cmpswap_b32", 2>;
defm BUFFER_ATOMIC_ADD        : Atomic<0x35, "add_u32">;
defm BUFFER_ATOMIC_SUB        : Atomic<0x36, "sub_u32">;
defm BUFFER_ATOMIC_CSUB       : Atomic<0x37, "csub_u32">;
defm BUFFER_ATOMIC_SMIN       : Atomic<0x38, "min_i32">;
defm BUFFER_ATOMIC_UMIN       : Atomic<0x39, "min_u32">;
defm BUFFER_ATOMIC_SMAX       : Atomic<0x3a, "max_i32">;
defm BUFFER_ATOMIC_UMAX       : Atomic<0x3b, "max_u32">;
defm BUFFER_ATOMIC_AND        : Atomic<0x3c, "and_b32">;
defm BUFFER_ATOMIC_OR         : Atomic<0x3d, "or_b32">;
defm BUFFER_ATOMIC_XOR        : Atomic<0x3e, "xor_b32">;
defm BUFFER_ATOMIC_INC        : Atomic<0x3f, "inc_u32">;
defm BUFFER_ATOMIC_DEC        : Atomic<0x40, "dec_u32">;
defm BUFFER_ATOMIC_SWAP_X2    : Atomic<0x41, "swap_b64", 2>;
defm BUFFER_ATOMIC_CMPSWAP_X2 : Atomic<0x42, "cmpswap_b64", 4>;
defm BUFFER_ATOMIC_ADD_X2     : Atomic<0x43, "add_u64", 2>;
defm BUFFER_ATOMIC_SUB_X2     : Atomic<0x44, "sub_u64", 2>;
defm BUFFER_ATOMIC_SMIN_X2    : Atomic<0x45, "min_i64", 2>;
defm BUFFER_ATOMIC_UMIN_X2    : Atomic<0x46, "min_u64", 2>;
defm BUFFER_ATOMIC_SMAX_X2    : Atomic<0x47, "max_i64", 2>;
defm BUFFER_ATOMIC_UMAX_X2    : Atomic<0x48, "max_u64", 2>;
defm BUFFER_ATOMIC_AND_X2     : Atomic<0x49, "and_b64", 2>;
defm BUFFER_ATOMIC_OR_X2      : Atomic<0x4a, "or_b64", 2>;
defm BUFFER_ATOMIC_XOR_X2     : Atomic<0x4b, "xor_b64", 2>;
defm BUFFER_ATOMIC_INC_X2     : Atomic<0x4c, "inc_u64", 2>;
defm BUFFER_ATOMIC_DEC_X2     : Atomic<0x4d, "dec_u64", 2>;
defm BUFFER_ATOMIC_FCMPSWAP   : Atomic<0x50, "cmpswap_f32", 2>;
defm BUFFER_ATOMIC_FMIN       : Atomic<0x51, "min_f32">;
defm BUFFER_ATOMIC_FMAX       : Atomic<0x52, "max_f32">;
defm BUFFER_ATOMIC_ADD_F32    : Atomic<0x56, "add_f32">;

def BUFFER_GL0_INV_gfx11 : MUBUF_Invalidate<0x2b, "buffer_gl0_inv">;
def BUFFER_GL1_INV_gfx11 : MUBUF_Invalidate<0x2c, "buffer_gl1_inv">;
