// `append` and `prepend` join lists, strings, code and dags, and assign to an unset field.
def ops;
class Base {
  list<int> List = [2, 3];
  string Text = "b";
  code Code = [{y}];
  dag Dag = (ops 2:$b);
  list<int> Unset;
}
def Joined : Base {
  let append List = [4];
  let prepend List = [1]; // OUT: List = [1, 2, 3, 4];
  let append Text = "c";
  let prepend Text = "a"; // OUT: Text = "abc";
  let append Code = [{z}]; // OUT: Code = [{yz}];
  let append Dag = (ops 3:$c);
  let prepend Dag = (ops 1:$a); // OUT: Dag = (ops 1:$a, 2:$b, 3:$c);
  let prepend Unset = [9]; // OUT: Unset = [9];
}
