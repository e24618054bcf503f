# `make fuzz` runs each target under libFuzzer; `make check` only replays their seeds.
FUZZ_CC = clang
FUZZ_SECONDS = 1200
FUZZ_ACTIONS = cli/actions.c cli/llvm_generators.c cli/options.c
FUZZ_REPLAY = tests/fuzz/replay.c tests/fuzz/target.c tests/fuzz/target.h

check_PROGRAMS += tests/fuzz/replay-backends tests/fuzz/replay-language
tests_fuzz_replay_backends_SOURCES = tests/fuzz/backends.c $(FUZZ_REPLAY) $(FUZZ_ACTIONS)
tests_fuzz_replay_backends_LDADD = libbackends.a liblang.la
tests_fuzz_replay_language_SOURCES = tests/fuzz/language.c $(FUZZ_REPLAY)
tests_fuzz_replay_language_LDADD = libbackends.a liblang.la
FUZZ_ENGINE_REPLAY = $(FUZZ_REPLAY) tests/fuzz/machine.c tests/fuzz/machine.h
check_PROGRAMS += tests/fuzz/replay-assembler tests/fuzz/replay-parser
tests_fuzz_replay_assembler_SOURCES = tests/fuzz/assembler.c $(FUZZ_ENGINE_REPLAY)
tests_fuzz_replay_assembler_LDADD = libbackends.a liblang.la
tests_fuzz_replay_parser_SOURCES = tests/fuzz/parser.c $(FUZZ_ENGINE_REPLAY)
tests_fuzz_replay_parser_LDADD = libbackends.a liblang.la
$(tests_fuzz_replay_assembler_OBJECTS) $(tests_fuzz_replay_parser_OBJECTS): backends/c/template_types.h
if HAVE_JANSSON
check_PROGRAMS += tests/fuzz/replay-server
tests_fuzz_replay_server_SOURCES = tests/fuzz/server.c $(FUZZ_REPLAY)
tests_fuzz_replay_server_LDADD = $(SERVER_PARTS) $(JANSSON_LIBS) $(LIBYAML_LIBS)
FUZZ_SERVER = fuzz-server
endif
TEST_FOLDERS += tests/fuzz

.PHONY: fuzz fuzz-assembler fuzz-backends fuzz-language fuzz-parser fuzz-server
fuzz: fuzz-language fuzz-backends fuzz-parser fuzz-assembler $(FUZZ_SERVER)
fuzz-assembler fuzz-backends fuzz-language fuzz-parser fuzz-server: tdgen$(EXEEXT)
	$(MAKE) -f $(srcdir)/tests/fuzz/libfuzzer.mk run-$(@:fuzz-%=%) srcdir='$(srcdir)' \
		CPPFLAGS='$(CPPFLAGS)' \
		FUZZ_CC='$(FUZZ_CC)' FUZZ_SECONDS='$(FUZZ_SECONDS)' \
		SOURCES='$(libparts_a_SOURCES) $(libbackends_a_SOURCES) $(FUZZ_ACTIONS)' \
		SERVER='$(libserver_a_SOURCES) $(libroots_a_SOURCES)' \
		SERVER_LIBS='$(JANSSON_LIBS) $(LIBYAML_LIBS)' \
		GENERATED='$(nodist_libbackends_a_SOURCES)'
