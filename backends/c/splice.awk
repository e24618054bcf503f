# Usage: awk -f splice.awk TEMPLATE... FILE.in
# Prints FILE.in with each line `//@ FILE.NAME` replaced by that section of the templates, so that
# tdgen can compile the text that it writes. Each struct is followed by a macro NAME_COLUMNS, which
# lists its members for rows.h.

function fail(message) {
    print FILENAME ":" FNR ": " message | "cat >&2"
    exit 1
}

function note_columns(line,    words, count, i, type) {
    sub(/ *\/\*.*/, "", line)
    if (line ~ /^    [a-z][a-z0-9_ *,]+,$/)
        fail("a member must end on its line")
    if (line !~ /^    [a-z0-9_ *,]+;$/)
        return
    sub(/const char \*/, "text ", line)
    count = split(line, words, /[ ,;]+/)
    for (i = 3; i < count; i++)
        columns = columns " \\\n    C_COLUMN(" struct ", " words[2] ", " words[i] "),"
}

FNR == 1 {
    file = FILENAME
    sub(/.*\//, "", file)
    sub(/\.h$/, "", file)
    section = ""
}

FILENAME ~ /\.in$/ {
    if ($1 != "//@") {
        print
    } else if ($2 in text) {
        printf "%s%s", text[$2], macros[$2]
    } else {
        fail("no template has the section " $2)
    }
    next
}

$1 == "//@" {
    section = file "." $2
    text[section] = "#line " (FNR + 1) " \"" FILENAME "\"\n"
    next
}

{ text[section] = text[section] $0 "\n" }

/^typedef struct [a-z_]+ [{]$/ {
    struct = $3
    columns = ""
    next
}

/^[}]/ && struct {
    macros[section] = macros[section] "#define " struct "_COLUMNS" columns "\n"
    struct = ""
}

struct { note_columns($0) }
