#include "cli/repl/input.h"

#include "backends/explain/source_text.h"
#include "cli/repl/commands.h"

typedef struct text_shape {
    source_piece first; /* that is not space; of length 0 if there is none */
    size_t open_braces;
    size_t open_ifs; /* that are outside braces and could still take an `else` */
} text_shape;

static text_shape shape_of(const buffer *text)
{
    text_shape shape = { 0 };
    for (size_t done = 0; done < text->length;) {
        source_piece piece = first_piece(text->bytes + done, text->length - done);
        done += piece.length;
        if (shape.first.length == 0 && piece.kind != PIECE_SPACE)
            shape.first = piece;
        if (piece_is(piece, "{"))
            shape.open_braces++;
        else if (shape.open_braces > 0)
            shape.open_braces -= piece_is(piece, "}");
        else if (piece_is(piece, "if"))
            shape.open_ifs++;
        else if (shape.open_ifs > 0)
            shape.open_ifs -= piece_is(piece, "else");
    }
    return shape;
}

static bool expects_more(text_shape waiting)
{
    return waiting.open_braces > 0 || waiting.open_ifs > 0;
}

static bool looks_like_more(text_shape waiting, const buffer *line)
{
    source_piece first = shape_of(line).first;
    if (waiting.open_braces > 0)
        return first.text != line->bytes || piece_is(first, "}");
    return piece_is(first, "else");
}

static void submit(repl_input *input, bool may_continue)
{
    repl_session *session = input->session;
    bool is_blank = shape_of(&input->text).first.length == 0;
    td_checkpoint before = td_save_checkpoint(session->td);
    /* Without its last line end, so that a complaint about the end falls on the last line. */
    size_t length = input->text.length - !may_continue;
    td_answer answer = session_evaluate(session, input->text.bytes, length, may_continue);
    if (answer.outcome == TD_UNFINISHED)
        return;
    input->text.length = 0;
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
    text_shape waiting = shape_of(&input->text);
    if (starts_with_command(buffer_string(line)))
        input_end(input);
    else if (expects_more(waiting) && !looks_like_more(waiting, line))
        submit(input, true);

    if (input->text.length == 0 && piece_is(shape_of(line).first, ":")) {
        run_repl_command(input->session, shape_of(line).first.text);
        return;
    }
    buffer_bytes(&input->text, line->bytes, line->length);
    if (!expects_more(shape_of(&input->text)))
        submit(input, true);
}
