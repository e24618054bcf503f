// Registers, their classes and their tuples. Part of tdgen/Target.td.

// A second set of names for registers, such as those of an ABI.
class RegAltNameIndex {
  string Namespace = "";
  RegAltNameIndex FallbackRegAltNameIndex; // Where to look for a register that has no such name.
}
def NoRegAltName : RegAltNameIndex;

// A part of a larger register: `size` bits from bit `offset`.
class SubRegIndex<int size, int offset = 0> {
  string Namespace = "";
  int Size = size;
  int Offset = offset;
}

class Register<string name, list<string> altNames = []> {
  string Namespace = "";
  string AsmName = name;
  bits<16> HWEncoding = 0; // What the encoder writes into an operand's field.

  // AltNames[i] is the register's name in the set RegAltNameIndices[i].
  list<string> AltNames = altNames;
  list<RegAltNameIndex> RegAltNameIndices = [];

  // SubRegs[i] is the part SubRegIndices[i].
  list<Register> SubRegs = [];
  list<SubRegIndex> SubRegIndices = [];
  bit CoveredBySubRegs = false;

  list<Register> Aliases = [];
  list<int> DwarfNumbers = [];
  bit isArtificial = false;
  bit isConstant = false;
  int PositionOrder = 0; // Registers are numbered by this, then by name.
}

class RegisterWithSubRegs<string name, list<Register> subRegs> : Register<name> {
  let SubRegs = subRegs;
}

class DwarfRegNum<list<int> numbers> {
  list<int> DwarfNumbers = numbers;
}

// Ordered sets of registers are dags over these operators. A register class stands for its members.
def add;        // (add A, B, ...)             the union
def sub;        // (sub A, B, ...)             A without the others
def and;        // (and A, B)                  those of A that are in B
def shl;        // (shl A, n)                  A without its first n
def trunc;      // (trunc A, n)                the first n
def rotl;       // (rotl A, n)                 the first n moved to the end
def rotr;       // (rotr A, n)                 the last n moved to the front
def decimate;   // (decimate A, n)             every nth, from the first
def interleave; // (interleave A, B, ...)      one from each in turn
def sequence;   // (sequence "R%u", from, to)  by name; a fourth argument is the stride

// Whatever may be the type of an instruction's operand.
class DAGOperand {
  string OperandNamespace = "MCOI";
  string DecoderMethod = ""; // A hook that turns the field's bits into the operand.
  bit hasCompleteDecoder = true; // False: when the hook refuses, other instructions are tried.
}

class RegisterClassLike : DAGOperand;

// The registers that an operand may name.
class RegisterClass<string namespace, list<ValueType> types, int alignment, dag members,
                    RegAltNameIndex nameIndex = NoRegAltName> : RegisterClassLike {
  string Namespace = namespace;
  list<ValueType> RegTypes = types;
  int Alignment = alignment;
  dag MemberList = members;
  RegAltNameIndex altNameIndex = nameIndex;
  int Size = 0; // In bits. 0: that of the first type.
  int CopyCost = 1;
  bit isAllocatable = true;
  bits<8> TSFlags = 0;
}

class RegClassByHwMode<list<HwMode> modes, list<RegisterClass> classes>
    : HwModeSelect<modes, !size(classes)>, RegisterClassLike {
  list<RegisterClass> Objects = classes;
}

// Makes wide registers by zipping sets: the nth tuple joins the nth member of each. It is called
// after its parts (R0_R1), is encoded as the first of them, and prints as names[n]. In a set, the
// def stands for its tuples.
class RegisterTuples<list<SubRegIndex> indices, list<dag> parts, list<string> names = []> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = parts;
  list<string> RegAsmNames = names;
  int PositionOrder = 0;
}
