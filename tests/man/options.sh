#!/bin/sh
# tdgen(1) and --help list the same commands, and the same options for each.
. "$TOP_SRCDIR/tests/man/inputs/lib.sh"

page=$TOP_SRCDIR/man/tdgen.1

# page_options HEADING: the options that head a paragraph under that heading, or are common to all.
page_options() {
    awk -v wanted="$1" '
        /^\.SH |^\.SS tdgen / { heading = substr($0, 5) }
        after_tp && (heading == wanted || heading == "COMMON OPTIONS" ||
                     (heading == "FINDING THE ROOT" && wanted != "ACTIONS")) {
            gsub(/\\-/, "-")
            for (i = 2; i <= NF; i++) if (match($i, /^-[-A-Za-z0-9]+/)) print substr($i, 1, RLENGTH)
        }
        { after_tp = $0 == ".TP" }' "$page" | sort
}

help_commands >commands
contains commands diff
sed -n 's/^\.SS tdgen //p' "$page" | same commands

help_options >options
contains options --gen-c -I
page_options ACTIONS | same options
while read -r command; do
    help_options "$command" >"$command.options"
    page_options "tdgen $command" | same "$command.options"
    contains "$page" "\\fBtdgen $command\\fP"
done <commands
