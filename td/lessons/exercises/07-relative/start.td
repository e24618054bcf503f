// Each store should point at the load that has the same name,
// but with LOAD for STORE. Build that name from NAME with
// !subst.

class Load;
class Store {
  Load Reverse = !cast<Load>("LOAD_X1");
}

def LOAD_X1 : Load;
def LOAD_X2 : Load;
def STORE_X1 : Store;
def STORE_X2 : Store;
