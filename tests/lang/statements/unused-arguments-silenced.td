// ARGS: --no-warn-on-unused-template-args
class Spare<int unread>; // OUT: class Spare<int Spare:unread = ?>
