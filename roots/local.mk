# Paths, and finding the root of a file: for the program and the language server.
noinst_LIBRARIES += libroots.a
libroots_a_SOURCES = \
	roots/database.c \
	roots/database.h \
	roots/include_lines.c \
	roots/include_lines.h \
	roots/paths.c \
	roots/paths.h \
	roots/roots.c \
	roots/roots.h \
	roots/source_tree.c \
	roots/source_tree.h
