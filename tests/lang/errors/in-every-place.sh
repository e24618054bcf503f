#!/bin/sh
# An operator that fails gives one located error, inside a record or outside any.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# fails VALUE TEXT: the error holds the text wherever the value stands.
fails() {
    for statement in \
        "defvar v = $1;" \
        "dump !repr($1);" \
        "assert !size(!repr($1)), \"\";" \
        "foreach i = [!repr($1)] in def X;" \
        "if !size(!repr($1)) then def X;" \
        "let Text = !repr($1) in def X : Holder;" \
        "def X { string S = !repr($1); }" \
        "def X : Holder<!repr($1)>;"; do
        printf '%s\n' 'class Holder<string s = ""> { string Text = s; } class Reg; def a; def b;' \
            "$statement" >case.td
        run 1 tdgen case.td
        grep ': error: ' stderr >errors
        case $(($(wc -l <errors))):$(cat errors) in
        1:case.td:2:*"$2"*) ;;
        *) fail "$statement: expected one error with '$2' on line 2, got: $(cat stderr)" ;;
        esac
    done
}

fails '!div(1, 0)' zero
fails '!div(-9223372036854775808, -1)' 'does not fit'
fails '!logtwo(0)' logtwo
fails '!shl(1, 64)' 64
fails '!sra(1, -1)' -1
fails '!srl(1, 1000)' 1000
fails '!cond(false: 1)' true
fails '!subst("", "x", "ab")' empty
fails '!substr("abc", 4)' 4
fails '!substr("abc", 0, -1)' -1
fails '!find("abc", "a", 4)' 4
fails '!match("a", "(")' '('
fails '!instances<Reg>("[")' '['
fails '!head([]<int>)' empty
fails '!tail([]<int>)' empty
fails '!listsplat(0, -1)' -1
fails '!range(0, 4, 0)' step
fails '!cast<Reg>("a")' Reg
fails '!con((a), (b))' operator
fails '!getdagop<Reg>((a))' Reg
fails '!getdagarg<int>((a 1), 3)' 3
fails '!getdagarg<int>((a 1), "absent")' absent
fails '!getdagname((a 1), 3)' 3
fails '!setdagarg((a 1), 3, 0)' 3
fails '!setdagname((a 1), "absent", "x")' absent
