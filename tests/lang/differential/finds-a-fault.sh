#!/bin/sh
# A planted fault is noticed, and the program that shows it is cut down to a few lines.
. "$TOP_SRCDIR/tests/harness/lib.sh"

need python3
if sanitized; then
    skip "a sanitized oracle cannot start in the address space that oracles get"
fi
cat >faulty <<'END'
#!/bin/sh
sed 's/!sub(/!add(/' | "$TDGEN" "$@"
END
chmod +x faulty
cat >program.td <<'END'
class Unrelated<int n> {
  int Twice = !mul(n, 2);
}
def Other : Unrelated<4>;
def Culprit {
  string Text = "kept";
  int Value = !mul(3, !sub(9, 2));
}
END
run 1 python3 "$HERE/run" --tdgen ./faulty --oracle "$TDGEN" --reduce program.td
contains stdout '--print-records differs' '!sub(9, 2)'
lacks stdout Unrelated kept '!mul'
