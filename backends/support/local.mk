libbackends_a_SOURCES += \
	backends/support/array.c \
	backends/support/array.h \
	backends/support/backend.h \
	backends/support/bit_labels.c \
	backends/support/bit_labels.h \
	backends/support/budget.c \
	backends/support/budget.h \
	backends/support/buffer.c \
	backends/support/buffer.h \
	backends/support/json.c \
	backends/support/json.h \
	backends/support/key_index.c \
	backends/support/key_index.h \
	backends/support/memory.c \
	backends/support/memory.h \
	backends/support/name_checks.c \
	backends/support/name_checks.h \
	backends/support/origin.c \
	backends/support/origin.h \
	backends/support/pattern.c \
	backends/support/pattern.h \
	backends/support/report.c \
	backends/support/report.h \
	backends/support/terminal.c \
	backends/support/terminal.h \
	backends/support/utf8.c \
	backends/support/utf8.h
