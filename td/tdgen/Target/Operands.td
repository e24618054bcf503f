// The types of operands. Part of tdgen/Target.td.
//
// A field that ends in Method names a hook: a C function that the program supplies. A rule of
// tdgen/Rules.td does the same with no C.

// Operand lists: (outs GPR:$rd), (ins GPR:$rs, i32imm:$n), and (ops ...) within one operand.
def outs;
def ins;
def ops;
def variable_ops; // Last in a list: any number of further operands.

// An immediate, or with MIOperandInfo a group of operands such as a base and an offset.
class Operand<ValueType type> : DAGOperand {
  ValueType Type = type;
  string PrintMethod = "printOperand"; // The default prints a register's name or a number.
  string EncoderMethod = "";           // The default writes the HWEncoding or the number.
  string OperandType = "OPERAND_UNKNOWN"; // "OPERAND_PCREL" marks a branch's offset.
  dag MIOperandInfo = (ops);
  code MCOperandPredicate; // If set, an alias applies only where a hook accepts this operand.
}

// A register of a class, with hooks of its own.
class RegisterOperand<RegisterClassLike regClass, string printMethod = "printOperand">
    : DAGOperand {
  RegisterClassLike RegClass = regClass;
  string PrintMethod = printMethod;
  string EncoderMethod = "";
  string OperandType = "OPERAND_REGISTER"; // With any other, it may be an immediate too.
}

class OperandWithDefaultOps<ValueType type, dag defaults> : Operand<type> {
  dag DefaultOps = defaults;
}

// The condition under which an instruction runs.
class PredicateOp;
class PredicateOperand<ValueType type, dag parts, dag always>
    : OperandWithDefaultOps<type, always>, PredicateOp {
  let MIOperandInfo = parts;
}

// A register that an instruction may or may not write.
class OptionalDefOperand<ValueType type, dag parts, dag defaults>
    : OperandWithDefaultOps<type, defaults> {
  let MIOperandInfo = parts;
}

// i1imm to f64imm: plain immediates.
let OperandType = "OPERAND_IMMEDIATE" in
  foreach type = [i1, i8, i16, i32, i64, f32, f64] in
    def type#imm : Operand<type>;

class unknown_class;
def unknown : unknown_class; // An operand of any kind.

def zero_reg; // The absent register, in an alias or a default.
