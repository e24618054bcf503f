class Access<string text> {
  string Text = text;
}

multiclass Modes<string mnemonic> {
  def _OFFSET : Access<mnemonic # " off">;
  def _OFFEN : Access<mnemonic # " offen">;
}

multiclass Sizes<string mnemonic> {
  defm _B8 : Modes<mnemonic # "_b8">;
  defm _B16 : Modes<mnemonic # "_b16">;
}

defm LOAD : Sizes<"load">;
