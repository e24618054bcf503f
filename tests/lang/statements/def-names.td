// A name is any string value, in which a global stands for itself.
defvar global = "unused";
def "with space";
def 8bit;
def Pasted # global;
def !strconcat("Joined", "Up");
def "";
foreach n = [-1] in def Minus # n;
