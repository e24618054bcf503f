# Builds the fuzz targets in fuzz/, apart from the ordinary objects, and runs them. `make fuzz` calls
# this with srcdir, CPPFLAGS, SOURCES, GENERATED, SERVER, SERVER_LIBS, FUZZ_CC and FUZZ_SECONDS.
# It needs GNU make.

VPATH = $(srcdir)
export TOP_SRCDIR = $(srcdir)
FLAGS = -std=c11 -include config.h -I. -Ilang -I$(srcdir) -I$(srcdir)/lang $(CPPFLAGS) \
	-DTDGEN_LIBRARY_DIR='"$(srcdir)/td"'
SANITIZE = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
C_SOURCES = $(filter %.c,$(patsubst %.y,%.c,$(SOURCES:.l=.c)) $(GENERATED)) tests/fuzz/target.c
OBJECTS = $(C_SOURCES:%.c=fuzz/objects/%.o)
SERVER_OBJECTS = $(patsubst %.c,fuzz/objects/%.o,$(filter %.c,$(SERVER)))

.SUFFIXES:
.SECONDARY:

# Tracing comparisons is slow, and the list of words serves the same end.
fuzz/objects/%.o: %.c
	@mkdir -p $(@D)
	$(FUZZ_CC) $(FLAGS) $(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp \
		-MMD -MP -c -o $@ $<

# The engine's large local variables would be marked and unmarked on every call.
fuzz/objects/backends/engine/engine.o: SANITIZE += -fno-sanitize-address-use-after-scope

fuzz/language-fuzzer: $(filter $(addprefix fuzz/objects/,lang/% backends/support/% tests/%),$(OBJECTS))
fuzz/backends-fuzzer: $(OBJECTS)
fuzz/assembler-fuzzer fuzz/parser-fuzzer: $(OBJECTS) fuzz/objects/tests/fuzz/machine.o
fuzz/server-fuzzer: $(OBJECTS) $(SERVER_OBJECTS)
fuzz/server-fuzzer: LIBS = $(SERVER_LIBS)
fuzz/%-fuzzer: fuzz/objects/tests/fuzz/%.o
	$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer -pthread -o $@ $^ $(LIBS)

# The words of the language and of the library, for the fuzzer to insert.
fuzz/words: docs/operators.md docs/language.md docs/assembler.md
	@mkdir -p $(@D)
	{ grep -ohE '![a-z]+[(<]|#[a-z]+ |`[.a-z0-9]+`' $^ | tr -d '`'; \
	  sed 's|//.*||' $(srcdir)/td/tdgen/*.td $(srcdir)/td/tdgen/*/*.td | grep -oE '[A-Za-z_]{3,}'; \
	} | sort -u | sed 's/.*/"&"/' >$@

run-%: fuzz/%-fuzzer fuzz/words
	sh $(srcdir)/tests/fuzz/gather-seeds $* fuzz/$*-corpus
	$< -dict=fuzz/words -max_len=6000 -timeout=20 -max_total_time=$(FUZZ_SECONDS) \
		-artifact_prefix=fuzz/$*- -print_final_stats=1 fuzz/$*-corpus

-include $(OBJECTS:.o=.d) $(SERVER_OBJECTS:.o=.d) $(wildcard fuzz/objects/tests/fuzz/*.d)
