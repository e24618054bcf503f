#!/bin/sh
# A type error points at where the expected type and the found one each came from.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cat >base.td <<'END'
class Other { int Text; }
class Base {
  int Size;
  list<int> Sizes;
  string Text = "t";
}
class Middle<
  int n> : Base { int N = n; }
defvar label = "x";
def Thing : Base;
END

# refused STATEMENT NOTE...: after base.td it gives one error, and just those notes, in order.
refused() {
    printf '%s\n' "$1" | cat base.td - >case.td
    shift
    run 1 tdgen --no-warn-on-unused-template-args case.td
    equal "$(grep -c ': error: ' stderr)" 1
    equal "$(sed -n 's/^case.td:\([0-9]*\):[0-9]*: note:/\1/p' stderr)" "$(printf '%s\n' "$@")"
}

size="3 field 'Size' is declared here, with type int"
sizes="4 field 'Sizes' is declared here, with type list<int>"
text="5 field 'Text' is declared here, with type string"
label="9 'label' gets its value here"

refused 'def A : Middle<1> { let Size = label; }' "$size" "$label"
refused 'let Size = Thing in def A : Base;' "$size" "10 'Thing' is defined here"
refused 'def A : Base { let Size = Text; }' "$size" "$text"
refused 'def A : Base { let Size = Thing.Text; }' "$size" "$text"
refused 'class A<Base b> { int X = b.Text; }' "$text"
refused 'def A : Base { let Size = [1]; }' "$size"
refused 'def A : Base { let Size = !strconcat("a", "b"); }' "$size"
refused 'def A : Base { let Sizes = !if(1, ["a"], []); }' "$sizes"
refused 'def A : Base { let Size = !foreach(x, [1], x); }' "$size"
refused 'def A : Base { bits<2> Text; }' "$text"
refused 'def A : Other, Base;' "1 field 'Text' is declared here, with type int" "$text"
refused 'def A : Middle<n = label>;' '8 the argument is declared here' "$label"
refused 'def A : Middle<[1]>;' "8 template argument 'Middle:n' is declared here, with type int"
refused 'multiclass M<string s> {
def a : Base { let Size = s; } }' "$size" "11 template argument 'M::s' is declared here, with type string"
refused 'foreach s = ["a"] in
def a#s : Base { let Size = s; }' "$size" "11 's' gets its value here"
for value in '[1, label]' '{ 1, label }' label.Size 'label[0]' '[1][label]'; do
    refused "defvar v = $value;" "$label"
done

# An operator's demand is its own, and not the field's.
refused 'def A : Base { let Size = !add(1, label); }' "$label"
refused 'def A : Base { let Size = !add(1, [1]); }'
refused 'def A : Base { let Sizes = [1]<string>; }'
