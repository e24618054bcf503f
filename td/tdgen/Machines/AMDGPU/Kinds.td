// The kinds of instruction that rules tell apart. Part of the rules for AMDGPU.

// Bits of TSFlags, which unlike the fields of these names reach every instruction.
def GcnFlag {
  int VALU = !shl(1, 1);
  int VOP1 = !shl(1, 7);
  int VOP2 = !shl(1, 8);
  int VOP3 = !shl(1, 10);
  int VOP3P = !shl(1, 12);
  int Long = !or(VOP3, VOP3P);
  int SDWA = !shl(1, 14);
  int DPP = !shl(1, 15);
  int Buffer = !shl(3, 17); // MUBUF and MTBUF
  int SMRD = !shl(1, 19);
  int FLAT = !shl(1, 24);
  int DS = !shl(1, 25);
  int VOP3_OPSEL = !shl(1, 42);
  int IsPacked = !shl(1, 49);
  int Segment = !or(!shl(1, 51), !shl(1, 56)); // FlatGlobal and FlatScratch
  int IsAtomic = !shl(3, 57);
}

// Those of the instructions that have any of some flags.
class GcnWith<list<InstSI> all, int flags> {
  list<InstSI> List = !filter(i, all, !and(i.TSFlags, flags));
}

// Those that have none of them.
class GcnWithout<list<InstSI> all, int flags> {
  list<InstSI> List = !filter(i, all, !not(!and(i.TSFlags, flags)));
}

class GcnWritten<list<InstSI> all, string pattern> {
  list<InstSI> List = !filter(i, all, !match(i.AsmString, pattern));
}

// The instructions that the GPUs have, as opposed to the compiler's pseudos.
defvar GcnInstructions = !filter(i, !instances<InstSI>(), !not(!or(i.isPseudo, i.isCodeGenOnly)));
defvar GcnVector = GcnWith<GcnInstructions, GcnFlag.VALU>.List;
defvar GcnLong = GcnWith<GcnVector, GcnFlag.Long>.List;
defvar GcnNotLong = GcnWithout<GcnInstructions, GcnFlag.Long>.List;
defvar GcnMemory = GcnWith<GcnInstructions, !or(GcnFlag.Buffer, GcnFlag.SMRD, GcnFlag.FLAT)>.List;

defvar GcnBefore9 = RuleFeatures<(not FeatureGFX9Insts)>;
defvar GcnBefore10 = isGFX6GFX7GFX8GFX9;
defvar GcnBefore11 = isGFX6GFX7GFX8GFX9GFX10;
defvar GcnBefore12 = RuleFeatures<(not FeatureGFX12Insts)>;
