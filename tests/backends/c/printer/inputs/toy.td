include "tdgen/Target.td"

def Second : AsmWriter { let Variant = 1; }
def Toy : Target { let AssemblyWriters = [DefaultAsmWriter, Second]; }

def Fast : SubtargetFeature<"fast", "", "", "">;
def HasFast : Predicate<"">, AssemblerPredicate<(all_of Fast)>;

def Abi : RegAltNameIndex;
let RegAltNameIndices = [Abi] in {
  def R0 : Register<"r0", ["zero"]>;
  def R1 : Register<"r1", ["link"]>;
}
def R2 : Register<"r2">;
def Nameless : Register<"">;
def Regs : RegisterClass<"", [i32], 32, (add R0, R1, R2, Nameless)>;
def Low : RegisterClass<"", [i32], 32, (add R0, R1)>;

class Mode<int value> { int Value = value; }
def Rounded : Mode<6>;
def Modes : GenericEnum { let FilterClass = "Mode"; let ValueField = "Value"; }

class Printed<string method> : Operand<i32> { let PrintMethod = method; }
def Tagged : Printed<"printTagged<8, Rounded, other>">;
def Hex : Printed<"printHex">;
def List : Printed<"printList">;
def Address : Printed<"printAddress"> { let MIOperandInfo = (ops Regs:$base, i32imm:$offset); }
def Small : Operand<i32> { let MCOperandPredicate = [{ return isSmall(MCOp); }]; }

class Op<string text, dag inputs = (ins), dag outputs = (outs)> : Instruction {
  let AsmString = text;
  let InOperandList = inputs;
  let OutOperandList = outputs;
}
class Memory;
def ADD : Op<"add{|l}\t{$d, $a, $b|$b, ${a}, $d}{.first}",
             (ins Regs:$a, i32imm:$b), (outs Regs:$d)>;
def INC : Op<"inc $d, $by", (ins Regs:$s, i32imm:$by), (outs Regs:$d)> {
  let Constraints = "$d = $s";
}
def LOAD : Op<"load $d, $at", (ins Address:$at), (outs Regs:$d)>, Memory;
def TAG : Op<"tag ${x:high}_${x}", (ins Tagged:$x)>;
def ESCAPES : Op<"\\{a\\|b\\} $$1 \\$2 \\\\ \"??/\" */\\n\\t{\\||x}">;
def CALL : Op<"call $f;", (ins i32imm:$f, variable_ops)>;
def PUSH : Op<"push \\{$regs\\}", (ins List:$regs, variable_ops)>;
def RET : Op<"ret", (ins variable_ops)>;
def EMPTY : Op<"">;
def LONG : Op<!interleave(!listsplat("0123456789", 500), "") # "$x", (ins i32imm:$x)>;

def : InstAlias<"mv $d, $a", (ADD Regs:$d, Regs:$a, 0)>;
def : InstAlias<"nop", (ADD R0, R0, 0), 2>;
def : InstAlias<"hidden", (ADD R1, R1, 0), 0>;
def : InstAlias<"li $d, $b", (ADD Regs:$d, R0, Small:$b)>;
def : InstAlias<"bump $d", (ADD Low:$d, Low:$d, 1)>;
def : InstAlias<"mask $d, $b", (ADD Regs:$d, R1, Hex:$b)>;
def : InstAlias<"far too many words $d", (ADD Regs:$d, R2, 9)>;
def : InstAlias<"this", (ADD R2, R2, 7)>;
def : InstAlias<"that", (ADD R2, R2, 7)>;
def : InstAlias<"worse", (ADD R2, R2, 8)>;
def : InstAlias<"better", (ADD R2, R2, 8), 2>;
def : InstAlias<"dec $d", (INC Regs:$d, -1)>, Requires<[HasFast]>;
def : InstAlias<"load $d, ($p)", (LOAD Regs:$d, Regs:$p, 0)>;
def : InstAlias<"peek $at", (LOAD R0, Address:$at), 2>;
