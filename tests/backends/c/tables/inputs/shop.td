include "tdgen/Tables.td"

class Colour;
def Red : Colour;
def Green : Colour;
def Blue : Colour;
def Colours : GenericEnum { let FilterClass = "Colour"; }

class Level<string name, int value> { string Name = name; int Value = value; }
def : Level<"low", -1>;
def : Level<"high", 0x100000000>;
def : Level<"lowest", !shl(1, 63)>;
def Levels : GenericEnum {
  let FilterClass = "Level";
  let NameField = "Name";
  let ValueField = "Value";
}

// It shares its entries' names with Colours.
def SmallColours : GenericEnum { let FilterClass = "Colour"; let UnderlyingType = "uint8_t"; }

class Nothing;
def Nothings : GenericEnum { let FilterClass = "Nothing"; }

class Item<string name, bits<8> code_, Colour colour, bits<40> price, bit sold = true> {
  string Name = name;
  bits<8> Code = code_;
  Colour Tint = colour;
  bits<40> Price = price;
  bit Sold = sold;
  code Rule = [{ price > 0 }];
}
def : Item<"pear", 7, Green, 0x80000000>;
def : Item<"Apple", 9, Red, 0x1200000034>;
def : Item<"plum", 7, Blue, 5>;
def : Item<"apple", 3, Green, 5>;
def : Item<"fig", 200, Red, 1, false>;

def Items : GenericTable {
  let FilterClass = "Item";
  let FilterClassField = "Sold";
  let Fields = ["Name", "Code", "Tint", "Price", "Rule"];
  string TypeOf_Tint = "Colours";
  let PrimaryKey = ["Code"];
  let PrimaryKeyName = "byCode";
  let PrimaryKeyReturnRange = true;
}
def byName : SearchIndex { let Table = Items; let Key = ["Name"]; }
def byPrice : SearchIndex { let Table = Items; let Key = ["Price"]; }
def byTint : SearchIndex { let Table = Items; let Key = ["Tint"]; }
def byNameAndTint : SearchIndex { let Table = Items; let Key = ["Name", "Tint"]; }

// It shares the struct of Items, and has no key.
def Stock : GenericTable { let FilterClass = "Item"; let Fields = ["Sold", "Code"]; }

class Wide<bits<64> key> { bits<64> Key = key; }
foreach key = [-1, 0, 0x7FFFFFFFFFFFFFFF] in
  def : Wide<key>;
def Wides : GenericTable {
  let FilterClass = "Wide";
  let Fields = ["Key"];
  let PrimaryKey = ["Key"];
  let PrimaryKeyName = "findWide";
}

// In C++ it overloads the look-up of that name.
def findWide : SearchIndex { let Table = Wides; let Key = ["Key", "Key"]; }

class Intrinsic<string prefix> { string TargetPrefix = prefix; }
def int_z : Intrinsic<"">;
def int_a_b : Intrinsic<"a">;
class Cost<Intrinsic intrinsic, bits<4> cycles> : SearchableTable {
  let SearchableFields = ["Intr"];
  let EnumNameField = ?;
  Intrinsic Intr = intrinsic;
  bits<4> Cycles = cycles;
}
def : Cost<int_a_b, 2>;
def : Cost<int_z, 3>;

class Port<string name, bits<4> number> : SearchableTable {
  let SearchableFields = ["Name", "Number"];
  let EnumValueField = "Number";
  string Name = name;
  bits<4> Number = number;
}
def : Port<"out", 2>;
def : Port<"in", 1>;
