libbackends_a_SOURCES += \
	backends/c/data.c \
	backends/c/data.h \
	backends/c/decision_tree.c \
	backends/c/decision_tree.h \
	backends/c/decoder.c \
	backends/c/decoder_trees.c \
	backends/c/decoder_trees.h \
	backends/c/encoder.c \
	backends/c/formats.c \
	backends/c/formats.h \
	backends/c/headers.c \
	backends/c/headers.h \
	backends/c/instrs.c \
	backends/c/instrs.h \
	backends/c/instrs_config.c \
	backends/c/instrs_descriptors.c \
	backends/c/instrs_hooks.c \
	backends/c/instrs_machine.c \
	backends/c/instrs_names.c \
	backends/c/instrs_rules.c \
	backends/c/instrs_rules.h \
	backends/c/names.c \
	backends/c/names.h \
	backends/c/own_names.c \
	backends/c/own_names.h \
	backends/c/parser.c \
	backends/c/parser_forms.c \
	backends/c/parser_forms.h \
	backends/c/printer.c \
	backends/c/printer_aliases.c \
	backends/c/printer_aliases.h \
	backends/c/register_codes.c \
	backends/c/register_codes.h \
	backends/c/rows.c \
	backends/c/rows.h \
	backends/c/shortcuts/code_ranges.c \
	backends/c/shortcuts/code_ranges.h \
	backends/c/shortcuts/conditions.c \
	backends/c/shortcuts/conditions.h \
	backends/c/shortcuts/drafts.c \
	backends/c/shortcuts/drafts.h \
	backends/c/shortcuts/forms.c \
	backends/c/shortcuts/forms.h \
	backends/c/shortcuts/meanings.c \
	backends/c/shortcuts/meanings.h \
	backends/c/shortcuts/move_graph.c \
	backends/c/shortcuts/move_graph.h \
	backends/c/shortcuts/moves.c \
	backends/c/shortcuts/moves.h \
	backends/c/shortcuts/subjects.c \
	backends/c/shortcuts/subjects.h \
	backends/c/shortcuts/sure_operands.c \
	backends/c/shortcuts/sure_operands.h \
	backends/c/table_lookups.c \
	backends/c/table_lookups.h \
	backends/c/table_names.c \
	backends/c/table_names.h \
	backends/c/table_relations.c \
	backends/c/tables.c \
	backends/c/templates.h \
	backends/c/unit.c \
	backends/c/unit.h \
	backends/c/writer.c \
	backends/c/writer.h

# The fixed parts of the generated headers: see templates.h.
C_TEMPLATES = \
	backends/c/templates/check.h \
	backends/c/templates/decoder.h \
	backends/c/templates/decoder_shortcuts.h \
	backends/c/templates/encoder.h \
	backends/c/templates/encoder_shortcuts.h \
	backends/c/templates/frame.h \
	backends/c/templates/inline.h \
	backends/c/templates/instrs.h \
	backends/c/templates/lookups.h \
	backends/c/templates/machine.h \
	backends/c/templates/operand_tests.h \
	backends/c/templates/parser.h \
	backends/c/templates/parser_messages.h \
	backends/c/templates/parser_words.h \
	backends/c/templates/preparation.h \
	backends/c/templates/printer.h \
	backends/c/templates/printer_shortcuts.h \
	backends/c/templates/released.h \
	backends/c/templates/rule_decoding.h \
	backends/c/templates/rule_encoding.h \
	backends/c/templates/rule_parsing.h \
	backends/c/templates/rule_printing.h \
	backends/c/templates/rules.h \
	backends/c/templates/tables.h

nodist_libbackends_a_SOURCES = backends/c/embedded.c backends/c/template_types.h
CLEANFILES += backends/c/embedded.c backends/c/template_types.h
EXTRA_DIST += backends/c/embed.sh backends/c/splice.awk backends/c/template_types.h.in $(C_TEMPLATES)

# Followed by a FILE.in, prints it with the sections of the templates that it names.
SPLICE_TEMPLATES = cd $(srcdir) && $(AWK) -f backends/c/splice.awk $(C_TEMPLATES)

$(libbackends_a_OBJECTS) $(tdgen_OBJECTS): backends/c/template_types.h

backends/c/template_types.h: backends/c/template_types.h.in backends/c/splice.awk $(C_TEMPLATES)
	$(AM_V_GEN)$(MKDIR_P) backends/c && ($(SPLICE_TEMPLATES) $@.in) >$@.tmp && mv $@.tmp $@

backends/c/embedded.c: backends/c/embed.sh $(C_TEMPLATES) Makefile
	$(AM_V_GEN)$(MKDIR_P) backends/c && \
	$(SHELL) $(srcdir)/backends/c/embed.sh $(srcdir) $(C_TEMPLATES) >$@.tmp && mv $@.tmp $@

TEST_FOLDERS += \
	tests/backends/c/formats \
	tests/backends/c/machine \
	tests/backends/c/parser \
	tests/backends/c/printer \
	tests/backends/c/rules \
	tests/backends/c/tables
