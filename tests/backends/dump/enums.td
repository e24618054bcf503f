// ARGS: --print-enums --class=Register
// OUT: R, R1, R1a, R2, R9, R01, R10, R10_2, R10_11, S0,
class Register;
foreach name = ["R10", "S0", "R9", "R10_11", "R1a", "R", "R01", "R2", "R10_2", "R1"] in
  def !strconcat(name, "") : Register;
def Other;
