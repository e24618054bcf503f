// ARGS: --gen-c-tables
include "tdgen/Tables.td"
class Entry { int Big = 256; string Name; list<int> List = []; }
def One : Entry;

def A : GenericEnum;                              // ERROR @: 'A' must set 'FilterClass'
def B : GenericEnum { let FilterClass = "Entyr"; } // ERROR @: not a class; did you mean 'Entry'?
let FilterClass = "Entry" in {
  def C : GenericEnum { let NameField = "Name"; }  // ERROR 4: 'One' leaves its field 'Name' unset
  def D : GenericEnum { let NameField = "Big"; }   // ERROR 4: a name must be a string
  def E : GenericEnum { let ValueField = "List"; } // ERROR 4: value must be a number
  def F : GenericEnum { let ValueField = "Bog"; }  // ERROR 4: no field 'Bog'; did you mean 'Big'?
  // ERROR 4: the value 256 of 'One' does not fit uint8_t
  def G : GenericEnum { let ValueField = "Big"; let UnderlyingType = "uint8_t"; }
  def H : GenericEnum { let UnderlyingType = "x; y"; } // WARNING @: 'x; y' is ignored
}
