#ifndef SAMPLE
#define SAMPLE
// Größe — a comment.

class Item<int n> {
  int N = n; /* Over
  two lines. */
  string Label = "Größe 大";
  string Upper = !toupper("idé");
  code Body = [{
first();
second();
}];
}

#ifdef ABSENT
def Skipped;
#else
def Last : Item<1>;
#endif
#endif
