# Holds one run of a .td case to the expectations in its comments; see tests/README.md.
# Takes the variables name, stem, status and scratch, the folder that holds stdout and stderr.

function complain(message) {
    print message
    failed = 1
}

function exists(path,    line, result) {
    result = (getline line < path) >= 0
    close(path)
    return result
}

function holds(line, text) {
    return text == "" || index(line, text) > 0
}

# How a diagnostic at the place starts.
function place_prefix(place, line_number) {
    if (place == "-")
        return "tdgen:"
    sub(/^@$/, line_number, place)
    sub(/^@/, line_number ":", place)
    return (place ~ /^[0-9:]+$/ ? name ":" : "") place ":"
}

# Reads "ERROR 3:5: text" and the like.
function expect_diagnostic(comment, line_number,    words, place) {
    split(comment, words, " ")
    place = words[2]
    sub(/:$/, "", place)
    sub(/^[A-Z]+ +[^ ]+ */, "", comment)
    diagnostics++
    severities[diagnostics] = ": " tolower(words[1]) ": "
    places[diagnostics] = place_prefix(place, line_number)
    messages[diagnostics] = comment
    if (words[1] == "ERROR" && wanted_status == "")
        wanted_status = 1
}

function read_case(    line, line_number) {
    while ((getline line < name) > 0) {
        line_number++
        sub(/\r$/, "", line)
        if (match(line, /\/\/ OUT: /))
            wanted[++wanted_count] = substr(line, RSTART + RLENGTH)
        else if (match(line, /\/\/ NOT: /))
            unwanted[++unwanted_count] = substr(line, RSTART + RLENGTH)
        else if (match(line, /\/\/ STATUS: /))
            wanted_status = substr(line, RSTART + RLENGTH)
        else if (match(line, /\/\/ (ERROR|WARNING|NOTE) /))
            expect_diagnostic(substr(line, RSTART + 3), line_number)
        else if (line ~ /^([^\/]*[^A-Za-z0-9_\/])?assert[ \t]/)
            asserts = 1
    }
}

function check_output(path,    line, next_wanted, i) {
    next_wanted = 1
    while ((getline line < path) > 0) {
        if (next_wanted <= wanted_count && holds(line, wanted[next_wanted]))
            next_wanted++
        for (i = 1; i <= unwanted_count; i++)
            if (holds(line, unwanted[i]))
                complain("unwanted output: " line)
    }
    close(path)
    if (next_wanted <= wanted_count) {
        complain("missing output: " wanted[next_wanted])
        show("standard output", path)
    }
}

function is_diagnostic(line, i,    at) {
    at = index(line, severities[i])
    return index(line, places[i]) == 1 && at && holds(substr(line, at), messages[i])
}

function check_diagnostics(path, exact,    line, i) {
    i = 1
    while ((getline line < path) > 0) {
        if (i <= diagnostics && is_diagnostic(line, i))
            i++
        else if (line ~ /^(tdgen|[^ ]+:[0-9]+:[0-9]+): (error|warning): / && !exact)
            complain("unexpected: " line)
        if (exact && line ~ /: error: / && wanted_status == "")
            wanted_status = 1
    }
    close(path)
    if (i <= diagnostics)
        complain("missing: " places[i] substr(severities[i], 2) messages[i])
}

function show(title, path,    line, count) {
    print title ":"
    while (count++ < 60 && (getline line < path) > 0)
        print "  " line
    close(path)
}

BEGIN {
    read_case()
    exact_errors = exists(stem ".err")
    if (!(wanted_count || unwanted_count || diagnostics || asserts || exact_errors || exists(stem ".out")))
        complain("the case expects nothing")
    check_output(scratch "/stdout")
    check_diagnostics(scratch "/stderr", exact_errors)
    if (status != wanted_status + 0)
        complain("exit status " status ", expected " (wanted_status + 0))
    if (failed)
        show("standard error", scratch "/stderr")
    exit failed
}
