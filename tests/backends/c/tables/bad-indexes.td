// ARGS: --gen-c-tables
include "tdgen/Tables.td"
class Row { string Name = "a"; }
def : Row;
def T : GenericTable { let FilterClass = "Row"; let Fields = ["Name"]; }

def A : SearchIndex { let Key = ["Name"]; } // ERROR @: must set 'Table' to a GenericTable
let Table = T in {
  def B : SearchIndex;                                            // ERROR @: must set 'Key'
  def C : SearchIndex { let Key = ["Nome"]; }                     // ERROR @: did you mean 'Name'?
  def D : SearchIndex { let Key = ["Name"]; let EarlyOut = true; } // ERROR @: cannot be a string
}
