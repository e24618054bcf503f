#!/bin/sh
# Grouping, the screenful, --all, colour and JSON.
. "$TOP_SRCDIR/tests/backends/diff/inputs/sides.sh"

need python3

flags() {
    echo "foreach b = [0, 1] in foreach i = 0...4 in def R#b#_#i { bits<8> Inst = { 0b00, $1, 0b0000 }; }"
}
old=$(flags '!eq(b, 0), !eq(b, 1)')
new=$(flags '!eq(b, 1), !eq(b, 0)')
sides 1 "$old" "$new"
same stdout <<END
Different: 10 changed, of 10 records

10 records changed: Inst{4} and Inst{5}
    Inst{5-4}: 0b10 -> 0b01  (in 5)
  R0_0  new.td:2
    Inst{5-4}: 0b01 -> 0b10  (in 5)
  R1_0  new.td:2
  ... and 8 more

--all shows everything.
END
sides 1 "$old" "$new" --all
equal "$(grep -c '^  R' stdout) $(grep -c '^    Inst' stdout)" '10 10'
lacks stdout more

escape=$(printf '\033')
lacks stdout "$escape"
sides 1 "$old" "$new" --color
contains stdout "${escape}[0;1;31m0b10"

# However many ways there are to differ, the report fits a screen and accounts for the rest.
many() {
    for i in $(seq 30); do
        echo "foreach j = 0...9 in def R${i}_#j { int f$i = !add(j, $1); }"
    done
}
sides 1 "$(many 0)" "$(many 1) def Fresh;"
fits_a_screen
contains stdout 'more groups (' 'By class' 'By file' 'Added: Fresh'
sides 1 "$(many 0)" "$(many 1) def Fresh;" --all
equal "$(grep -c '^  [RF]' stdout)" 301

printf '%s\n' 'multiclass M { def _x { int v = 1; } }' 'defm A : M;' >old.td
printf '%s\n' 'multiclass M { def _x { int v = 2; } }' 'defm A : M;' >new.td
run 1 tdgen diff old.td new.td
contains stdout 'A_x  new.td:1, from line 2'
run 1 tdgen diff old.td new.td --json -o report.json
python3 - <<'END'
import json

def side(file):
    places = [{"file": file, "line": 1, "column": 20}, {"file": file, "line": 2, "column": 10}]
    return {"record": "A_x", "locations": places}

summary = {"added": 0, "removed": 0, "changed": 1, "reshaped": 0}
edit = {"edit": "value", "field": "v", "path": "v", "old": "1", "new": "2"}
member = {"name": "A_x", "old": side("old.td"), "new": side("new.td"), "edits": [edit]}
group = {"kind": "changed", "noun": "record", "scope": None, "members": [member]}
records = {"compared": 1, "summary": summary, "groups": [group]}
report = json.load(open("report.json"))
assert report == {"different": True, "summary": summary, "records": records}, report
END

# Hostile names and strings stay text.
hostile=$(printf '\033[2J\\"\\n\377')
sides 1 "def \"a$hostile\" { string s = \"\"; }" "def \"a$hostile\" { string s = \"$hostile\"; }"
lacks stdout "$escape"
contains stdout 'a\x1B[2J"\n\xFF  new.td'
run 1 tdgen diff old.td new.td --json
python3 - <<'END'
import json

member = json.load(open("stdout", encoding="utf-8"))["records"]["groups"][0]["members"][0]
assert member["name"] == 'a\x1b[2J"\n\ufffd', member
END
