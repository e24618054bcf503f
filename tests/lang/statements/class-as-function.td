// Class<args> makes one record for each distinct list of arguments, once they are known.
class Square<int n> { int Value = !mul(n, n); }
class Sum<int n> { int Value = !if(n, !add(Square<n>.Value, Sum<!sub(n, 1)>.Value), 0); }
def Total { int Value = Sum<2>.Value; }
def Again { Square Shared = Square<2>; Square Named = Square<n = 2>; }
