liblang_la_SOURCES += \
	lang/tdgen-tools.h
