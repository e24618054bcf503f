libbackends_a_SOURCES += \
	backends/lint/lets.c \
	backends/lint/lint.c \
	backends/lint/lint.h \
	backends/lint/linter.h \
	backends/lint/overlaps.c \
	backends/lint/report.c \
	backends/lint/switches.c \
	backends/lint/unused.c

TEST_FOLDERS += tests/backends/lint
