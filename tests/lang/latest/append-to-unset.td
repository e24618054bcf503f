// Adding to an unset field sets it, whatever its type.
// OUT: int Count = 3;
def A {
  int Count;
  let append Count = 3;
}
