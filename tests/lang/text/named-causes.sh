#!/bin/sh
# Text that only looks right gets one error, which names the cause.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# explains PLACE CAUSE FORMAT: of the file that printf makes of the format.
explains() {
    # shellcheck disable=SC2059 # the format spells the bytes
    printf "$3" >input.td
    run 1 tdgen input.td
    grep ': error: ' stderr >errors
    equal "$(grep -c . errors)" 1
    contains errors "input.td:$1:" "$2"
}

explains 1 UTF-16 '\377\376d\0e\0f\0 \0X\0;\0'
explains 1 UTF-16 '\376\377\0d\0e\0f\0 \0X\0;'
explains 1 UTF-16 'd\0e\0f\0 \0X\0;\0'
explains 1:4 'non-breaking space' 'def\302\240X;\n'
explains 1:12 curly 'defvar s = \342\200\234text\342\200\235;\n'
explains 1:12 curly 'defvar s = \342\200\230text\342\200\231;\n'
explains 1:1 'terminal escape' '\033[1mdef X;\n'
explains 2:1 conflict 'def A;\n<<<<<<< ours\ndef B;\n=======\ndef C;\n>>>>>>> theirs\n'
explains 2:1 conflict 'def A {\r\n<<<<<<< ours\r\n}\r\n'
explains 3:9 Missing 'def A;\r\rdef B : Missing;\r'
explains 3:9 Missing 'def A;\r\n\r\ndef B : Missing;\r\n'
explains 1:9 Missing '\357\273\277def B : Missing;\n'
