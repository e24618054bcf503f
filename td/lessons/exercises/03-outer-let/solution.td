class Access {
  bit Coherent = false;
}

def LOAD : Access;

let Coherent = true in {
  def ATOMIC_ADD : Access;
  def ATOMIC_SWAP : Access;
}
