libbackends_a_SOURCES += \
	backends/c/data.c \
	backends/c/data.h \
	backends/c/headers.c \
	backends/c/headers.h \
	backends/c/names.c \
	backends/c/names.h \
	backends/c/templates.h \
	backends/c/unit.c \
	backends/c/unit.h \
	backends/c/writer.c \
	backends/c/writer.h

# The fixed parts of the generated headers: see templates.h.
C_TEMPLATES = \
	backends/c/templates/frame.h

nodist_libbackends_a_SOURCES = backends/c/embedded.c
CLEANFILES += backends/c/embedded.c
EXTRA_DIST += backends/c/embed.sh $(C_TEMPLATES)

backends/c/embedded.c: backends/c/embed.sh $(C_TEMPLATES) Makefile
	$(AM_V_GEN)$(MKDIR_P) backends/c && \
	$(SHELL) $(srcdir)/backends/c/embed.sh $(srcdir) $(C_TEMPLATES) >$@.tmp && mv $@.tmp $@
