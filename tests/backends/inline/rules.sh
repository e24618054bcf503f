#!/bin/sh
# Each kind of rule is either followed, or left out with a warning.
. "$TOP_SRCDIR/tests/backends/inline/inputs/lib.sh"

unset CLANG_TIDY
inputs=$TOP_SRCDIR/tests/backends/c/rules/inputs

agrees big big 2000 "$inputs/numbers.td"
contains t_inline.h t_emit_FALLING t_emit_U64 t_emit_WIDE t_emit_SOURCES
contains stderr "warning: 'HOLDS' gets no inline code, since its operand '\$a' has a code that depends"
lacks t_inline.h t_emit_HOLDS
check_header t_inline.h

agrees big little 2000 "$inputs/choices.td"
contains t_inline.h t_emit_EITHER t_emit_SHADOWED t_emit_WAYS
agrees big,-wide little 2000 "$inputs/groups.td"
contains t_inline.h t_emit_FIELDS t_get_PACKED_a_1
agrees big big 2000 "$inputs/machine.td"
contains t_inline.h 'T_HW_ACC t_named_hw_reg(11u'
agrees big big 2000 "$inputs/struct.td"

# Without rules, and with hooks.
agrees big little 500 "$TOP_SRCDIR/tests/backends/c/machine/inputs/toy.td"
