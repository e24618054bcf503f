// Pieces of text, for files that `tdgen eval --raw` writes. Each class gives its result in `Text`:
//
//   "#define MASK 0x" # TdgenHex<255, 4>.Text   is   "#define MASK 0x00ff"
//
// Widths count bytes.

#ifndef TDGEN_TEXT_TD
#define TDGEN_TEXT_TD

// What a text lacks of a width, in copies of `fill`, which is one byte.
class TdgenPadding<string text, int width, string fill = " "> {
  defvar missing = !sub(width, !size(text));
  string Text = !interleave(!listsplat(fill, !if(!gt(missing, 0), missing, 0)), "");
}

// The text at the right of its width. A longer one is left whole.
class TdgenPadLeft<string text, int width, string fill = " "> {
  string Text = TdgenPadding<text, width, fill>.Text # text;
}

// The text at the left of its width.
class TdgenPadRight<string text, int width, string fill = " "> {
  string Text = text # TdgenPadding<text, width, fill>.Text;
}

// At least `digits` lower-case hexadecimal digits, with no prefix. A negative number has sixteen.
class TdgenHex<int value, int digits = 1> {
  defvar shifts = !filter(shift, !range(60, -4, -4), !or(!eq(shift, 0), !ne(!srl(value, shift), 0)));
  defvar figures = !foreach(shift, shifts, !substr("0123456789abcdef", !and(!srl(value, shift), 15), 1));
  string Text = TdgenPadLeft<!interleave(figures, ""), digits, "0">.Text;
}

// A C string literal, with its quotes. No two question marks stay together, as in a trigraph.
class TdgenCString<string text> {
  defvar quoted = !subst("\"", "\\\"", !subst("\\", "\\\\", text));
  defvar on_one_line = !subst("\t", "\\t", !subst("\n", "\\n", quoted));
  string Text = "\"" # !subst("??", "?\\?", !subst("??", "?\\?", on_one_line)) # "\"";
}

// Each line, followed by a line break.
class TdgenLines<list<string> lines> {
  string Text = !interleave(!listconcat(lines, [""]), "\n");
}

#endif
