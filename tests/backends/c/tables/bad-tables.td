// ARGS: --gen-c-tables
include "tdgen/Tables.td"
class Kind;
def Listed : Kind;
def Kinds : GenericEnum { let FilterClass = "Kind"; }
class Other;
def Stranger : Other;
class Instruction;
def NOP : Instruction;
class Row {
  bits<4> Id = 1; bits<4> Half = {1, 0, ?, ?}; int Number = 1; list<int> List = [1];
  string Name = "a"; Other Def = Stranger; Instruction Op = NOP; bit Never = false;
  bits<70> Long = 1; bits<70> Huge = {1, Long{68-0}};
}
def R1 : Row { bits<2> Own = 1; }
def R2 : Row { string Own = "b"; }

class Table<list<string> fields, list<string> key = []> : GenericTable {
  let FilterClass = "Row";
  let Fields = fields;
  let PrimaryKey = key;
  let PrimaryKeyName = "find";
}
def A : Table<[]>;         // ERROR @: the table 'A' has no fields
def B : Table<["Nmae"]>;   // ERROR 15: 'R1' has no field 'Nmae'; did you mean 'Name'?
// NOTE 25: 'B' reads 'Nmae'
def C : Table<["Half"]>;   // ERROR 15: leaves its field 'Half' unset
def D : Table<["Number"]>; // ERROR 15: declare it as bits<N>
def E : Table<["List"]>;   // ERROR 15: type list<int>, but a table holds only
def F : Table<["Def"]>;    // ERROR 15: no string TypeOf_Def
def G : Table<["Own"]>;    // ERROR 16: type string, but in 'R1' it has type bits<2>
def H : Table<["Huge"]>;   // ERROR 15: must fit 64 bits
def I : Table<["Op"]>;     // ERROR @: needs opcodes
def J : Table<["Def"]> { string TypeOf_Def = "Kinds"; }    // ERROR 15: entry of the enum 'Kinds'
def K : Table<["Def"]> { string TypeOf_Def = "Kind"; }     // ERROR @: did you mean 'Kinds'?
def L : Table<["Id"]> { let FilterClassField = "Never"; }  // ERROR @: has no rows
def M : Table<["Id"]> { let FilterClassField = "Id"; }     // ERROR 15: must be a bit
def N : Table<["Id"], ["Name"]>;                           // ERROR @: not among the Fields of 'N'
def O : Table<["Name"], ["Name"]>;                         // ERROR @: use a SearchIndex
def P : Table<["Long"], ["Long"]>;                         // ERROR @: at most 64 bits
def Q : Table<["Id"], ["Id"]> { let PrimaryKeyName = ?; }  // ERROR @: must set 'PrimaryKeyName'
def R : Table<[]> { let Fields = ?; }                      // ERROR @: 'Fields' to a list of strings
