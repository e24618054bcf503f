# The language server. libserver.a is all of it but the command line.
if HAVE_JANSSON
noinst_LIBRARIES += libserver.a
libserver_a_SOURCES = \
	lsp/evaluation/comparison.c \
	lsp/evaluation/comparison.h \
	lsp/evaluation/hints.c \
	lsp/evaluation/hints.h \
	lsp/evaluation/markers.c \
	lsp/evaluation/markers.h \
	lsp/evaluation/snapshot.c \
	lsp/evaluation/snapshot.h \
	lsp/evaluation/survey.c \
	lsp/evaluation/survey.h \
	lsp/evaluation/worker.c \
	lsp/evaluation/worker.h \
	lsp/evaluation/workspace.c \
	lsp/evaluation/workspace.h \
	lsp/protocol/methods.c \
	lsp/protocol/methods.h \
	lsp/protocol/server.c \
	lsp/protocol/server.h \
	lsp/protocol/wire.c \
	lsp/protocol/wire.h \
	lsp/requests/completion.c \
	lsp/requests/diagnostics.c \
	lsp/requests/highlighting.c \
	lsp/requests/hover.c \
	lsp/requests/navigation.c \
	lsp/requests/rename.c \
	lsp/requests/request.c \
	lsp/requests/request.h \
	lsp/requests/scopes.c \
	lsp/requests/scopes.h \
	lsp/requests/signatures.c \
	lsp/requests/signatures.h \
	lsp/requests/structure.c \
	lsp/requests/symbols.c \
	lsp/requests/symbols.h \
	lsp/text/outline.c \
	lsp/text/outline.h \
	lsp/text/text.c \
	lsp/text/text.h \
	lsp/text/tokens.c \
	lsp/text/tokens.h \
	lsp/transport.c \
	lsp/transport.h
SERVER_PARTS = libserver.a libroots.a libbackends.a liblang.la

noinst_PROGRAMS += tdgen-lsp
tdgen_lsp_SOURCES = lsp/main.c cli/evaluation.c cli/library_dir.c cli/llvm_generators.c \
	cli/options.c
tdgen_lsp_LDADD = $(SERVER_PARTS) $(JANSSON_LIBS) $(LIBYAML_LIBS)
dist_man_MANS += man/tdgen-lsp.1
endif

# Like tdgen, it is installed without libtool.
installed_server = $(bindir)/`echo tdgen-lsp | sed '$(transform)'`$(EXEEXT)

.PHONY: install-server uninstall-server
install-exec-local: install-server
uninstall-local: uninstall-server

if HAVE_JANSSON
install-server: tdgen-lsp$(EXEEXT)
	$(MKDIR_P) "$(DESTDIR)$(bindir)"
	$(INSTALL_PROGRAM_ENV) $(INSTALL_PROGRAM) tdgen-lsp$(EXEEXT) "$(DESTDIR)$(installed_server)"
endif

uninstall-server:
	rm -f "$(DESTDIR)$(installed_server)"

TEST_FOLDERS += tests/lsp
