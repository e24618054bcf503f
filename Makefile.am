# One non-recursive build. Each folder's local.mk adds to the lists that start here.

ACLOCAL_AMFLAGS = -I build-aux/m4

tdlibrarydir = $(pkgdatadir)

AM_CPPFLAGS = -include config.h -I$(srcdir) -I$(builddir)/lang -I$(srcdir)/lang \
	-DTDGEN_LIBRARY_DIR='"$(tdlibrarydir)"'
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden $(WARNINGS) $(WERROR)
AM_YFLAGS = -d -Wall
# Each object is compiled once, and serves the program and both forms of the library.
AM_LIBTOOLFLAGS = --silent --tag=disable-static
ARFLAGS = cr
WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla

BUILT_SOURCES =
CLEANFILES =
DISTCLEANFILES = .uninstalled-td
EXTRA_DIST = LICENSE docs quickstart scripts
check_PROGRAMS =

# The language. The program links liblang.la itself, and so reaches the names that libtdgen hides.
noinst_LTLIBRARIES = liblang.la libtdgen.la
liblang_la_SOURCES =
liblang_la_CFLAGS = $(AM_CFLAGS) $(LTO_FLAGS)
libtdgen_la_SOURCES =
libtdgen_la_LIBTOOLFLAGS = --silent
libtdgen_la_LIBADD = liblang.la
libtdgen_la_LDFLAGS = $(NO_LTO_FLAGS) -version-info 0:0:0 -no-undefined -rpath '$(libdir)'
include_HEADERS = lang/tdgen.h

# All that reads finished records.
noinst_LIBRARIES = libbackends.a
libbackends_a_SOURCES =

# The program.
noinst_PROGRAMS = tdgen
tdgen_SOURCES =
tdgen_LDADD = libroots.a libbackends.a liblang.la $(LIBEDIT_LIBS) $(LIBYAML_LIBS)
tdgen_LDFLAGS = $(LTO_FLAGS)

# libtool cannot install into a folder with a space in its name, so these rules do its part.
# libtdgen.la names the archive, and the shared library followed by its links.
installed_program = $(bindir)/`echo tdgen | sed '$(transform)'`$(EXEEXT)

install-exec-local: tdgen$(EXEEXT) libtdgen.la
	$(MKDIR_P) "$(DESTDIR)$(bindir)" "$(DESTDIR)$(libdir)"
	$(INSTALL_PROGRAM_ENV) $(INSTALL_PROGRAM) tdgen$(EXEEXT) "$(DESTDIR)$(installed_program)"
	@set -e; . ./libtdgen.la; shared=$${library_names%% *}; \
	for name in $$library_names $$old_library; do \
		path="$(DESTDIR)$(libdir)/$$name"; echo " installing $$path"; rm -f "$$path"; \
		if test -h .libs/$$name; then $(LN_S) $$shared "$$path"; \
		else $(INSTALL_DATA) .libs/$$name "$$path"; fi; \
	done; \
	if test -n "$$old_library" && test -n "$(LTO_FLAGS)"; then \
		$(OBJCOPY) -R '.gnu.lto_*' -R '.gnu.debuglto_*' "$(DESTDIR)$(libdir)/$$old_library"; \
	fi

.PHONY: uninstall-binaries
uninstall-local: uninstall-binaries
uninstall-binaries:
	rm -f "$(DESTDIR)$(installed_program)" "$(DESTDIR)$(libdir)"/libtdgen.*

# Folders of test cases: see tests/README.md.
TEST_FOLDERS =

include lang/local.mk
include backends/support/local.mk
include backends/dump/local.mk
include backends/target/local.mk
include backends/c/local.mk
include backends/engine/local.mk
include backends/assembler/local.mk
include backends/disassembler/local.mk
include backends/diff/local.mk
include backends/show/local.mk
include backends/explain/local.mk
include backends/lint/local.mk
include roots/local.mk
include cli/local.mk
include td/local.mk
include examples/local.mk
include integration/local.mk
include man/local.mk
include tests/local.mk
include tests/bench/local.mk
include tests/fuzz/local.mk
include tests/lang/local.mk
