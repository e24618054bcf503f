// ARGS: --gen-c-printer
include "inputs/alias_forms.td"
def Crossed : RegisterByHwMode<Pointers, [DefaultMode, Wide], [W0, W1]>;
def A : InstAlias<"x $d", (LOAD Longs:$d, (Address W0, 0), 9)>; // WARNING @: gives the class 'Longs' for '$d' of 'LOAD', which takes only registers of 'Words'
def B : InstAlias<"x", (LOAD W0, (Address X0, 0), 9)>;          // WARNING @: gives 'X0' for '$at.base'
def C : InstAlias<"x", (LOAD 0, (Address W0, 0), 9)>;           // WARNING @: gives a number for '$d'
def D : InstAlias<"x", (COPY Null, Crossed)>;                   // WARNING @: gives 'W1' for '$s'
def E : InstAlias<"x", (LOAD W0, (Address W0), 9)>;             // ERROR @: must give '$at' as a dag of 'Address' with 2 parts
def F : InstAlias<"x", (LOAD W0, (ops W0, 0), 9)>;              // ERROR @: must give '$at' as a dag of 'Address' with 2 parts
