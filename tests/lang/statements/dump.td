// A dump acts at once, or for each def or defm.
dump "first"; // NOTE @: first
dump !repr([1, 2]); // NOTE @: [1, 2]
class Loud<int n> {
  dump NAME # " got " # n; // NOTE @: A got 1
}
def A : Loud<1>;
multiclass Chatty {
  dump "in " # NAME; // NOTE @: in B
  def _x;
}
defm B : Chatty;
