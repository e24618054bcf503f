// Registers, and the types of the values in them.

// Predicates %p0 to %p15, then likewise registers of 16, 32 and 64 bits.
foreach file = ["P", "H", "W", "D"] in
  foreach i = 0...15 in
    def file#i : Register<"%"#!tolower(file)#i>;

// Where a work item lies in its group, and the group in the grid.
defset list<Register> IdRegs = {
  foreach id = ["LOCALID", "LOCALSIZE", "GROUPID"] in
    foreach axis = ["X", "Y", "Z"] in
      def id#_#axis : Register<"%"#!tolower(id#"."#axis)>;
}

class RegFile<list<ValueType> types, string file>
    : RegisterClass<"Pisa", types, 8, (sequence file#"%u", 0, 15)>;

def Pred  : RegFile<[i1], "P">;
def Reg16 : RegFile<[i16, f16, bf16], "H">;
def Reg32 : RegFile<[i32, f32], "W">;
def Reg64 : RegFile<[i64, f64], "D">;
def IdReg : RegisterClass<"Pisa", [i32], 8, (add IdRegs)>;

// All that an instruction needs to know about a type.
class TypeInfo<ValueType type> {
  RegisterClass Regs = !cast<RegisterClass>("Reg"#type.Size);
  string Suffix = !cond(type.isInteger : "."#type.Size#"b",
                        !eq(type, bf16) : ".bf",
                        !eq(type, f16) : ".hf",
                        !eq(type, f32) : ".f",
                        !eq(type, f64) : ".df");
}

defvar IntTypes = [i16, i32, i64];
defvar FloatTypes = [bf16, f16, f32, f64];
