// Names on operators and arguments, nesting, and an operator that is an argument.
class Op;
def add : Op;
class Tree<Op op, dag left> { dag Value = (op:$top left:$l, $bare, ?, "s", [1], 0b10); }
def Built : Tree<add, (add)>;
def Odd { dag Unset = (? 1); dag Made = (Op<> 1); dag Cast = (!cast<Op>("add") 2); }
