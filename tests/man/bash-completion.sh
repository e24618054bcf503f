#!/bin/sh
# Bash completes every command and option, and their values.
. "$TOP_SRCDIR/tests/man/inputs/lib.sh"

need bash
prepare_completion

# offers WORD...: the completions of the last word. Bash makes a word of each `=`.
offers() {
    # shellcheck disable=SC2016 # bash expands these
    bash -c '. "$0"; COMP_WORDS=(tdgen "$@") COMP_CWORD=$#
             _tdgen tdgen "${COMP_WORDS[-1]#=}" "${COMP_WORDS[-2]}"
             printf "%s\n" "${COMPREPLY[@]%=}"' "$TOP_SRCDIR/integration/completions/tdgen" "$@" | sort
}

equal "$(offers -)" "$(help_options)"
for command in $(help_commands); do
    equal "$(offers "$command")" "$command"
    equal "$(offers -I . "$command" -)" "$(help_options "$command")"
done
equal "$(offers f)" "$(printf 'first.td\nfolder one')"
equal "$(offers -I f)" 'folder one'
equal "$(offers --gen-c = f)" 'folder one'
equal "$(offers -o first.tx)" first.txt
equal "$(offers --std =)" "$(printf '22\n23\nlatest')"
equal "$(offers -std l)" latest
equal "$(offers --color = n)" never
equal "$(offers --color fir)" first.td
equal "$(offers show --layout = s)" svg
equal "$(offers --prefix f)" ''
