#include "backends/explain/source_text.h"

bool is_word_byte(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool starts_with_pair(const char *text, const char *end, const char pair[static 2])
{
    return end - text >= 2 && text[0] == pair[0] && text[1] == pair[1];
}

/* Each of these returns the end of the piece, or of the text if the piece is not closed. */

static const char *end_of_comment(const char *text, const char *end)
{
    size_t depth = 0;
    do {
        bool opens = starts_with_pair(text, end, "/*"), closes = starts_with_pair(text, end, "*/");
        depth = depth + opens - closes;
        text += opens || closes ? 2 : 1;
    } while (depth > 0 && text < end);
    return text;
}

static const char *end_of_string(const char *text, const char *end)
{
    for (text++; text < end && *text != '"' && *text != '\n'; text++)
        text += *text == '\\' && text + 1 < end;
    return text < end && *text == '"' ? text + 1 : text;
}

static const char *end_after(const char *text, const char *end, const char *closer)
{
    const char *found = memmem(text, (size_t)(end - text), closer, strlen(closer));
    return found ? found + strlen(closer) : end;
}

static const char *end_of_word(const char *text, const char *end)
{
    do
        text++;
    while (text < end && is_word_byte(*text));
    return text;
}

static source_piece piece_between(piece_kind kind, const char *text, const char *end)
{
    return (source_piece){ kind, text, (size_t)(end - text) };
}

source_piece first_piece(const char *text, size_t length)
{
    const char *end = text + length;
    if (starts_with_pair(text, end, "//"))
        return piece_between(PIECE_SPACE, text, end_after(text, end, "\n"));
    if (starts_with_pair(text, end, "/*"))
        return piece_between(PIECE_SPACE, text, end_of_comment(text, end));
    if (starts_with_pair(text, end, "[{"))
        return piece_between(PIECE_OTHER, text, end_after(text + 2, end, "}]"));
    if (*text == '"')
        return piece_between(PIECE_OTHER, text, end_of_string(text, end));
    if (is_word_byte(*text) || *text == '!' || *text == '$')
        return piece_between(PIECE_WORD, text, end_of_word(text, end));
    bool is_space = *text == ' ' || (*text >= '\t' && *text <= '\r');
    return piece_between(is_space ? PIECE_SPACE : PIECE_OTHER, text, text + 1);
}

bool piece_is(source_piece piece, const char *text)
{
    return piece.length == strlen(text) && memcmp(piece.text, text, piece.length) == 0;
}

void buffer_source_line(buffer *out, const char *text, size_t length)
{
    bool has_begun = false, after_gap = false;
    for (size_t done = 0; done < length;) {
        source_piece piece = first_piece(text + done, length - done);
        done += piece.length;
        if (piece.kind != PIECE_SPACE) {
            buffer_text(out, has_begun && after_gap ? " " : "");
            buffer_bytes(out, piece.text, piece.length);
            has_begun = true;
        }
        after_gap = piece.kind == PIECE_SPACE;
    }
}
