include "09-machine.td"

defm LOAD : Modes<1, "load", false>;
defm STORE : Modes<9, "store", true>;
defm LOAD_BYTE : Modes<2, "load_byte", false>;
defm STORE_BYTE : Modes<10, "store_byte", true>;
