// ARGS: --gen-c-printer
include "inputs/toy.td"
class Bad<string text> : Op<text, (ins Regs:$source)>;
def B1 : Bad<"x $sorce">;     // ERROR @: not an operand; did you mean 'source'?
def B2 : Bad<"x ${source">;   // ERROR @: needs a '}'
def B3 : Bad<"x ${source:}">; // ERROR @: needs a modifier's name
def B4 : Bad<"x $ 1">;        // ERROR @: has a '$' without a name
def B5 : Bad<"x {a|b">;       // ERROR @: never closes a '{'
def B6 : Bad<"x \\q">;        // ERROR @: unknown escape '\q'
def B7 : Bad<"x \\">;         // ERROR @: unknown escape
