// The test of an `if` can read the name of a nameless defm.
multiclass Named { if !eq(NAME, "anonymous_0") then def _first; }
defm : Named;
defm : Named;
