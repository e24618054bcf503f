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
TD_LIBRARY = $(dist_tdgenlibrary_DATA) $(dist_tdgentarget_DATA)

TD_BUF = \
	td/buf/Buf.td \
	td/buf/Encodings.td \
	td/buf/Instructions.td \
	td/buf/Operands.td \
	td/buf/Pseudos.td \
	td/buf/Registers.td
TD_PISA = td/pisa/Instructions.td td/pisa/Options.td td/pisa/Pisa.td td/pisa/Types.td
EXTRA_DIST += $(TD_BUF) $(TD_PISA)
EXTRA_DIST += td/lessons
