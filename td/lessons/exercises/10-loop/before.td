include "09-machine.td"

defm LOAD_X1 : Modes<4, "load_x1", false>;
defm LOAD_X2 : Modes<5, "load_x2", false>;
defm LOAD_X4 : Modes<6, "load_x4", false>;
