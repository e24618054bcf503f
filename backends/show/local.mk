libbackends_a_SOURCES += \
	backends/show/constants.c \
	backends/show/defaults.c \
	backends/show/defaults.h \
	backends/show/diagram.c \
	backends/show/diagram.h \
	backends/show/diagram_svg.c \
	backends/show/diagram_text.c \
	backends/show/graph.c \
	backends/show/graph.h \
	backends/show/makings.c \
	backends/show/makings.h \
	backends/show/records.c \
	backends/show/records.h \
	backends/show/selection.c \
	backends/show/selection.h \
	backends/show/table.c \
	backends/show/table.h \
	backends/show/uses.c \
	backends/show/uses.h \
	backends/show/value.c \
	backends/show/value.h

TEST_FOLDERS += tests/backends/show
