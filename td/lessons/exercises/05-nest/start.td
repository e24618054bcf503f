// Make Sizes use Modes twice, as _B8 and _B16, so that there
// are four loads. LOAD_B16_OFFEN should have the Text
// "load_b16 offen".

class Access<string text> {
  string Text = text;
}

multiclass Modes<string mnemonic> {
  def _OFFSET : Access<mnemonic # " off">;
  def _OFFEN : Access<mnemonic # " offen">;
}

multiclass Sizes<string mnemonic> {
  def _B8 : Access<mnemonic # "_b8">;
}

defm LOAD : Sizes<"load">;
