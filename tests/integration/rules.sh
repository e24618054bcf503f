#!/bin/sh
# Each build system passes on --rules, knows the parser's header, and follows an edit of the rules.
. "$TOP_SRCDIR/tests/integration/inputs/lib.sh"

need autoreconf automake cmake make meson ninja
export CFLAGS="$CFLAGS -O0"

scratch=$PWD
cat >main.c <<'END'
#define PLAIN_IMPLEMENTATION
#include "plain_encoder.h"
#include "plain_parser.h"

#include <stdio.h>

int main(void)
{
    plain_config config;
    plain_inst inst;
    uint8_t bytes[PLAIN_MAX_SIZE];

    if (!plain_init_config(&config, "") ||
        plain_parse(&config, "copy2 -8, 0", 0, &inst, NULL) < 0 ||
        plain_encode(&config, &inst, bytes, sizeof bytes) < 0)
        return 1;
    printf("%02x\n", bytes[1]);
    return 0;
}
END

# enter_project NAME: starts a project with the sources that all share.
enter_project() {
    mkdir "$scratch/$1 project"
    cd "$scratch/$1 project"
    cat "$TOP_SRCDIR/tests/backends/target/inputs/unruled.td" >plain.td
    cp "$scratch/main.c" .
    write_rules 1
}

write_rules() {
    printf 'include "tdgen/Rules.td"\ndef : RuleFor<RuleSigned<8, %s>, operands = [Offset]>;\n' \
        "$1" >rules.td
}

# follows_rules PROGRAM COMMAND...
follows_rules() {
    program=$1
    shift
    run 0 "$@"
    equal "$("$program")" f8
    mark_time
    write_rules 4
    run 0 "$@"
    equal "$("$program")" fe
    run 0 "$@"
    lacks stdout --gen-c Generating
}

# asks_for_auto FILE SCRIPT COMMAND...: once sed has changed the file, the build wants installed rules.
asks_for_auto() {
    mark_time
    sed "$2" "$1" >changed
    cat changed >"$1"
    shift 2
    if "$@" >stdout 2>&1; then fail 'the build did not ask for the installed rules'; fi
    contains stdout "no rules are installed for the target 'Plain', only for AMDGPU"
}

enter_project cmake
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(plain C)
find_package(tdgen REQUIRED)
tdgen_generate(headers INPUT plain.td RULES rules.td)
add_executable(plain main.c)
target_link_libraries(plain PRIVATE headers)
END
run 0 cmake -G Ninja -B build
follows_rules build/plain cmake --build build
rm build/headers_tdgen_headers/plain_parser.h
run 0 cmake --build build
contains build/headers_tdgen_headers/plain_parser.h plain_parse
asks_for_auto CMakeLists.txt 's/rules.td/auto/' cmake --build build

# The other input has no Target, so it must not get the machine's rules.
enter_project autotools
cat "$TOP_SRCDIR/examples/builds/autotools/configure.ac" >configure.ac
cp "$TOP_SRCDIR/examples/builds/autotools/"*.td .
cat >Makefile.am <<'END'
bin_PROGRAMS = plain
plain_SOURCES = main.c
TDGEN_INPUTS = planets.td plain.td
TDGEN_OUTPUTS = planets_tables.h plain_instrs.h plain_encoder.h plain_printer.h plain_decoder.h
plain_TDGENFLAGS = --rules=$(srcdir)/rules.td
BUILT_SOURCES = $(TDGEN_OUTPUTS)
@TDGEN_RULES@
END
run 0 autoreconf -i
mkdir build
(cd build && run 0 ../configure)
follows_rules build/plain make -C build
[ -e build/plain_parser.h ] || fail 'there is no parser'
run 0 make -C build clean
[ ! -e build/plain_parser.h ] || fail 'a header that the project does not list was left behind'
asks_for_auto Makefile.am 's/--rules=.*/--rules=auto/' make -C build

enter_project meson
cat >meson.build <<'END'
project('plain', 'c')
headers = custom_target(
  'headers',
  input: ['plain.td', 'rules.td'],
  output: ['plain_instrs.h', 'plain_encoder.h', 'plain_printer.h', 'plain_decoder.h', 'plain_parser.h'],
  depfile: 'plain.d',
  command: [find_program('tdgen'), '@INPUT0@', '--rules=@INPUT1@', '--gen-c=@OUTDIR@',
            '--write-if-changed', '-d', '@DEPFILE@'],
)
executable('plain', 'main.c', headers)
END
run 0 meson setup build
follows_rules build/plain ninja -C build

# A list of outputs that lacks the parser's header does no harm.
mark_time
sed "s/, 'plain_parser.h'//" meson.build >changed
cat changed >meson.build
write_rules 1
follows_rules build/plain ninja -C build
asks_for_auto meson.build 's/@INPUT1@/auto/' ninja -C build

enter_project make
sed -e 's,planets_tables.h,plain_instrs.h generated/plain_encoder.h generated/plain_parser.h,' \
    -e 's/planets/plain/g; s/plain.td --gen-c/--rules=rules.td &/' \
    "$TOP_SRCDIR/examples/builds/make/Makefile" >Makefile
follows_rules ./plain make
touch plain.td
asks_for_auto Makefile 's/=rules.td/=auto/' make
