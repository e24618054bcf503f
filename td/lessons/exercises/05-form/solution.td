class Access<string text> {
  string Text = text;
}

multiclass Modes<string mnemonic> {
  def _OFFSET : Access<mnemonic # " off">;
  def _OFFEN : Access<mnemonic # " offen">;
  def _IDXEN : Access<mnemonic # " idxen">;
}

defm LOAD : Modes<"load">;
defm STORE : Modes<"store">;
