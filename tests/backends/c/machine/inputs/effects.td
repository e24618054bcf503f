// Instructions that leave their effects to selection patterns.
include "base.td"

class Property;
def SDNPMayLoad : Property;
def SDNPMayStore : Property;
class Node<list<Property> properties> { list<Property> Properties = properties; }
class PatFrags<list<dag> fragments> { list<dag> Fragments = fragments; }
class Pattern<dag from, dag to> {
  dag PatternToMatch = from;
  list<dag> ResultInstrs = [to];
}
def set;
def ld : Node<[SDNPMayLoad]>;
def st : Node<[SDNPMayStore]>;
def load : PatFrags<[(ld GPR:$at)]>;

class Open : Op<(outs), (ins GPR:$at)> { let hasSideEffects = ?; }
def BY_FRAGMENT : Open { let Pattern = [(set GPR:$at, (load GPR:$at))]; }
def BY_DEF : Open;
def : Pattern<(st GPR:$at), (BY_DEF GPR:$at)>;
def STATED : Open { let Pattern = [(ld GPR:$at)]; let mayLoad = false; }
def UNKNOWN : Open;
def : Pattern<(st GPR:$at), (UNKNOWN (UNKNOWN GPR:$at))>;
def BY_LEAF : Op<(outs), (ins)> { let hasSideEffects = ?; }
def : Pattern<(st), (BY_LEAF)>;
