// Enums and searchable tables, for --gen-c-tables.
//
// The classes and fields bear LLVM's names, so a description reads the same on either library.

#ifndef TDGEN_TABLES_TD
#define TDGEN_TABLES_TD

// An enum with an entry for each def of a class.
class GenericEnum {
  string FilterClass;
  string NameField;      // The field that names an entry. Unset: the def's own name.
  string ValueField;     // The field that holds its value. Unset: 0, 1, 2... in order of name.
  string UnderlyingType; // A fixed-width integer type such as "uint8_t". Unset: a plain enum.
}

// An array with a row for each def of a class.
//
// A column may be a bit, bits, a string, code, an Instruction or a record. For a record, add
// `string TypeOf_<field> = "<GenericEnum>";` to the table to say which enum numbers it.
class GenericTable {
  string FilterClass;
  string FilterClassField;          // A bit field; defs in which it is false are left out.
  string CppTypeName = FilterClass; // Names the struct of a row.
  list<string> Fields;              // The columns.

  list<string> PrimaryKey;           // The columns that the rows are sorted by.
  string PrimaryKeyName;             // Names the function that searches them.
  bit PrimaryKeyEarlyOut = false;    // A hint that most keys lie outside the table's range.
  bit PrimaryKeyReturnRange = false; // Says that several rows may share a key.
}

// One more way to search a table. The def's name names the function; strings ignore case.
class SearchIndex {
  GenericTable Table;
  list<string> Key;
  bit EarlyOut = false;
}

// The older short form: a class that derives from this one is both an enum and a table of its
// defs, with an index on each of SearchableFields.
class SearchableTable {
  list<string> SearchableFields;
  string EnumNameField = "Name";
  string EnumValueField;
}

#endif
