# The installed library, and the instruction sets written on it.
tdgenlibrarydir = $(tdlibrarydir)/tdgen
tdgentargetdir = $(tdgenlibrarydir)/Target
dist_tdgenlibrary_DATA = td/tdgen/Tables.td td/tdgen/Target.td td/tdgen/Text.td
dist_tdgentarget_DATA = \
	td/tdgen/Target/Features.td \
	td/tdgen/Target/Instructions.td \
	td/tdgen/Target/Operands.td \
	td/tdgen/Target/Registers.td \
	td/tdgen/Target/ValueTypes.td

tdgenrulesrootdir = $(tdgenlibrarydir)
tdgenrulesdir = $(tdgenlibrarydir)/Rules
tdgenmachinesdir = $(tdgenlibrarydir)/Machines
tdgenamdgpudir = $(tdgenmachinesdir)/AMDGPU
dist_tdgenrulesroot_DATA = td/tdgen/Rules.td
dist_tdgenrules_DATA = \
	td/tdgen/Rules/Conditions.td \
	td/tdgen/Rules/Kinds.td \
	td/tdgen/Rules/Machine.td \
	td/tdgen/Rules/Shorthands.td
dist_tdgenmachines_DATA = \
	td/tdgen/Machines/AMDGPU.td \
	td/tdgen/Machines/BPF.td \
	td/tdgen/Machines/LoongArch.td \
	td/tdgen/Machines/PISA.td \
	td/tdgen/Machines/RISCV.td
dist_tdgenamdgpu_DATA = \
	td/tdgen/Machines/AMDGPU/Kinds.td \
	td/tdgen/Machines/AMDGPU/Memory.td \
	td/tdgen/Machines/AMDGPU/Registers.td \
	td/tdgen/Machines/AMDGPU/Scalar.td \
	td/tdgen/Machines/AMDGPU/Sources.td \
	td/tdgen/Machines/AMDGPU/Vector.td
TD_LIBRARY = $(dist_tdgenlibrary_DATA) $(dist_tdgentarget_DATA) $(dist_tdgenrulesroot_DATA) \
	$(dist_tdgenrules_DATA)

TD_BUF = \
	td/buf/Buf.td \
	td/buf/Encodings.td \
	td/buf/Instructions.td \
	td/buf/Operands.td \
	td/buf/Pseudos.td \
	td/buf/Registers.td
TD_PISA = td/pisa/Instructions.td td/pisa/Options.td td/pisa/Pisa.td td/pisa/Types.td
EXTRA_DIST += $(TD_BUF) $(TD_PISA)
EXTRA_DIST += td/lessons td/tiny8

TEST_FOLDERS += tests/lessons
