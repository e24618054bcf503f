#!/bin/sh
# Names and strings that mean something to a C compiler stay names and strings.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >odd.td <<'END'
include "tdgen/Tables.td"
class Word<string name> { string Name = name; }
def : Word<"a-b">;
def : Word<"a.b">;
def : Word<"a_b">;
def : Word<"*/ x\n#error ??/">;
def "Words */ /* ??/" : GenericEnum { let FilterClass = "Word"; let NameField = "Name"; }
def W : GenericEnum { let FilterClass = "Word"; let NameField = "Name"; }

class Row<bits<4> id, string text> {
  bits<4> low = id;
  string char = text;
  bit new = true;
  bit NULL = true;
  bit uint8_t = true;
  bit __LINE__ = true;
  bit 1st = true;
  bit ODD_T_COUNT = true;
}
def : Row<0, "\"); abort(); /* \\ \t\n ??/ ??! ???">;
def : Row<1, [{ } ; int evil; { }]>;
def : Row<2, !interleave(!listsplat("0123456'\"\\", 500), "")>;
def T : GenericTable {
  let FilterClass = "Row";
  let CppTypeName = "ns::Row<int>";
  let Fields = ["low", "char", "new", "NULL", "uint8_t", "__LINE__", "1st", "ODD_T_COUNT"];
}
def find : SearchIndex { let Table = T; let Key = ["low", "char", "new"]; }
END
printf 'def : Row<3, [{\0331\0007\303\251}]>;\n' >>odd.td

cat >main.c <<'END'
#define ODD_IMPLEMENTATION
#include "odd_tables.h"
#undef NDEBUG
#include <assert.h>
#include <string.h>

int main(void)
{
    const odd_ns__Row_int_ *row = odd_T;
    assert(ODD_W_a_b == 1 && ODD_W_a_b_2 == 2 && ODD_W_a_b_3 == 3);
    assert(row->new_ && row->NULL_ && row->uint8_t_ && row->__LINE___ && row->_1st);
    assert(row->ODD_T_COUNT_2);
    assert(!strcmp(row[0].char_, "\"); abort(); /* \\ \t\n ?\?/ ?\?! ?\?\?"));
    assert(!strcmp(row[1].char_, " } ; int evil; { "));
    assert(strlen(row[2].char_) == 5000 && !strcmp(row[2].char_ + 4990, "0123456'\"\\"));
    assert(!memcmp(row[3].char_, "\0331\0007\303\251", 7));
    for (int i = 0; i < ODD_T_COUNT; i++)
        assert(odd_find(row[i].low, row[i].char_, true) == &row[i]);
    return 0;
}
END

run 0 tdgen --gen-c=. odd.td
contains stderr \
    "odd.td:4:1: warning: the C name 'ODD_W_a_b' is taken, so this becomes 'ODD_W_a_b_2'" \
    "odd.td:3:1: note: 'ODD_W_a_b' stands for this"
check_header odd_tables.h -DODD_IMPLEMENTATION
build_program main main.c
./main
equal "$(LC_ALL=C tr -d ' -~\n' <odd_tables.h | wc -c | tr -d ' ')" 0
