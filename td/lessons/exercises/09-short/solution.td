include "09-machine.td"

multiclass Loads {
  defm "" : Modes<1, "load", false>;
  defm _BYTE : Modes<2, "load_byte", false>;
  defm _SHORT : Modes<3, "load_short", false>;
}

defm LOAD : Loads;
