// A test for an unrelated class waits for the record, wherever the value comes from.
class Unit;
class Pipelined;
def Adder : Unit, Pipelined;
def Divider : Unit;
class Probe<list<Unit> units> {
  Unit First = units[0];
  bit OfField = !isa<Pipelined>(First);
  list<Unit> Kept = !filter(u, units, !isa<Pipelined>(u));
}
def A : Probe<[Adder, Divider]>;
def B : Probe<[Divider]>;
