include "tdgen/Target.td"

def Toy : Target;

class Related;
class Op<string base, string sense, bit isWide = false> : Instruction, Related {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  string Base = base;
  string Sense = sense;
  bit Wide = isWide;
  Instruction Opcode = !cast<Instruction>(NAME);
}
def ADD : Op<"add", "always">;
def ADD_t : Op<"add", "true">;
def ADD_f : Op<"add", "false">;
def ADD_w : Op<"add", "always", true>;
def SUB : Op<"sub", "always">;
def SUB_t : Op<"sub", "true">;
def NOP : Op<"nop", "always">;
def ZZZ : Op<"zzz", "never"> { let isPseudo = true; }

let FilterClass = "Related" in {
  def predicated : InstrMapping {
    let RowFields = ["Base", "Wide"];
    let ColFields = ["Sense"];
    let KeyCol = ["always"];
    let ValueCols = [["true"], ["false"]];
  }
  def widened : InstrMapping {
    let RowFields = ["Base"];
    let ColFields = ["Sense", "Wide"];
    let KeyCol = ["always", "0"];
    let ValueCols = [["always", "1"]];
  }
  def unused : InstrMapping {
    let ColFields = ["Sense"];
    let KeyCol = ["sometimes"];
    let ValueCols = [["never"]];
  }
}

def Ops : GenericTable {
  let FilterClass = "Op";
  let CppTypeName = "inst"; // toy_inst belongs to the instructions' header.
  let Fields = ["Opcode", "Base"];
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "findOp";
}

// A column of instructions holds opcodes, whatever enum its TypeOf_ field names.
def OpNumber : GenericEnum { let FilterClass = "Op"; }
def TypedOps : GenericTable {
  let FilterClass = "Op";
  let CppTypeName = "typed_op";
  let Fields = ["Opcode", "Sense"];
  string TypeOf_Opcode = "OpNumber";
  let PrimaryKey = ["Opcode"];
  let PrimaryKeyName = "findTypedOp";
  bit DisallowSparseTable = false;
}
