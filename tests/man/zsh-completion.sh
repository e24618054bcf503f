#!/bin/sh
# Zsh completes commands, options and their values.
. "$TOP_SRCDIR/tests/man/inputs/lib.sh"

need zsh
prepare_completion

zsh -f "$HERE/inputs/press-tab.zsh" "$TOP_SRCDIR/integration/completions" \
    'tdgen sho' 'tdgen --no-w' 'tdgen --max-recu' 'tdgen -I . diff --stri' 'tdgen --stri' 'tdgen fi' \
    'tdgen --gen-c=f' 'tdgen -o first.tx' 'tdgen --std l' 'tdgen --color=n' \
    'tdgen show --layout=s' >completed
same completed <<'END'
tdgen show
tdgen --no-warn-on-unused-template-args
tdgen --max-recursion=
tdgen -I . diff --strict
tdgen --stri
tdgen first.td
tdgen --gen-c=folder\ one/
tdgen -o first.txt
tdgen --std latest
tdgen --color=never
tdgen show --layout=svg
END
