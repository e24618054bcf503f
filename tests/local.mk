# Each folder in TEST_FOLDERS is one parallel job, with one result for each case in it.
TESTS = $(TEST_FOLDERS)
LOG_COMPILER = $(SHELL) $(srcdir)/tests/harness/run
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
AM_LOG_DRIVER_FLAGS = --ignore-exit
AM_TESTS_ENVIRONMENT = \
	export TOP_BUILDDIR='$(abs_builddir)' CC='$(CC)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)';

EXTRA_DIST += tests/README.md tests/harness $(TEST_FOLDERS)

TEST_FOLDERS += tests/docs tests/harness/cases

# Test folders are distributed whole, but a build in the source tree leaves its products in some.
dist-hook:
	cd "$(distdir)" && rm -f $(TEST_FOLDERS:=.log) $(TEST_FOLDERS:=.trs)
	cd "$(distdir)/tests/fuzz" && rm -rf .deps .libs .dirstamp *.$(OBJEXT) replay-*
	cd "$(distdir)/tests/bench" && rm -rf .deps .libs .dirstamp *.$(OBJEXT) measure
