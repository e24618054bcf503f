// The name on a dag's operator outlives each operator that rebuilds the dag.
def outer;
def inner;
def From;
def To;
defvar tree = (outer:$o (inner:$i From:$x):$y);
def Kept {
  dag Mapped = !foreach(x, tree, !subst(From, To, x));
  dag Joined = !con((outer), tree);
  dag Argument = !setdagarg(tree, 0, 1);
  dag Name = !setdagname(tree, 0, "z");
}
