class Share<int parts> { int Each = !div(12, parts); }
multiclass Halves<int parts> { def _half : Share<parts>; }
