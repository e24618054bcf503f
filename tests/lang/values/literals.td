// Numbers, strings and code, /* with /* nested */ comments */ between them.
def Literals {
  list<int> Numbers = [42, +7, -7, 0x2a, 0xFFFFFFFFFFFFFFFF, -9223372036854775808, true, false];
  bits<3> Binary = /* a /* nested */ comment */ 0b011;
  string Escapes = "\\ \" \' \t";
  string Adjacent = "one" " two";
  code Code = [{ "raw" \n }];
  string StillCode = !strconcat([{a}], "b");
  code Plain = "text";
}
