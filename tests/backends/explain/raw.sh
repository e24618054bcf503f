#!/bin/sh
# eval --raw writes a file of one's own, with the help of tdgen/Text.td.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# gives TEXT EXPRESSION
gives() {
    run 0 tdgen eval --raw "include \"tdgen/Text.td\" $2.Text"
    printf '%s' "$1" | same stdout
}

gives 0 'TdgenHex<0>'
gives 00ff 'TdgenHex<255, 4>'
gives 10203 'TdgenHex<0x10203, 2>'
gives fffffffffffffffe 'TdgenHex<-2>'
gives 5 'TdgenHex<0b0101>'
gives '..ab' 'TdgenPadLeft<"ab", 4, ".">'
gives 'ab  ' 'TdgenPadRight<"ab", 4>'
gives abc 'TdgenPadRight<"abc", -1>'
gives '' 'TdgenLines<[]>'

cat >text.td <<'END'
include "tdgen/Text.td"
include "part.td"
defvar Source = TdgenLines<["#include <stdio.h>",
  "int main(void) { return fputs(" # TdgenCString<Odd>.Text # ", stdout) < 0; }"]>.Text;
END
cat >part.td <<'END'
defvar Odd = "\"a\\n\"\t???/ ??) %s é\n";
END
run 0 tdgen eval --raw Source text.td -o main.c -d main.d
contains main.d 'main.c: ' tdgen/Text.td part.td
build_program main main.c
./main >printed
tdgen eval --raw Odd part.td | same printed

touch -t 200001010000 main.c
run 0 tdgen eval --raw Source text.td -o main.c --write-if-changed
equal "$(find main.c -mtime +1)" main.c
run 1 tdgen eval --raw '[Source]' text.td -o main.c
contains stderr '--raw needs a string'
equal "$(find main.c -mtime +1)" main.c
run 1 tdgen eval --raw Source text.td -o out -d part.td
contains stderr 'would replace the input'
run 2 tdgen eval --raw Source text.td -d main.d
run 2 tdgen eval --raw --json Source text.td

# A build reads only what it names.
mkdir .git
echo 'defvar Needs = Source;' >needy.td
echo 'include "needy.td"' >>text.td
run 0 tdgen eval --raw Needs needy.td
run 1 tdgen eval --raw Needs needy.td -o out
