#include "cli/repl/input.h"

#include "backends/explain/source_text.h"
#include "cli/repl/commands.h"

/* Parsing this much again after every line costs nothing that can be felt. */
enum { SHORT_INPUT = 2048 };

static bool is_one_of(source_piece piece, const char *signs)
{
    return piece.length == 1 && *piece.text && strchr(signs, *piece.text);
}

static bool starts_statement(source_piece piece)
{
    static const char *const words[] = { "assert",  "class",   "def",    "defm",
                                         "defset",  "deftype", "defvar", "dump",
                                         "foreach", "if",      "let",    "multiclass" };
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (piece_is(piece, words[i]))
            return true;
    return false;
}

static void count_brackets(text_shape *shape, source_piece piece)
{
    if (is_one_of(piece, "([") || piece_is(piece, "ifdef") || piece_is(piece, "ifndef"))
        shape->open_others++;
    else if (shape->open_others > 0 && (is_one_of(piece, ")]") || piece_is(piece, "endif")))
        shape->open_others--;
    else if (piece_is(piece, "{"))
        shape->open_braces++;
    else if (shape->open_braces > 0)
        shape->open_braces -= piece_is(piece, "}");
    else if (piece_is(piece, "if"))
        shape->open_ifs++;
    else if (shape->open_ifs > 0)
        shape->open_ifs -= piece_is(piece, "else");
}

static void add_token(text_shape *shape, source_piece piece)
{
    count_brackets(shape, piece);
    shape->has_tokens = true;
    if (starts_statement(piece))
        shape->is_statement = true;
    else if (is_one_of(piece, ";}") && shape->open_braces == 0)
        shape->is_statement = false;
    shape->needs_more = shape->is_statement || is_one_of(piece, "#,.<");
}

/* The text ends in a line feed, so a longer piece that reaches its end is still open. */
static void update_shape(text_shape *shape, const buffer *text)
{
    while (shape->scanned < text->length) {
        size_t left = text->length - shape->scanned;
        source_piece piece = first_piece(text->bytes + shape->scanned, left);
        if (piece.length == left && left > 1 && strncmp(piece.text, "//", 2) != 0)
            return;
        shape->scanned += piece.length;
        if (piece.kind != PIECE_SPACE)
            add_token(shape, piece);
    }
}

/* Of length 0 if the line has only space and comments. */
static source_piece first_token(const buffer *line)
{
    for (size_t done = 0; done < line->length;) {
        source_piece piece = first_piece(line->bytes + done, line->length - done);
        if (piece.kind != PIECE_SPACE)
            return piece;
        done += piece.length;
    }
    return (source_piece){ 0 };
}

static bool expects_more(const text_shape *waiting)
{
    return waiting->open_braces > 0 || waiting->open_ifs > 0;
}

static bool looks_like_more(const text_shape *waiting, const buffer *line)
{
    source_piece first = first_token(line);
    if (waiting->open_braces > 0)
        return first.text != line->bytes || piece_is(first, "}");
    return piece_is(first, "else");
}

/* A long input that cannot be complete is parsed, for its mistakes, only each time it doubles. */
static bool is_worth_parsing(const repl_input *input)
{
    const text_shape *shape = &input->shape;
    size_t length = input->text.length;
    bool may_be_complete = shape->scanned == length && shape->open_braces == 0 &&
                           shape->open_others == 0 && !shape->needs_more;
    return may_be_complete || length <= SHORT_INPUT || length >= 2 * input->asked_at;
}

void input_clear(repl_input *input)
{
    input->text.length = 0;
    input->shape = (text_shape){ 0 };
    input->asked_at = 0;
}

static void submit(repl_input *input, bool may_continue)
{
    if (may_continue && !is_worth_parsing(input))
        return;
    repl_session *session = input->session;
    bool is_blank = !input->shape.has_tokens;
    td_checkpoint before = td_save_checkpoint(session->td);
    /* Without its last line end, so that a complaint about the end falls on the last line. */
    size_t length = input->text.length - !may_continue;
    td_answer answer = session_evaluate(session, input->text.bytes, length, may_continue);
    if (answer.outcome == TD_UNFINISHED) {
        input->asked_at = length;
        return;
    }
    input_clear(input);
    if (answer.outcome == TD_FAILED)
        session_fail(session);
    else if (is_blank)
        session->inputs--;
    else
        session_answer(session, &before, answer.value);
}

void input_end(repl_input *input)
{
    if (input->text.length > 0)
        submit(input, false);
}

void input_add_line(repl_input *input, buffer *line)
{
    if (starts_with_command(buffer_string(line)))
        input_end(input);
    else if (expects_more(&input->shape) && !looks_like_more(&input->shape, line))
        submit(input, true);

    if (input->text.length == 0 && piece_is(first_token(line), ":")) {
        run_repl_command(input->session, first_token(line).text);
        return;
    }
    bool is_inside_piece = input->shape.scanned < input->text.length;
    buffer_bytes(&input->text, line->bytes, line->length);
    if (!is_inside_piece || strstr(line->bytes, "*/") || strstr(line->bytes, "}]"))
        update_shape(&input->shape, &input->text);
    if (!expects_more(&input->shape))
        submit(input, true);
}
