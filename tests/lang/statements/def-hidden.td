// A def that has been used by name can still be hidden, and shows again afterwards.
class Thing;
def byArgument : Thing;
def byBinder : Thing;
def byField : Thing;
def byLocal : Thing;
def byLoop : Thing;
def Before { list<Thing> All = [byArgument, byBinder, byField, byLocal, byLoop]; }

class Takes<int byArgument> { int N = byArgument; }
def Argument : Takes<1>;
def Binder { list<int> N = !foreach(byBinder, [2], byBinder); }
def Field { int byField = 3; int N = byField; }
def Local { defvar byLocal = 4; int N = byLocal; }
foreach byLoop = [5] in
  def Loop { int N = byLoop; }

def After { list<Thing> All = [byArgument, byBinder, byField, byLocal, byLoop]; }
