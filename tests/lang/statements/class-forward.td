// A declared class serves as a type, and what derives from it early gets no fields.
class Node;
class Edge<Node to> { Node To = to; }
def Early : Node;
class Node { int Weight = 1; }
def Late : Node;
def Link : Edge<Late>;
