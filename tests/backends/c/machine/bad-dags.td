// ARGS: --gen-c-encoder
include "inputs/base.td"

class Dag<dag inst> : Op<(outs GPR:$rd), (ins), "op", 0> { dag Inst = inst; }

def A : Dag<(add 0b0)>; // ERROR @: is neither bits nor ascend, descend, operand or slice
def B : Dag<(ascend 3)>; // ERROR @: 3 in an encoding is neither bits
def D : Dag<(operand "rd", 4)>; // ERROR @: needs an operand's name
def E : Dag<(operand "$rd", 0)>; // ERROR @: needs a name and a positive width
def F : Dag<(slice "$rd", 3)>; // ERROR @: needs a name and two bit numbers
def G : Dag<(operand "$rd", 2000000000)>; // ERROR @: longer than 256 bytes
