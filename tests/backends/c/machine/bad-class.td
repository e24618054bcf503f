// ARGS: --gen-c-instrs
include "inputs/base.td"

def Stray; // ERROR @: 'Stray' is in a set of registers, but is not a Register
def Mixed : RegisterClass<"Toy", [i32], 32, (add R1, Stray)>;
