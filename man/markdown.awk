# Copies a man page, putting a page of Markdown in place of each line
#     .\" include FILE HEADING-MACRO SUBHEADING-MACRO
# It knows as much Markdown as docs/ uses: headings, paragraphs, code, tables and lists.

function replace_all(text, from, to,    done, at) {
    for (done = ""; (at = index(text, from)); text = substr(text, at + length(from)))
        done = done substr(text, 1, at - 1) to
    return done text
}

function escaped(text) {
    return replace_all(replace_all(text, "\\", "\\e"), "\t", "    ")
}

# Code must come out as it would be typed.
function code(text) {
    text = replace_all(replace_all(escaped(text), "-", "\\-"), "'", "\\(aq")
    return replace_all(replace_all(text, "^", "\\(ha"), "~", "\\(ti")
}

function prose(text) {
    text = escaped(text)
    while (match(text, /\*+[^* ][^*]*\*+/))
        text = substr(text, 1, RSTART - 1) "\\fI" \
            replace_all(substr(text, RSTART, RLENGTH), "*", "") "\\fP" substr(text, RSTART + RLENGTH)
    return text
}

# A link keeps its words, and names its page unless that page is part of this one.
function without_links(text,    link, at, page) {
    while (match(text, /\[[^][]+\]\([a-z-]*(\.md)?(#[a-z-]+)?\)/)) {
        link = substr(text, RSTART, RLENGTH)
        at = index(link, "](")
        page = substr(link, at + 2)
        sub(/[#)].*/, "", page)
        page = page == "" || ("docs/" page) in included ? "" : " (" page ")"
        text = substr(text, 1, RSTART - 1) substr(link, 2, at - 2) page substr(text, RSTART + RLENGTH)
    }
    return text
}

function styled(text,    parts, count, i, done) {
    count = split(without_links(text), parts, "`")
    for (i = 1; i <= count; i++)
        done = done (i % 2 ? prose(parts[i]) : "\\fB" code(parts[i]) "\\fP")
    return done
}

# Prints text that no formatter will take for a request.
function put(text) {
    print "\\&" text
}

function start_block(kind) {
    if (block == "code") print ".EE\n.RE"
    if (block != "heading" && (kind == "code" || kind == "paragraph")) print ".PP"
    if (kind == "code") print ".RS 4\n.EX"
    block = kind
}

# A row becomes a tagged paragraph. Past two columns, each cell is labelled with its heading.
function table_row(line,    cells, count, i) {
    count = split(replace_all(substr(line, 3, length(line) - 4), "\\|", SUBSEP), cells, / \| /)
    if (block != "table") {
        start_block("table")
        for (i = 1; i <= count; i++) headings[i] = cells[i]
        return
    }
    for (i = 1; i <= count; i++) cells[i] = styled(replace_all(cells[i], SUBSEP, "|"))
    print ".TP"
    put((count > 2 ? styled(headings[1]) ": " : "") cells[1])
    for (i = 2; i <= count; i++) {
        if (i > 2) print ".br"
        put((count > 2 ? styled(headings[i]) ": " : "") cells[i])
    }
}

function heading(line, macro) {
    start_block("heading")
    sub(/^#+ /, "", line)
    print macro " \"" code(macro == ".SH" ? toupper(line) : line) "\""
}

function convert(line, heading_macro, subheading_macro) {
    if (line ~ /^```/) {
        fenced = !fenced
        start_block(fenced ? "code" : "")
    } else if (fenced) {
        put(code(line))
    } else if (line == "") {
        if (block != "heading") start_block("")
    } else if (line ~ /^(# |<!--|\|-)/) {
        return
    } else if (line ~ /^##/) {
        heading(line, line ~ /^###/ ? subheading_macro : heading_macro)
    } else if (line ~ /^\|/) {
        table_row(line)
    } else if (line ~ /^    / && block != "item") {
        if (block != "code") start_block("code")
        put(code(substr(line, 5)))
    } else if (match(line, /^(-|[0-9]+\.) /)) {
        start_block("item")
        print ".IP " (line ~ /^-/ ? "\\(bu" : substr(line, 1, RLENGTH - 1)) " 4"
        put(styled(substr(line, RLENGTH + 1)))
    } else {
        if (block != "paragraph" && block != "item") start_block("paragraph")
        sub(/^ +/, "", line)
        put(styled(line))
    }
}

function include_page(file, heading_macro, subheading_macro,    line, status) {
    block = "heading"
    while ((status = getline line < (srcdir "/" file)) > 0)
        convert(line, heading_macro, subheading_macro)
    start_block("")
    if (status < 0) {
        print "cannot read " file | "cat >&2"
        exit 1
    }
}

{ lines[NR] = $0 }
$2 == "include" && /^\.\\"/ { included[$3] = 1 }

END {
    for (n = 1; n <= NR; n++) {
        split(lines[n], words, " ")
        if (lines[n] ~ /^\.\\" include /) include_page(words[3], words[4], words[5])
        else print lines[n]
    }
}
