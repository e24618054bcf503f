// Extended regular expressions, matched anywhere in the string.
class Match<string pattern> {
  list<string> Hits = !filter(s, ["", "ab", "abab", "b.c", "A7", "aac"], !match(s, pattern));
}
def Anywhere : Match<"b">;
def Anchored : Match<"^(ab)*$">;
def Counted : Match<"a{2}|(ab){2,}">;
def Escaped : Match<"\\.">;
def Brackets : Match<"^[[:upper:]][^a-z]$">;
def Optional : Match<"^a+b?.$">;
// A match that may be empty can start anywhere that its anchors allow.
def Empty : Match<"x*">;
def EmptyAtEnd : Match<"x?$">;
def StartOrLater : Match<"^b|c$">;
def WordEnd : Match<"x*[[:>:]]">;
