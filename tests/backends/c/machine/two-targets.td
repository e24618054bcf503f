// ARGS: --gen-c-instrs
include "inputs/base.td"

def Zed : Target; // ERROR @: there is more than one Target
