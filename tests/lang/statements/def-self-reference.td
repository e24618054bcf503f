// A def can name itself, directly or through a cast.
def ops;
class Node<dag self> { dag Self = self; Node ByName = !cast<Node>(NAME); }
def Loop : Node<(ops Loop)>;
