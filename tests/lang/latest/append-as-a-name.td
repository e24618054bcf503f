// The two words are not reserved.
class Base { list<int> append = [1]; int prepend = 0; }
let prepend = 2 in
def Words : Base { let append append = [prepend]; }
def Plain : Base { let append = [5]; }
def append;
assert !eq(!interleave(Words.append, ""), "12"), "joined";
assert !eq(!interleave(Plain.append, ""), "5"), "assigned";
