libbackends_a_SOURCES += \
	backends/dump/detailed_records.c \
	backends/dump/dump.h \
	backends/dump/enums.c \
	backends/dump/field_printer.c \
	backends/dump/field_printer.h \
	backends/dump/json_records.c \
	backends/dump/json_values.c \
	backends/dump/json_values.h \
	backends/dump/notation.c \
	backends/dump/notation.h \
	backends/dump/records.c

TEST_FOLDERS += tests/backends/dump
