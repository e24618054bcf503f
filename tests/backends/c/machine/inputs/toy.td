// One instruction for each thing that an encoding can do. The low two bits give the size.
include "base.td"

def FLAGS : Register<"flags">;
def lo : SubRegIndex<32>;
def hi : SubRegIndex<32, 32>;
def Pairs : RegisterTuples<[lo, hi], [(decimate GPR, 2), (decimate (shl GPR, 1), 2)]>;
def Pair : RegisterClass<"Toy", [i64], 64, (add Pairs)>;
def High : RegisterClass<"Toy", [i32], 32, (shl GPR, 8)>;
def NotZero : RegisterClass<"Toy", [i32], 32, (sub GPR, R0)>;
def Stack : RegisterClass<"Toy", [i32], 32, (add R2)>;

def FeatureMul : SubtargetFeature<"mul", "HasMul", "true", "">;
def FeatureDsp : SubtargetFeature<"dsp", "HasDsp", "true", "", [FeatureMul]>;
def FeatureSimd : SubtargetFeature<"simd", "HasSimd", "true", "", [FeatureDsp]>;
def FeatureTiny : SubtargetFeature<"tiny", "IsTiny", "true", "">;
def : Processor<"small", NoItineraries, [FeatureTiny]>;
def : Processor<"big", NoItineraries, [FeatureSimd]>;
def HasMul : Predicate<"">, AssemblerPredicate<(all_of FeatureMul)>;
def HasMac : Predicate<"">,
             AssemblerPredicate<(any_of FeatureDsp, (all_of FeatureMul, (not FeatureTiny)))>;
def OnlyForCodegen : Predicate<"">;

class Rounding<int value> { int Value = value; }
def Down : Rounding<5>;
def Roundings : GenericEnum { let FilterClass = "Rounding"; let ValueField = "Value"; }

def simm16 : Operand<i32> { let DecoderMethod = "decodeSigned<16>"; }
def target : Operand<i32> {
  let OperandType = "OPERAND_PCREL";
  let EncoderMethod = "encodeScaled<2>";
  let DecoderMethod = "decodeScaled(2)";
}
def mem : Operand<i32> { let MIOperandInfo = (ops GPR:$base, i32imm:$offset); }
def packed_mem : Operand<i32> {
  let MIOperandInfo = (ops GPR:$base, i32imm);
  let EncoderMethod = "encodeMem";
  let DecoderMethod = "decodeMem";
}
def odd : Operand<i32> { let DecoderMethod = "decodeOdd"; let hasCompleteDecoder = false; }
def described : Operand<i32> {
  let EncoderMethod = "describe<Toy::Down, -3, true>(\"a, b\", f(1, 2), 'x', Toy::R3, unknown)";
}
def lambda : Operand<i32> { let EncoderMethod = "[](int x) { return x; }"; }

class Word<bits<6> op, dag outputs, dag inputs, string asm> : Op<outputs, inputs, asm> {
  bits<32> Inst;
  bits<32> SoftFail = 0;
  let Inst{7-0} = { op, 0b11 };
}
class ThreeRegs<bits<6> op, string name>
    : Word<op, (outs GPR:$rd), (ins GPR:$rs, GPR:$rt), name#"\t$rd, $rs, $rt"> {
  bits<4> rd;
  bits<4> rs;
  bits<4> rt;
  let Inst{19-8} = { rt, rs, rd };
  let Inst{31-20} = 0;
}
class OneImm<bits<6> op, Operand type, string name> : Word<op, (outs), (ins type:$imm), name#" $imm"> {
  bits<24> imm;
  let Inst{31-8} = imm;
}

def ADD : ThreeRegs<1, "add"> {
  let SoftFail{31} = 1;
  let Defs = [FLAGS];
  let TSFlags = 0x8000000000000001;
  let Predicates = [OnlyForCodegen];
}
def NOP : Word<1, (outs), (ins), "nop"> { let Inst{31-8} = 0; }
def OLD_SUB : ThreeRegs<1, "sub"> { let DecoderNamespace = "Old"; }
def ADD_FOR_CODEGEN : ThreeRegs<1, "add"> { let isCodeGenOnly = true; }
def MUL : ThreeRegs<2, "mul">, Requires<[HasMul]>;
def MAC : ThreeRegs<3, "mac">, Requires<[HasMac]>;

def ADDI : Word<4, (outs NotZero:$rd), (ins GPR:$rs, simm16:$imm), "addi $rd, $rs, $imm"> {
  bits<4> rd;
  bits<4> rs;
  bits<16> imm;
  let Inst{31-8} = { imm, rs, rd };
}
def INC : Word<5, (outs GPR:$out), (ins GPR:$rd, i32imm:$unused), "inc $rd"> {
  bits<4> rd;
  let Inst{31-12} = 0;
  let Inst{11-8} = rd;
  let Constraints = "$rd = $out";
}
// The offset is split, and is a multiple of 4.
def LOAD : Word<6, (outs GPR:$rd), (ins (mem $rs, $disp):$addr), "load $rd, ${disp}(${rs})"> {
  bits<4> rd;
  bits<4> rs;
  bits<14> disp;
  let Inst{31-8} = { disp{9-2}, 0b0000, disp{13-10}, rs, rd };
  let mayLoad = true;
}
def STORE : Word<7, (outs), (ins GPR:$rs, packed_mem:$addr), "store $rs, $addr"> {
  bits<4> rs;
  bits<20> addr;
  let Inst{31-8} = { addr, rs };
  let mayStore = true;
}
def DOUBLE : Word<8, (outs), (ins Pair:$pair), "double $pair"> {
  bits<4> pair;
  let Inst{31-16} = 0;
  let Inst{15-8} = { pair, pair };
}
def JUMP : OneImm<9, target, "jump"> { let isBranch = true; let Uses = [FLAGS]; }
def ODD : OneImm<10, odd, "odd">;
def EVEN : OneImm<10, i32imm, "even">;
def DESCRIBED : OneImm<11, described, "described">;
def LAMBDA : OneImm<12, lambda, "lambda">;
// The opcode stands for bits 2 and 1 of one value, and for the default bit of the other.
def policy : OperandWithDefaultOps<i32, (ops (i32 1))>;
def IMPLIED : Word<14, (outs), (ins i32imm:$gapped, policy:$policy), "implied"> {
  bits<4> gapped;
  bits<4> policy;
  let Inst{31-8} = { 0b00000000000000000, policy{3-1}, gapped{3}, 0b01, gapped{0} };
}
def INVERTED : OneImm<13, i32imm, "inverted"> {
  let PostEncoderMethod = "invert";
  let DecoderMethod = "decodeInverted";
}

def PUSH : Op<(outs), (ins Stack:$sp, High:$rs), "push $rs", 2> {
  bits<3> rs;
  bits<16> Inst = { 0b00000, rs, 0b00000100 };
}
def WIDE : Op<(outs GPR:$rd), (ins i64imm:$imm), "wide $rd, $imm", 12> {
  bits<4> rd;
  bits<64> imm;
  bits<96> Inst = { 0b10100101, imm, 0b000000000000, rd, 0b00000001 };
}

def CALL : Op<(outs), (ins i32imm:$callee, variable_ops), "call $callee"> { let isCall = true; }
def ZAP : Op<(outs), (ins), ""> { let isPseudo = true; }
