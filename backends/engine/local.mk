libbackends_a_SOURCES += \
	backends/engine/engine.c \
	backends/engine/engine.h \
	backends/engine/machine.c \
	backends/engine/machine.h

nodist_libbackends_a_SOURCES += backends/engine/template_code.h
CLEANFILES += backends/engine/template_code.h
EXTRA_DIST += backends/engine/template_code.h.in

backends/engine/engine.$(OBJEXT): backends/engine/template_code.h

backends/engine/template_code.h: backends/engine/template_code.h.in backends/c/splice.awk $(C_TEMPLATES)
	$(AM_V_GEN)$(MKDIR_P) backends/engine && ($(SPLICE_TEMPLATES) $@.in) >$@.tmp && mv $@.tmp $@

TEST_FOLDERS += tests/backends/engine
