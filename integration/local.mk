# What other builds and shells need to use an installed tdgen.
aclocaldir = $(datadir)/aclocal
bashcompletiondir = $(datadir)/bash-completion/completions
cmakepackagedir = $(libdir)/cmake/tdgen
pkgconfigdir = $(libdir)/pkgconfig
zshcompletiondir = $(datadir)/zsh/site-functions

dist_aclocal_DATA = integration/tdgen.m4
dist_bashcompletion_DATA = integration/completions/tdgen
dist_zshcompletion_DATA = integration/completions/_tdgen
pkgconfig_DATA = integration/tdgen.pc
cmakepackage_DATA = \
	integration/cmake/tdgen-config-version.cmake \
	integration/cmake/tdgen-config.cmake
dist_cmakepackage_DATA = \
	integration/cmake/tdgen-depfile.cmake \
	integration/cmake/tdgen-generate.cmake \
	integration/cmake/tdgen-placeholders.cmake

EXTRA_DIST += examples/backend examples/builds tests/integration tests/release
EXTRA_DIST += \
	debian/changelog \
	debian/control \
	debian/copyright \
	debian/examples \
	debian/rules \
	debian/source/format

# Automake leaves every folder behind. These are ours alone, and go if they are empty.
uninstall-hook:
	@for folder in "$(tdgentargetdir)" "$(tdgenrulesdir)" "$(tdgenamdgpudir)" "$(tdgenmachinesdir)" \
		"$(tdgenlibrarydir)" "$(tdlibrarydir)" "$(cmakepackagedir)" "$(docdir)"; \
		do rmdir "$(DESTDIR)$$folder" 2>/dev/null || :; done

installcheck-local:
	$(AM_TESTS_ENVIRONMENT) TDGEN="$(bindir)/tdgen$(EXEEXT)" TDGEN_LIBDIR="$(libdir)" \
		TDGEN_DATADIR="$(datadir)" $(LOG_COMPILER) $(srcdir)/tests/integration
