libbackends_a_SOURCES += \
	backends/assembler/assembler.c \
	backends/assembler/assembler.h \
	backends/assembler/directives.c \
	backends/assembler/output.c \
	backends/assembler/program.h \
	backends/assembler/statements.c \
	backends/assembler/symbols.c \
	backends/assembler/syntax.c \
	backends/assembler/syntax.h

TEST_FOLDERS += tests/backends/assembler
