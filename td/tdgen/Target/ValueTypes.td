// The types of the values in registers and operands. Part of tdgen/Target.td.

class ValueType<int size, string name = NAME> {
  string LLVMName = name;
  int Size = size; // In bits.
  int nElem = 1;
  ValueType ElementType;
  bit isInteger = false;
  bit isFP = false;
  bit isVector = false;
}

class VTInt<int size> : ValueType<size> {
  let isInteger = true;
}

class VTFP<int size> : ValueType<size> {
  let isFP = true;
}

class VTVec<int count, ValueType element> : ValueType<!mul(count, element.Size)> {
  let nElem = count;
  let ElementType = element;
  let isInteger = element.isInteger;
  let isFP = element.isFP;
  let isVector = true;
}

class ValueTypeByHwMode<list<HwMode> modes, list<ValueType> types>
    : HwModeSelect<modes, !size(types)>, ValueType<0> {
  list<ValueType> Objects = types;
}

def OtherVT : ValueType<0, "Other">; // No value, as for a branch target.
def iPTR : ValueType<0>;             // An integer as wide as a pointer.
def untyped : ValueType<8>;

foreach size = [1, 2, 4, 8, 16, 32, 64, 128] in
  def i#size : VTInt<size>;
foreach size = [16, 32, 64, 128] in
  def f#size : VTFP<size>;
def bf16 : VTFP<16>;

// v2i8 to v16f64. Others take a line: def v5i32 : VTVec<5, i32>;
foreach element = [i8, i16, i32, i64, f16, f32, f64] in
  foreach count = [2, 3, 4, 8, 16] in
    def v#count#element : VTVec<count, element>;
