// A nameless def that must be renumbered passes over a number that a def has as its name.
class Item<int n> { int N = n; }
def anonymous_1 : Item<100>;
foreach i = [7, 8] in def : Item<i>;
// OUT: def anonymous_0 {
// OUT: int N = 7;
// OUT: def anonymous_1 {
// OUT: int N = 100;
// OUT: def anonymous_2 {
// OUT: int N = 8;
