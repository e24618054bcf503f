// ARGS: --gen-c-tables
include "inputs/machine.td"
class Mapping<list<string> row, list<string> key, list<list<string>> values> : InstrMapping {
  let FilterClass = "Related";
  let RowFields = row;
  let ColFields = ["Sense"];
  let KeyCol = key;
  let ValueCols = values;
}
def A : Mapping<["Base"], [], [["true"]]>;       // ERROR @: gives 0 values in 'KeyCol'
def B : Mapping<["Base"], ["always"], []>;       // ERROR @: at least one of 'ValueCols'
def C : Mapping<["Base"], ["true"], [["always"]]>; // ERROR @: to both 'ADD' and 'ADD_w'
def D : Mapping<["Bass"], ["always"], [["true"]]>; // ERROR inputs/machine.td:14:5: no field 'Bass'
