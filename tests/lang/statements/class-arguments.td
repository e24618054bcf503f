// Arguments by position, by name and by default; a default may use earlier arguments.
class Access<int size, string suffix = "_" # size, bits<4> mask = size, list<int> more = []> {
  string Suffix = suffix;
  bits<4> Mask = mask;
  list<int> More = more;
}
class Fixed<int n> : Access<n, mask = 0b1111>;
def ByDefault : Access<2>;
def ByName : Access<more = [1], size = 3>;
def Passed : Fixed<4>;
def Unset : Access<1, ?>;
