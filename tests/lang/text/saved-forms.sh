#!/bin/sh
# However an editor saved a file, the records are those of the clean one.
. "$TOP_SRCDIR/tests/harness/lib.sh"

clean=$HERE/inputs/sample.td
run 0 tdgen "$clean"
contains stdout 'Größe 大' 'def Last'
mv stdout expected

# gives_the_same: the file on standard input does, both as the main file and included.
gives_the_same() {
    cat >saved.td
    ! cmp -s saved.td "$clean" || fail "this form is no different"
    echo 'include "saved.td"' >main.td
    for file in saved.td main.td; do
        run 0 tdgen "$file"
        same stdout <expected
    done
}

{ printf '\357\273\277' && cat "$clean"; } | gives_the_same
awk '{ printf "%s\r\n", $0 }' "$clean" | gives_the_same
awk '{ printf "%s%s", $0, NR % 2 ? "\r\n" : "\n" }' "$clean" | gives_the_same
tr '\n' '\r' <"$clean" | gives_the_same
printf '%s' "$(cat "$clean")" | gives_the_same
printf '%s // no line end' "$(cat "$clean")" | gives_the_same
awk '{ sub(/^  /, "\t"); sub(/ SAMPLE/, "\tSAMPLE"); print }' "$clean" | gives_the_same
awk '{ print (/^$/ ? "\f" : $0) }' "$clean" | gives_the_same
awk '{ print $0 (/^#|^def/ ? " \t" : "") }' "$clean" | gives_the_same

mkdir 'dossier é'
cp "$clean" 'dossier é/表.td'
echo 'include "表.td"' >main.td
run 0 env LC_ALL=tr_TR.UTF-8 TZ=Asia/Tokyo "$TDGEN" -I 'dossier é' main.td
same stdout <expected
