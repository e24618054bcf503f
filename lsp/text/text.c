#include "lsp/text/text.h"

#include "backends/support/budget.h"
#include "backends/support/utf8.h"
#include "base/lines.h"

#include <stdlib.h>

/* How many lines text_follow() looks to each side. */
enum { FOLLOW_DISTANCE = 100 };

/* How much more it costs to decode a byte than to copy it. */
enum { DECODING_COST = 16 };

/* ---- Versions ---- */

file_text *text_replace(const file_text *old, span part, const char *bytes, size_t length)
{
    size_t rest = old->length - part.end;
    file_text *made = heap_resize(NULL, 1, sizeof *made + part.begin + length + rest + 1);
    char *own = (char *)(made + 1);
    memcpy(own, old->bytes, part.begin);
    size_t middle_end = part.begin + td_copy_lines(own + part.begin, bytes, length);
    memcpy(own + middle_end, old->bytes + part.end, rest + 1);
    *made = (file_text){ .bytes = own, .length = middle_end + rest, .holders = 1 };
    made->mark = strncmp(own, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    return made;
}

file_text *text_new(const char *bytes, size_t length)
{
    return text_replace(&(file_text){ .bytes = "" }, (span){ 0 }, bytes, length);
}

file_text *text_hold(file_text *held)
{
    held->holders++;
    return held;
}

void text_release(file_text *held)
{
    if (!held || --held->holders > 0)
        return;
    pool_free(&held->memory);
    free(held);
}

const char *text_copy(pool *memory, const file_text *in, span part)
{
    return pool_bytes(memory, in->bytes + part.begin, part.end - part.begin);
}

bool text_is(const file_text *in, span part, const char *wanted)
{
    size_t length = part.end - part.begin;
    return length == strlen(wanted) && memcmp(in->bytes + part.begin, wanted, length) == 0;
}

/* ---- Lines ---- */

static const index_list *line_starts(file_text *in)
{
    if (in->line_starts.count == 0) {
        index_list starts = { 0 };
        const char *end = in->bytes + in->length;
        ARRAY_PUSH(&in->memory, &starts, 0);
        for (const char *at = in->bytes; (at = memchr(at, '\n', (size_t)(end - at))); at++)
            ARRAY_PUSH(&in->memory, &starts, (size_t)(at + 1 - in->bytes));
        in->line_starts = starts;
    }
    return &in->line_starts;
}

size_t text_line_count(file_text *in)
{
    return line_starts(in)->count;
}

size_t text_line_of(file_text *in, size_t offset)
{
    const index_list *starts = line_starts(in);
    size_t line = 0;
    for (size_t past = starts->count; past - line > 1;) {
        size_t middle = line + (past - line) / 2;
        if (starts->items[middle] <= offset)
            line = middle;
        else
            past = middle;
    }
    return line;
}

span text_line(file_text *in, size_t line)
{
    const index_list *starts = line_starts(in);
    if (line >= starts->count)
        return (span){ in->length, in->length };
    return (span){ starts->items[line],
                   line + 1 < starts->count ? starts->items[line + 1] - 1 : in->length };
}

/* ---- Positions ---- */

static size_t units_of(utf8_character character, encoding unit)
{
    if (unit == ENCODING_UTF8)
        return character.length;
    return character.valid && character.code > 0xFFFF ? 2 : 1;
}

size_t text_offset(file_text *in, position at, encoding unit)
{
    span rest = text_line(in, at.line);
    while (rest.begin < rest.end) {
        utf8_character next = utf8_decode(in->bytes + rest.begin, rest.end - rest.begin);
        if (units_of(next, unit) > at.character)
            break;
        at.character -= units_of(next, unit);
        rest.begin += next.length;
    }
    return rest.begin;
}

position text_position(file_text *in, size_t offset, encoding unit)
{
    position at = { .line = text_line_of(in, offset) };
    span rest = text_line(in, at.line);
    budget_spend(1 + (offset - rest.begin) / BYTES_PER_STEP * DECODING_COST);
    while (rest.begin < TD_MIN(offset, rest.end)) {
        utf8_character next = utf8_decode(in->bytes + rest.begin, rest.end - rest.begin);
        at.character += units_of(next, unit);
        rest.begin += next.length;
    }
    return at;
}

size_t text_locate(file_text *in, td_location location)
{
    if (location.line == 0)
        return 0;
    span line = text_line(in, location.line - 1);
    size_t offset = line.begin + location.column - 1 + (location.line == 1 ? in->mark : 0);
    return TD_MIN(offset, line.end);
}

/* ---- From one version to another ---- */

static bool same_line(file_text *from, size_t from_line, file_text *to, size_t to_line)
{
    span a = text_line(from, from_line), b = text_line(to, to_line);
    return a.end - a.begin == b.end - b.begin &&
           memcmp(from->bytes + a.begin, to->bytes + b.begin, a.end - a.begin) == 0;
}

/* Edits above a line move it as far as the end of the text, and edits below leave it alone, so the
 * search spreads from those two places. */
static size_t find_line(file_text *from, size_t line, file_text *to, bool with_neighbours)
{
    size_t moved = line + text_line_count(to) - text_line_count(from);
    for (size_t distance = 0; distance <= FOLLOW_DISTANCE; distance++) {
        size_t guesses[] = { line + distance, moved + distance, line - distance, moved - distance };
        for (size_t i = 0; i < COUNT_OF(guesses); i++) {
            size_t guess = guesses[i];
            if (guess < text_line_count(to) && same_line(from, line, to, guess) &&
                (!with_neighbours || (same_line(from, line - 1, to, guess - 1) &&
                                      same_line(from, line + 1, to, guess + 1))))
                return guess;
        }
    }
    return NONE;
}

size_t text_follow(file_text *from, size_t offset, file_text *to)
{
    if (from == to)
        return offset;
    size_t line = text_line_of(from, offset), start = text_line(from, line).begin;
    size_t found = find_line(from, line, to, true);
    if (found == NONE)
        found = find_line(from, line, to, false);
    if (found != NONE)
        return text_line(to, found).begin + (offset - start);

    /* The line itself was edited, perhaps only after the word at the offset. */
    span edited = text_line(to, line);
    size_t kept = offset - start + strcspn(from->bytes + offset, " \t\n<>(){}[],;:.=#") + 1;
    bool is_kept = kept <= edited.end - edited.begin &&
                   memcmp(from->bytes + start, to->bytes + edited.begin, kept) == 0;
    return is_kept ? edited.begin + (offset - start) : NONE;
}
