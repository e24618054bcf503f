// NAME goes in front unless the name uses it.
multiclass Inner {
  def _tail { string Name = NAME; }
  def head_ # NAME;
  def "";
}
multiclass Outer {
  defm _in : Inner;
  defm pre # NAME : Inner;
}
defm X : Outer;
