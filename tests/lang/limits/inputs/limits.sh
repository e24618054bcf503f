# shellcheck shell=sh
# Helpers for inputs that would take all memory or time if nothing stopped them.

ADDRESS_SPACE=4000000

# Runs tdgen in a bounded address space. The bound on processor time only keeps a hang from
# stalling the suite.
# shellcheck disable=SC3045 # dash, bash and busybox all have these options
confined() (
    sanitized || ulimit -v "$ADDRESS_SPACE"
    ulimit -t 300
    tdgen "$@"
)

# passes_limit FLAG [OPTION...]: input.td gets a short report of one located error with the flag.
passes_limit() {
    flag=$1
    shift
    echo "expecting $flag from: $(head -c 200 input.td)"
    run 1 confined --null-backend "$@" input.td
    equal "$(grep -c '^[a-z]*\.td:[0-9]*:[0-9]*: error: ' stderr)" 1
    contains stderr "$flag"
    [ "$(wc -c <stderr)" -lt 20000 ] || fail "the report is too long to read"
}

# runaway FLAG PROGRAM [OPTION...]
runaway() {
    printf '%s\n' "$2" >input.td
    flag=$1
    shift 2
    passes_limit "$flag" "$@"
}
