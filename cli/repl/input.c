#include "cli/repl/input.h"

#include "backends/explain/source_text.h"
#include "cli/repl/commands.h"

/* Parsing this much again after every line costs nothing that can be felt. */
enum { SHORT_INPUT = 2048 };

static bool is_one_of(const td_token *token, const char *signs)
{
    return token->length == 1 && token->kind == TD_TOKEN_SIGN && strchr(signs, *token->text);
}

static void count_brackets(text_shape *shape, const td_token *token)
{
    if (is_one_of(token, "([") || td_token_is(token, "#ifdef") || td_token_is(token, "#ifndef"))
        shape->open_others++;
    else if (shape->open_others > 0 && (is_one_of(token, ")]") || td_token_is(token, "#endif")))
        shape->open_others--;
    else if (td_token_is(token, "{"))
        shape->open_braces++;
    else if (shape->open_braces > 0)
        shape->open_braces -= td_token_is(token, "}");
    else if (td_token_is(token, "if"))
        shape->open_ifs++;
    else if (shape->open_ifs > 0)
        shape->open_ifs -= td_token_is(token, "else");
}

/* An input is any number of statements, and then perhaps a value. */
static void begin_part(text_shape *shape, const td_token *token)
{
    bool is_literal = td_token_is(token, "true") || td_token_is(token, "false");
    if (token->kind == TD_TOKEN_KEYWORD && !is_literal)
        shape->is_in_statement = !td_token_is(token, "include");
    else if (token->kind != TD_TOKEN_DIRECTIVE && shape->open_others == 0)
        shape->is_in_value = true;
}

typedef struct measuring {
    text_shape *shape;
    const char *text;
} measuring;

static bool add_token(const td_token *token, void *argument)
{
    const measuring *at = argument;
    text_shape *shape = at->shape;
    if (token->kind == TD_TOKEN_UNFINISHED) {
        shape->scanned = (size_t)(token->text - at->text);
        return false;
    }
    count_brackets(shape, token);
    if (!shape->is_in_statement && !shape->is_in_value)
        begin_part(shape, token);
    if (shape->is_in_statement && is_one_of(token, ";}") && shape->open_braces == 0)
        shape->is_in_statement = false;
    shape->needs_more = shape->is_in_statement || is_one_of(token, "#,.<");
    return true;
}

static void update_shape(text_shape *shape, const buffer *text)
{
    size_t from = shape->scanned;
    shape->scanned = text->length;
    each_token(text->bytes + from, text->length - from, add_token,
               &(measuring){ shape, text->bytes });
}

static bool keep_token(const td_token *token, void *kept)
{
    *(td_token *)kept = *token;
    return false;
}

/* Of length 0 if the line has only space and comments. */
static td_token first_token(const buffer *line)
{
    td_token first = { .text = "" };
    each_token(line->bytes, line->length, keep_token, &first);
    return first;
}

static bool expects_more(const text_shape *waiting)
{
    return waiting->open_braces > 0 || waiting->open_ifs > 0;
}

static bool looks_like_more(const text_shape *waiting, const buffer *line)
{
    td_token first = first_token(line);
    if (waiting->open_braces > 0)
        return first.text != line->bytes || td_token_is(&first, "}");
    return td_token_is(&first, "else");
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
    /* Without its last line end, so that a complaint about the end falls on the last line. */
    size_t length = input->text.length - !may_continue;
    td_outcome outcome = session_submit(session, input->text.bytes, length, may_continue);
    if (outcome == TD_UNFINISHED) {
        input->asked_at = length;
        return;
    }
    input_clear(input);
    if (outcome == TD_FAILED)
        session_fail(session);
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

    td_token first = first_token(line);
    if (input->text.length == 0 &&
        (td_token_is(&first, ":") || is_bare_command(input->session, first.text))) {
        run_repl_command(input->session, first.text);
        return;
    }
    bool is_inside_token = input->shape.scanned < input->text.length;
    buffer_bytes(&input->text, line->bytes, line->length);
    if (!is_inside_token || strstr(line->bytes, "*/") || strstr(line->bytes, "}]"))
        update_shape(&input->shape, &input->text);
    if (!expects_more(&input->shape))
        submit(input, true);
}
