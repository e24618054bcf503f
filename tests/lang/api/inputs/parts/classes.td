#ifndef CLASSES
#define CLASSES
class Named { string Name = NAME; }
class Reg<int number> : Named { bits<4> Code = number; }
#endif
