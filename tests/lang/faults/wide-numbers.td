// Values of 32 bits and more keep every bit.
class Wide<bits<40> b> { int Value = b; string Text = !cast<string>(b); bits<8> Top = b{39...32}; }
def SignBit : Wide<0x80000000>;
def Above : Wide<0xAB00000001>;
