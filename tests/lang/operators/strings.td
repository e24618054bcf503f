// Each is shown unresolved in the class and folded in the defs.
class Strings<string s> {
  string Joined = !strconcat(s, "-", s);
  string Replaced = !subst("aa", "a", s);
  list<string> Parts = [!substr(s, 0, 2), !substr(s, !size(s))];
  list<int> Found = [!find(s, "a"), !find(s, "a", !size(s)), !find(s, "")];
  list<string> Cases = [!tolower(s), !toupper(s)];
  list<int> Sizes = [!size(s), !empty(s)];
  string Listed = !interleave([s, "z"], ", ") # !interleave([1, 2], s);
  string Shown = !repr([s]);
}
def Empty : Strings<"">;
def Word : Strings<"Baaaad">;
