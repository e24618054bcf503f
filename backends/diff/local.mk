libbackends_a_SOURCES += \
	backends/diff/comparison.h \
	backends/diff/contents.c \
	backends/diff/contents.h \
	backends/diff/diff.c \
	backends/diff/diff.h \
	backends/diff/digest.c \
	backends/diff/digest.h \
	backends/diff/edits.c \
	backends/diff/findings.c \
	backends/diff/findings.h \
	backends/diff/instrs.c \
	backends/diff/json_report.c \
	backends/diff/likeness.c \
	backends/diff/likeness.h \
	backends/diff/matching.c \
	backends/diff/matching.h \
	backends/diff/overview.c \
	backends/diff/pairing.c \
	backends/diff/records.c \
	backends/diff/renames.c \
	backends/diff/review_report.c \
	backends/diff/review_report.h \
	backends/diff/rules.c \
	backends/diff/tables.c \
	backends/diff/text_edits.c \
	backends/diff/text_report.c \
	backends/diff/text_writer.h \
	backends/diff/value_text.c

TEST_FOLDERS += tests/backends/diff
