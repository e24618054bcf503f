// Give Modes a third form, _IDXEN, whose Text ends in "
// idxen". Then make the three forms of a STORE, with the
// mnemonic "store".

class Access<string text> {
  string Text = text;
}

multiclass Modes<string mnemonic> {
  def _OFFSET : Access<mnemonic # " off">;
  def _OFFEN : Access<mnemonic # " offen">;
}

defm LOAD : Modes<"load">;
