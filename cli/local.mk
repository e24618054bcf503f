tdgen_SOURCES += \
	cli/actions.c \
	cli/actions.h \
	cli/command.h \
	cli/commands.c \
	cli/evaluation.h \
	cli/options.h
