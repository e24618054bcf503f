include "09-machine.td"

foreach dwords = [1, 2, 4] in
  defm LOAD_X # dwords : Modes<!add(4, !logtwo(dwords)), "load_x" # dwords, false>;
