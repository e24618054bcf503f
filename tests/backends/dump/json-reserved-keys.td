// ARGS: --dump-json
// A def may be named like a member about the whole, and each key still stands once.
def "!instanceof";
def "!tablegen_json_version";
