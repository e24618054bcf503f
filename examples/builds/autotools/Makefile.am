bin_PROGRAMS = planets
planets_SOURCES = main.c

TDGEN_INPUTS = planets.td
TDGEN_OUTPUTS = planets_tables.h
BUILT_SOURCES = $(TDGEN_OUTPUTS)
EXTRA_DIST = $(TDGEN_INPUTS) bodies.td

@TDGEN_RULES@
