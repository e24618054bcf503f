// A class that was declared ahead gains a parent, which changes what was worked out before.
class A;
class B;
def b : B;
class Test<list<B> items> {
  list<int> IsA = !foreach(item, items, !isa<A>(item));
}
def before : Test<[b]>;
class Other : A;
def other : Other;
defvar unrelated = [b, other];
class B : A;
def after : Test<[b]> {
  list<A> Related = [b, other];
}
