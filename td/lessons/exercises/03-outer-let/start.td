// Make both atomics Coherent with one let around them. Leave
// the load as it is.

class Access {
  bit Coherent = false;
}

def LOAD : Access;

def ATOMIC_ADD : Access;
def ATOMIC_SWAP : Access;
