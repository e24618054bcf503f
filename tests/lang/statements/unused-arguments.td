// An argument that nothing reads draws a warning.
class Used<int a, int b = a> { int B = b; }
class Spare<int unread>; // WARNING @17: unread
multiclass Idle<int ignored> { def _x; } // WARNING @21: ignored
