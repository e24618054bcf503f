// Operands with a syntax of their own, and the tables that their hooks look things up in.

// A scalar register or an inline constant.
def ScalarSource : RegisterOperand<SReg_32, "printScalarSource"> {
  let OperandType = "OPERAND_REG_OR_CONSTANT";
  let EncoderMethod = "encodeScalarSource";
  let DecoderMethod = "decodeScalarSource";
}

// A value that needs no literal, since it has a number among those of the scalar registers.
class InlineConstant<int encoding, int value, string text = !cast<string>(value)> {
  bits<8> Encoding = encoding;
  bits<32> Value = value;
  string Text = text;
  bit IsFloat = !ge(encoding, 240);
}

foreach i = 0...64 in
  def : InlineConstant<!add(128, i), i>;
foreach i = 1...16 in
  def : InlineConstant<!add(192, i), !sub(0, i)>;
def : InlineConstant<240, 0x3f000000, "0.5">;
def : InlineConstant<241, 0xbf000000, "-0.5">;
def : InlineConstant<242, 0x3f800000, "1.0">;
def : InlineConstant<243, 0xbf800000, "-1.0">;
def : InlineConstant<244, 0x40000000, "2.0">;
def : InlineConstant<245, 0xc0000000, "-2.0">;
def : InlineConstant<246, 0x40800000, "4.0">;
def : InlineConstant<247, 0xc0800000, "-4.0">;
def : InlineConstant<248, 0x3e22f983, "0.15915494">; // 1/(2 pi)

def InlineConstants : GenericTable {
  let FilterClass = "InlineConstant";
  let Fields = ["Encoding", "Value", "Text", "IsFloat"];
  let PrimaryKey = ["Encoding"];
  let PrimaryKeyName = "constantByEncoding";
}

def constantByValue : SearchIndex {
  let Table = InlineConstants;
  let Key = ["Value"];
}

// Prints " offset:16", or nothing for 0.
def Offset : Operand<i16> {
  let PrintMethod = "printOffset";
}

// Bits 0 to 2 print as " glc", " slc" and " dlc".
class PolicyOperand : Operand<i8> {
  let PrintMethod = "printCachePolicy";
}
def CachePolicy : PolicyOperand;

// An atomic that returns its old value always has glc, so that bit is part of its opcode.
def ReturningPolicy : PolicyOperand {
  let EncoderMethod = "encodeReturningPolicy";
  let DecoderMethod = "decodeReturningPolicy";
}

// The layout and the type of a typed buffer's elements.
def Format : Operand<i8> {
  let PrintMethod = "printFormat";
}

defvar Normalised = ["UNORM", "SNORM"];
defvar Integers = ["UINT", "SINT"];
defvar NoFloat = Normalised # ["USCALED", "SSCALED"] # Integers;
defvar AnyType = NoFloat # ["FLOAT"];
defvar Unscaled = Integers # ["FLOAT"];

class Layout<string widths, list<string> types> {
  list<string> Names = !foreach(type, types, widths#"_"#type);
}

// Formats are numbered in this order.
defvar FormatNames = !foldl(["INVALID"], [
    Layout<"8", NoFloat>,          Layout<"16", AnyType>,
    Layout<"8_8", NoFloat>,        Layout<"32", Unscaled>,
    Layout<"16_16", AnyType>,      Layout<"10_11_11", ["FLOAT"]>,
    Layout<"11_11_10", ["FLOAT"]>, Layout<"10_10_10_2", Normalised # Integers>,
    Layout<"2_10_10_10", NoFloat>, Layout<"8_8_8_8", NoFloat>,
    Layout<"32_32", Unscaled>,     Layout<"16_16_16_16", AnyType>,
    Layout<"32_32_32", Unscaled>,  Layout<"32_32_32_32", Unscaled>,
  ], names, layout, names # layout.Names);

class BufferFormat<int encoding> {
  bits<7> Encoding = encoding;
  string Name = NAME;
}

foreach i = !range(FormatNames) in {
  defvar name = FormatNames[i];
  def BUF_FMT_#name : BufferFormat<i>;
}

def BufferFormats : GenericTable {
  let FilterClass = "BufferFormat";
  let Fields = ["Encoding", "Name"];
  let PrimaryKey = ["Encoding"];
  let PrimaryKeyName = "formatByEncoding";
}
