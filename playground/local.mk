# The playground, which only `make playground` builds: see docs/playground.md.
playground_module_sources = $(libparts_a_SOURCES) $(libbackends_a_SOURCES) \
	$(nodist_libbackends_a_SOURCES) $(libroots_a_SOURCES) $(tdgen_SOURCES) \
	playground/module/server.c playground/module/system.c

.PHONY: playground playground-module
playground: playground-module $(srcdir)/playground/node_modules/.package-lock.json
	cd $(srcdir)/playground && npm run -s build

# The program's own build makes the scanner, the parser and the other generated sources.
playground-module: $(BUILT_SOURCES) tdgen$(EXEEXT)
	@$(MAKE) -r -f $(srcdir)/playground/module/module.mk srcdir=$(srcdir) HOST_CPP='$(CC) $(CPPFLAGS)' \
		SOURCES="$(playground_module_sources) `cd $(srcdir) && echo lsp/*/*.c`"

$(srcdir)/playground/node_modules/.package-lock.json: $(srcdir)/playground/package-lock.json
	cd $(srcdir)/playground && npm ci --ignore-scripts --no-audit --no-fund

EXTRA_DIST += \
	playground/.npmrc \
	playground/eslint.config.js \
	playground/module \
	playground/package-lock.json \
	playground/package.json \
	playground/src \
	playground/tests \
	playground/tools \
	playground/tsconfig.json
