// Each block and body is a scope, and an inner name hides an outer one.
defvar n = 1;
foreach i = [10] in {
  defvar n = !add(n, i);
  def InLoop { int N = n; }
}
class Local<int a> {
  defvar n = !mul(a, 2);
  int N = n;
}
def InBody : Local<3>;
def After { int N = n; }
