class Set<dag elements> { dag Elements = elements; }
foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave",
                "sequence"] in
  def ""#name;
foreach i = 0...11 in
  def e#i;
def x0a;
def x0b;
