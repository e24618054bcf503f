// ARGS: --print-sets
include "inputs/sets.td"

def All : Set<(sequence "e%u", 0, 5)>;
def Union : Set<(add e9, All, e9, e1)>;
def Empty : Set<(add)>;
def Difference : Set<(sub All, e1, (add e3, e9))>;
def Common : Set<(and (add e5, e9, e0), All)>;
def Tail : Set<(shl All, 4)>;
def TailPastEnd : Set<(shl All, 7)>;
def Head : Set<(trunc All, 2)>;
def HeadPastEnd : Set<(trunc All, 7)>;
def Left : Set<(rotl All, 8)>;
def LeftBackwards : Set<(rotl All, -1)>;
def Right : Set<(rotr All, 2)>;
def RightOfNothing : Set<(rotr Empty, 2)>;
def Thinned : Set<(decimate All, 4)>;
def Woven : Set<(interleave (add e7), All, (add e8, e0, e9))>;
def Down : Set<(sequence "e%d", 11, 2, 4)>;
def Hex : Set<(sequence "x%02x", 10, 11)>;
def S9 : Set<(add e9)>;
def S10 : Set<(add e10, S10)>;
def OfSets : Set<(sequence "S%u", 9, 10)>;
