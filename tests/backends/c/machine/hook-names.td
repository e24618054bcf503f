// ARGS: --gen-c-instrs
include "inputs/base.td"

// OUT: toy_print_hook *a__b;
// OUT: toy_print_hook *class_;
// OUT: toy_print_hook *show; /* as in show<"* /"> */
// OUT: toy_encode_hook *show;
// OUT: { "*/", false, 0 }
// NOT: printOperand
class Shown<string method> : Operand<i32> { let PrintMethod = method; }
def class_operand : Shown<"class">;
def qualified : Shown<"a::b">;
def hostile : Shown<"show<\"*/\">"> { let EncoderMethod = "show"; }
def I : Op<(outs), (ins class_operand:$a, qualified:$b, hostile:$c, i32imm:$d)>;
