include "09-machine.td"

defm LOAD : Modes<1, "load", false>;
defm LOAD_SHORT : Modes<3, "load_short", false>;
