# make bench [ROWS='evaluate-* scale-defs'] [RUNS=5]
RUNS = 3
check_PROGRAMS += tests/bench/measure

.PHONY: bench
bench: $(noinst_PROGRAMS) tests/bench/measure$(EXEEXT)
	@set -f; CC='$(CC)' python3 -B $(srcdir)/tests/bench/main.py --runs $(RUNS) $(ROWS)

EXTRA_DIST += tests/bench
