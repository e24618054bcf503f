libbackends_a_SOURCES += \
	backends/explain/bit_selection.c \
	backends/explain/bit_selection.h \
	backends/explain/definitions.c \
	backends/explain/definitions.h \
	backends/explain/explain.c \
	backends/explain/explain.h \
	backends/explain/json.c \
	backends/explain/page.c \
	backends/explain/page.h \
	backends/explain/reference.c \
	backends/explain/reference.h \
	backends/explain/source_text.c \
	backends/explain/source_text.h \
	backends/explain/text.c

# The REPL's help on operators and statements: see reference.h.
nodist_libbackends_a_SOURCES += backends/explain/reference_lines.c
CLEANFILES += backends/explain/reference_lines.c

backends/explain/reference_lines.c: docs/operators.md docs/language.md Makefile
	$(AM_V_GEN)$(MKDIR_P) backends/explain && { \
	echo '#include "backends/explain/reference.h"' && \
	echo 'const char *const reference_lines[] = {' && \
	sed 's/[\\"?]/\\&/g; s/.*/    "&",/' $(srcdir)/docs/operators.md $(srcdir)/docs/language.md && \
	echo '    NULL };'; } >$@.tmp && mv $@.tmp $@

TEST_FOLDERS += tests/backends/explain tests/cli/repl
