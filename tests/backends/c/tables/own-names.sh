#!/bin/sh
# A table keeps a name that the headers came to use only after the first release.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >names.td <<'END'
include "tdgen/Target.td"
include "tdgen/Tables.td"
def Toy : Target;
class valid;
def NOP : Instruction, valid {
  bits<8> Inst = 7;
  let AsmString = "nop";
  let OutOperandList = (outs);
  let InOperandList = (ins);
}

class parser<int key> { bits<8> Key = key; }
def FIELD : parser<3>;
def rules : GenericTable {
  let FilterClass = "parser";
  let Fields = ["Key"];
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "parse";
}
def RULE : GenericEnum { let FilterClass = "parser"; }
def encode : SearchIndex { let Table = rules; let Key = ["Key"]; }
END
for part in encoder printer decoder parser; do
    tdgen --gen-c-$part names.td -o toy_$part.h
done
tdgen --gen-c-instrs --formats=valid names.td -o toy_instrs.h
run 0 tdgen --gen-c-tables names.td -o toy_tables.h
equal "$(grep -c warning: stderr)" 1
contains stderr "the C name 'toy_encode' is taken, so this becomes 'toy_encode_2'"

cat >main.c <<'END'
#define TOY_IMPLEMENTATION
#include "toy_decoder.h"
#include "toy_parser.h"
#include "toy_tables.h"

int main(void)
{
    const toy_parser *row = toy_parse(3);
    toy_inst inst;
    return !(row == &toy_rules[0] && TOY_RULE_FIELD == 0 && toy_is_valid(TOY_OP_NOP) &&
             toy_parse_(NULL, "nop", 0, &inst, NULL) == 0 && inst.opcode == TOY_OP_NOP);
}
END
build_program main main.c
./main
