// Lesson 5: a multiclass is a family of defs, and `defm` makes one.

class Access<string text> {
  string Text = text;
  bit HasAddress = false;
}

multiclass Modes<string mnemonic> {
  def _OFFSET : Access<mnemonic # " off">;
  let HasAddress = true in
    def _OFFEN : Access<mnemonic # " $addr offen">;
}

multiclass Widths<string mnemonic> {
  foreach dwords = 1...2 in
    defm _X # dwords : Modes<mnemonic # "_x" # dwords>;
}

defm LOAD : Widths<"load">;
