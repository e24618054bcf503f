/* Signature help, and inlay hints with the names of arguments. */
#include "lsp/requests/signatures.h"

#include "backends/explain/reference.h"
#include "backends/explain/source_text.h"
#include "backends/support/utf8.h"

enum { HINT_PARAMETER = 2 };

static parameter_list parameters_of(pool *memory, symbol template)
{
    parameter_list found = { 0 };
    const item *declared = item_at_place(template.definition);
    if (!declared || (template.kind != TD_NAMES_CLASS && template.kind != TD_NAMES_MULTICLASS))
        return found;
    file_text *in = template.definition.file->text;
    size_t end =
        token_is(in, declared->name.end, "<") ? token_after_group(in, declared->name.end) : 0;
    for (size_t i = declared->name.end; i < end; i++) {
        const item *argument = item_named_at(in, i);
        if (!argument || argument->kind != ITEM_ARGUMENT)
            continue;
        span whole = span_of_tokens(in, argument->whole);
        buffer line = { 0 };
        buffer_source_line(&line, in->bytes + whole.begin, whole.end - whole.begin);
        parameter next = { text_copy(memory, in, token_of(in, i).at),
                           utf8_repair(memory, buffer_finish(&line, memory)) };
        ARRAY_PUSH(memory, &found, next);
    }
    return found;
}

static bool opens_arguments(file_text *in, size_t opener)
{
    return token_is(in, opener, "<") && token_of(in, opener - 1).kind == TD_TOKEN_NAME &&
           !token_is_among(in, opener - 2, " class multiclass ");
}

/* The text may be newer than any evaluation, so this goes by the name. */
parameter_list parameters_for(const request *r, size_t opener)
{
    if (!opens_arguments(r->text, opener))
        return (parameter_list){ 0 };
    const char *name = text_copy(r->memory, r->text, token_of(r->text, opener - 1).at);
    const item *around = item_around(r->text, opener);
    symbol found = { 0 };
    if (around && (around->kind == ITEM_DEFM || around->kind == ITEM_MULTICLASS) &&
        token_of(r->text, opener).opener == token_of(r->text, around->whole.begin).opener)
        found = symbol_named(r, TD_NAMES_MULTICLASS, name);
    return parameters_of(r->memory, found.view ? found : symbol_named(r, TD_NAMES_CLASS, name));
}

static bool is_given_by_name(file_text *in, span part)
{
    return part.end - part.begin >= 2 && token_is(in, part.begin + 1, "=");
}

/* ---- Signature help ---- */

static size_t active_parameter(const request *r, size_t opener, const parameter_list *parameters)
{
    span_list parts = bracket_parts(r->memory, r->text, opener);
    size_t active = 0;
    while (active + 1 < parts.count &&
           token_of(r->text, parts.items[active].end).at.begin < r->offset)
        active++;
    for (size_t i = 0; is_given_by_name(r->text, parts.items[active]) && i < parameters->count; i++)
        if (token_is(r->text, parts.items[active].begin, parameters->items[i].name))
            return i;
    return active;
}

static json_t *template_signature(const request *r, size_t opener)
{
    parameter_list parameters = parameters_for(r, opener);
    if (parameters.count == 0)
        return NULL;
    json_t *labels = json_array();
    buffer label = { 0 };
    buffer_text(&label, text_copy(r->memory, r->text, token_of(r->text, opener - 1).at));
    for (size_t i = 0; i < parameters.count; i++) {
        const char *declaration = parameters.items[i].declaration;
        buffer_printf(&label, "%s%s", i == 0 ? "<" : ", ", declaration);
        json_array_append_new(labels, json_pack("{s:s}", "label", declaration));
    }
    buffer_char(&label, '>');
    return json_pack("{s:[{s:s, s:o}], s:i, s:I}", "signatures", "label",
                     buffer_finish(&label, r->memory), "parameters", labels, "activeSignature", 0,
                     "activeParameter", (json_int_t)active_parameter(r, opener, &parameters));
}

/* An operator's section of the reference starts with its forms, one to a line. */
static json_t *operator_signature(const request *r, size_t index)
{
    buffer section = { 0 };
    write_operator_reference(&section, text_copy(r->memory, r->text, token_of(r->text, index).at));
    const char *line = buffer_finish(&section, r->memory);
    json_t *forms = json_array();
    for (size_t length; *line == ' '; line += length + 1) {
        line += strspn(line, " ");
        length = strcspn(line, "\n");
        json_array_append_new(forms, json_pack("{s:s%}", "label", line, length));
    }
    return json_pack("{s:o}", "signatures", forms);
}

json_t *answer_signature_help(request *r)
{
    size_t opener = bracket_after(r->text, token_before(r->text, r->offset));
    for (; opener != NONE; opener = token_of(r->text, opener).opener) {
        size_t called =
            token_is(r->text, opener - 1, ">") ? token_of(r->text, opener - 1).opener : opener;
        if (token_is(r->text, opener, "(") &&
            token_of(r->text, called - 1).kind == TD_TOKEN_OPERATOR)
            return operator_signature(r, called - 1);
        if (opens_arguments(r->text, opener))
            return template_signature(r, opener);
    }
    return NULL;
}

/* ---- Inlay hints ---- */

/* An argument that is spelt as its name needs no hint. */
static void add_hints(const request *r, size_t opener, json_t *to)
{
    file_text *in = r->text;
    parameter_list parameters = parameters_of(r->memory, symbol_mentioned_at(r, opener - 1));
    span_list parts = bracket_parts(r->memory, in, opener);
    for (size_t i = 0; i < parts.count && i < parameters.count; i++) {
        span part = parts.items[i];
        size_t offset = token_of(in, part.begin).at.begin;
        const char *name = parameters.items[i].name;
        if (part.begin == part.end || is_given_by_name(in, part) || offset < r->range.begin ||
            offset > r->range.end || text_is(in, span_of_tokens(in, part), name))
            continue;
        json_array_append_new(to, json_pack("{s:o, s:s+, s:i, s:b}", "position",
                                            position_json(in, offset, r->peer->unit), "label", name,
                                            ":", "kind", HINT_PARAMETER, "paddingRight", true));
    }
}

json_t *answer_inlay_hints(request *r)
{
    json_t *all = json_array();
    for (size_t i = 0; token_of(r->text, i).at.begin < r->range.end; i++)
        if (opens_arguments(r->text, i) &&
            token_of(r->text, token_of(r->text, i).closer).at.end >= r->range.begin)
            add_hints(r, i, all);
    return all;
}
