libbackends_a_SOURCES += \
	backends/inline/form_code.c \
	backends/inline/forms.c \
	backends/inline/forms.h \
	backends/inline/identify_code.c \
	backends/inline/inline.c \
	backends/inline/inline.h \
	backends/inline/map_code.c \
	backends/inline/maps.c \
	backends/inline/maps.h \
	backends/inline/pieces.c \
	backends/inline/pieces.h \
	backends/inline/settled_rules.c \
	backends/inline/settled_rules.h \
	backends/inline/writers.h

TEST_FOLDERS += tests/backends/inline
