// A list or a choice of records has the classes that they share.
class A { int N = 1; }
class B;
def AB : A, B;
def BA : B, A { let N = 2; }
defvar both = [AB, BA];
class Choose<bit first> { int N = !if(first, AB, BA).N; }
def Chosen : Choose<false> { list<B> AsB = both; int Second = both[1].N; }
