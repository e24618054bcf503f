# One non-recursive build. Each folder's local.mk adds to the lists that start here.

ACLOCAL_AMFLAGS = -I build-aux/m4

tdlibrarydir = $(pkgdatadir)

AM_CPPFLAGS = -include config.h -I$(srcdir) -I$(builddir)/lang -I$(srcdir)/lang \
	-DTDGEN_LIBRARY_DIR='"$(tdlibrarydir)"'
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden $(WARNINGS) $(WERROR)
AM_YFLAGS = -d -Wall
AM_LIBTOOLFLAGS = --silent
ARFLAGS = cr
WARNINGS = -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla

BUILT_SOURCES =
CLEANFILES =
DISTCLEANFILES = .uninstalled-td
EXTRA_DIST = LICENSE docs quickstart scripts
check_PROGRAMS =

# The language. The program links liblang.la itself, and so reaches the names that libtdgen hides.
noinst_LTLIBRARIES = liblang.la
liblang_la_SOURCES =
lib_LTLIBRARIES = libtdgen.la
libtdgen_la_SOURCES =
libtdgen_la_LIBADD = liblang.la
libtdgen_la_LDFLAGS = -version-info 0:0:0 -no-undefined
include_HEADERS = lang/tdgen.h

# All that reads finished records.
noinst_LIBRARIES = libbackends.a
libbackends_a_SOURCES =

# The program.
bin_PROGRAMS = tdgen
tdgen_SOURCES =
tdgen_LDADD = libbackends.a liblang.la $(LIBEDIT_LIBS)

# Folders of test cases: see tests/README.md.
TEST_FOLDERS =

include lang/local.mk
include backends/support/local.mk
include backends/dump/local.mk
include backends/target/local.mk
include backends/c/local.mk
include backends/diff/local.mk
include backends/show/local.mk
include cli/local.mk
include td/local.mk
include examples/local.mk
include tests/local.mk
include tests/bench/local.mk
