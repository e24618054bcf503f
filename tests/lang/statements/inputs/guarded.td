#ifndef GUARDED_TD
#define GUARDED_TD
class Shared { int Size = 1; }
#endif // GUARDED_TD
