class Load;
class Store {
  Load Reverse = !cast<Load>(!subst("STORE", "LOAD", NAME));
}

def LOAD_X1 : Load;
def LOAD_X2 : Load;
def STORE_X1 : Store;
def STORE_X2 : Store;
