libbackends_a_SOURCES += \
	backends/disassembler/disassembler.c \
	backends/disassembler/disassembler.h \
	backends/disassembler/hex.c \
	backends/disassembler/hex.h \
	backends/disassembler/input.c \
	backends/disassembler/input.h \
	backends/disassembler/item.h \
	backends/disassembler/item_diagram.c \
	backends/disassembler/item_output.c \
	backends/disassembler/offsets.c \
	backends/disassembler/offsets.h

TEST_FOLDERS += tests/backends/disassembler
