/* Explanations as text. Each entry is a place and its source, with what that gave underneath. */
#include "backends/explain/explain.h"
#include "backends/explain/page.h"
#include "backends/support/key_index.h"

enum { PAGE_WIDTH = 100, ENTRY_LEVEL = 1, DETAIL_LEVELS = 2 };

static void end_line(page *p)
{
    buffer_char(p->out, '\n');
}

static void put_entry(page *p, size_t level, td_location location, const char *source)
{
    page_indent(p, level);
    page_put(p, STYLE_DIM, page_place(p, location));
    buffer_text(p->out, "  ");
    page_put(p, STYLE_PLAIN, source);
    end_line(p);
}

static const char *quote(page *p, td_excerpt source)
{
    return page_quote(p, source.text, source.length);
}

static void put_variable(page *p, const td_named_value *variable, const char *value)
{
    page_put(p, STYLE_PLAIN, variable->name);
    buffer_text(p->out, " = ");
    page_put(p, STYLE_CYAN, value);
    if (variable->is_default)
        page_put(p, STYLE_DIM, " (default)");
}

/* As many to a line as fit. */
static void put_variables(page *p, size_t level, td_named_values variables)
{
    size_t column = 0;
    for (size_t i = 0; i < variables.count; i++) {
        const td_named_value *variable = &variables.items[i];
        const char *value = page_value(p, variable->value);
        size_t width = strlen(variable->name) + strlen(" = , ") + terminal_columns(value) +
                       (variable->is_default ? strlen(" (default)") : 0);
        bool breaks = i == 0 || column + width > PAGE_WIDTH;
        buffer_text(p->out, i == 0 ? "" : breaks ? ",\n" : ", ");
        if (breaks)
            column = page_indent(p, level);
        put_variable(p, variable, value);
        column += width;
    }
    if (variables.count > 0)
        end_line(p);
}

/* ---- Steps ---- */

static void put_step_label(page *p, const td_step *step)
{
    static const char *const labels[] = {
        [TD_STEP_CONDITION] = "condition", [TD_STEP_THEN] = "then",
        [TD_STEP_ELSE] = "else",           [TD_STEP_ARM] = "arm",
        [TD_STEP_ROUND] = "round",         [TD_STEP_ARGUMENT] = "argument",
        [TD_STEP_DEFAULT] = "default",     [TD_STEP_DEFVAR] = "defvar",
        [TD_STEP_LIST] = "item of",        [TD_STEP_FIELD] = "field",
    };
    if (step->role == TD_STEP_OPERAND)
        return;
    page_put(p, STYLE_YELLOW, labels[step->role]);
    if (step->number)
        page_put(p, STYLE_YELLOW, pool_printf(&p->memory, " %zu", step->number));
    for (size_t i = 0; i < step->variables.count; i++) {
        buffer_text(p->out, ", ");
        put_variable(p, &step->variables.items[i], page_value(p, step->variables.items[i].value));
    }
    buffer_text(p->out, ": ");
}

/* Whether the source already says what the value is: `5`, or `x = 5`. */
static bool spells_out(const char *source, const char *value, td_step_role role)
{
    const char *equals = role == TD_STEP_FIELD ? strstr(source, "= ") : NULL;
    return strcmp(equals ? equals + 2 : source, value) == 0;
}

/* Tells whether any step was cut off. */
static bool put_step(page *p, size_t level, const td_step *step, bool shows_place)
{
    const char *source = quote(p, step->source), *value = page_value(p, step->value);
    if (step->skipped > 0) {
        page_indent(p, level);
        page_put(p, STYLE_DIM, pool_printf(&p->memory, "(%zu rounds left out)", step->skipped));
        end_line(p);
    }
    page_indent(p, level);
    put_step_label(p, step);
    page_put(p, STYLE_PLAIN, source);
    if (!spells_out(source, value, step->role)) {
        if (terminal_columns(source) + terminal_columns(value) > PAGE_WIDTH) {
            end_line(p);
            page_indent(p, level + DETAIL_LEVELS);
        } else {
            buffer_char(p->out, ' ');
        }
        buffer_text(p->out, "=> ");
        page_put(p, STYLE_CYAN, value);
    }
    if (shows_place)
        page_put(p, STYLE_DIM,
                 pool_printf(&p->memory, "  (%s)", page_place(p, step->source.location)));
    bool only_repeats = step->first && step->first->is_repeated && !step->first->next &&
                        step->first->role != TD_STEP_FIELD;
    if (step->is_cut || step->is_repeated || only_repeats)
        page_put(p, STYLE_DIM, step->is_cut ? "  [+]" : "  [as above]");
    end_line(p);

    bool is_cut = step->is_cut;
    for (const td_step *below = only_repeats ? NULL : step->first; below; below = below->next)
        is_cut |= put_step(p, level + 1, below, below->role >= TD_STEP_ARGUMENT);
    return is_cut;
}

static void put_depth_hint(page *p, size_t level)
{
    page_indent(p, level);
    page_put(p, STYLE_DIM, "[+] has more steps, which a greater --depth shows");
    end_line(p);
}

void write_steps(buffer *out, bool color, const td_step *root)
{
    page p = { .out = out, .color = color };
    if (put_step(&p, 0, root, false))
        put_depth_hint(&p, 0);
    page_finish(&p);
}

/* ---- Records ---- */

static const char *keyword_of(const td_record *record)
{
    return td_record_is_class(record) ? "class" : "def";
}

static void put_makers(page *p, const td_maker *maker)
{
    page_heading(p, "Made by");
    for (; maker; maker = maker->next) {
        const char *source = quote(p, maker->source);
        size_t length = strlen(source);
        while (length > 0 && strchr(" {;", source[length - 1]))
            length--;
        source = pool_bytes(&p->memory, source, length);
        if (maker->kind == TD_BY_MULTICLASS)
            source = pool_printf(&p->memory, "parent multiclass %s", source);
        else if (maker->kind == TD_BY_INSTANCE)
            source = pool_printf(&p->memory, "a class used as a value, first in: %s", source);
        put_entry(p, ENTRY_LEVEL, maker->source.location, source);
        put_variables(p, ENTRY_LEVEL + DETAIL_LEVELS, maker->variables);
    }
}

static void put_ancestors(page *p, size_t level, const td_ancestor *ancestor)
{
    for (; ancestor; ancestor = ancestor->next) {
        page_indent(p, level);
        page_put(p, STYLE_BOLD, td_record_name(ancestor->class));
        const char *defined = page_place(p, td_record_location(ancestor->class, 0));
        page_put(p, STYLE_DIM,
                 pool_printf(&p->memory, "  (defined at %s, used at %s)", defined,
                             page_place(p, ancestor->source.location)));
        end_line(p);
        put_variables(p, level + DETAIL_LEVELS, ancestor->arguments);
        put_ancestors(p, level + 1, ancestor->first);
    }
}

/* ---- What a name makes ---- */

/* The defs that one statement made. */
typedef struct batch {
    td_location statement;
    record_list defs;
} batch;

static void put_statement(page *p, td_location place)
{
    put_entry(p, ENTRY_LEVEL, place, page_quote(p, place.line_text, place.line_length));
}

static void put_names(page *p, const record_list *defs)
{
    enum { MAX_LINES = 3 };
    size_t lines = 1, column = page_indent(p, ENTRY_LEVEL + DETAIL_LEVELS), shown = 0;
    for (; shown < defs->count; shown++) {
        const char *name = td_record_name(defs->items[shown]);
        size_t width = terminal_columns(name) + strlen(", ");
        bool breaks = shown > 0 && column + width > PAGE_WIDTH;
        if (breaks && lines++ == MAX_LINES)
            break;
        if (shown > 0)
            buffer_text(p->out, breaks ? ",\n" : ", ");
        if (breaks)
            column = page_indent(p, ENTRY_LEVEL + DETAIL_LEVELS);
        page_put(p, STYLE_CYAN, name);
        column += width;
    }
    if (shown < defs->count)
        buffer_printf(p->out, " and %zu more", defs->count - shown);
    end_line(p);
}

static void put_making(page *p, const making *made, const char *subject)
{
    enum { BATCHES_SHOWN = 6 };
    ARRAY(batch) batches = { 0 };
    key_index lines = { 0 };
    for (size_t i = 0; i < made->defs.count; i++) {
        td_location statement = statement_of(made->defs.items[i]);
        size_t number = key_index_add(&p->memory, &lines, &statement.line_text, sizeof(char *));
        if (number >= batches.count)
            ARRAY_PUSH(&p->memory, &batches, (batch){ .statement = statement });
        ARRAY_PUSH(&p->memory, &batches.items[number].defs, made->defs.items[i]);
    }

    size_t count = made->defs.count;
    page_heading(p, pool_printf(&p->memory, "%s %zu def%s", subject, count, count == 1 ? "" : "s"));
    for (size_t i = 0; i < batches.count && i < BATCHES_SHOWN; i++) {
        put_statement(p, batches.items[i].statement);
        put_names(p, &batches.items[i].defs);
        count -= batches.items[i].defs.count;
    }
    if (count > 0) {
        page_indent(p, ENTRY_LEVEL);
        page_put(p, STYLE_DIM,
                 pool_printf(&p->memory,
                             "... and %zu more, from %zu other statements; --json lists them all",
                             count, batches.count - BATCHES_SHOWN));
        end_line(p);
    }
}

/* ---- Fields ---- */

static const char *bits_text(page *p, td_bit_spans spans)
{
    buffer text = { 0 };
    buffer_text(&text, spans.count == 1 && spans.items[0].width == 1 ? "bit " : "bits ");
    buffer_bit_spans(&text, spans);
    return buffer_finish(&text, &p->memory);
}

static const char *action_text(page *p, const td_change *change)
{
    if (change->bits.count > 0)
        return pool_printf(&p->memory, "sets %s to ", bits_text(p, change->bits));
    if (change->mode != TD_REPLACES)
        return change->mode == TD_APPENDS ? "appends " : "prepends ";
    bool is_let = change->kind == TD_CHANGE_LET || change->kind == TD_CHANGE_OUTER_LET;
    return is_let ? "sets it to " : "declares it as ";
}

/* A declaration without a value has nothing to lose. */
static const char *fate_text(page *p, const td_change *change)
{
    bool has_value = change->kind != TD_CHANGE_DECLARATION;
    if (change->surviving_bits.count > 0)
        return pool_printf(&p->memory,
                           has_value ? "; partly overridden, keeps %s" : "; leaves %s unset",
                           bits_text(p, change->surviving_bits));
    if (change->overrider && has_value)
        return pool_printf(&p->memory, "; overridden at %s",
                           page_place(p, change->overrider->source.location));
    return "";
}

static void put_change(page *p, const td_change *change)
{
    buffer source = { 0 };
    buffer_change_source(&source, change);
    put_entry(p, ENTRY_LEVEL, change->source.location, page_quote(p, source.bytes, source.length));
    buffer_free(&source);

    page_indent(p, ENTRY_LEVEL + DETAIL_LEVELS);
    buffer_text(p->out, action_text(p, change));
    page_put(p, STYLE_CYAN, page_value(p, change->value));
    buffer_text(p->out,
                change->kind == TD_CHANGE_OUTER_LET ? ", as an outer let around " : ", in ");
    bool is_class = td_record_is_class(change->owner);
    buffer_text(p->out, is_class ? "class " : "the def");
    page_put(p, STYLE_PLAIN, is_class ? td_record_name(change->owner) : "");
    page_put(p, STYLE_MAGENTA, fate_text(p, change));
    end_line(p);
}

static void put_changes(page *p, const td_change *first)
{
    page_heading(p, "Assignments");
    for (const td_change *change = first; change; change = change->next)
        put_change(p, change);

    bool has_heading = false, is_cut = false;
    for (const td_change *change = first; change; change = change->next) {
        if (!change->steps || !(change->steps->first || change->steps->is_cut))
            continue;
        if (!has_heading)
            page_heading(p, "Steps");
        has_heading = true;
        is_cut |= put_step(p, ENTRY_LEVEL, change->steps, true);
    }
    if (is_cut)
        put_depth_hint(p, ENTRY_LEVEL);
}

static void put_field_title(page *p, const explanation *explained)
{
    const td_field *field = explained->field;
    buffer name = { 0 }, value = { 0 };
    buffer_printf(&name, "%s.%s", td_record_name(explained->record), td_field_name(field));
    if (explained->bits.count > 0) {
        buffer_char(&name, '{');
        buffer_bit_spans(&name, explained->bits);
        buffer_char(&name, '}');
        buffer_selected_bits(&value, explained);
    } else {
        page_put(p, STYLE_PLAIN,
                 pool_printf(&p->memory, "%s ", td_type_name(td_field_type(field))));
        buffer_text(&value, page_whole_value(p, explained->value));
    }
    page_put(p, STYLE_BOLD, buffer_finish(&name, &p->memory));
    buffer_text(p->out, " = ");
    page_put(p, STYLE_CYAN, buffer_finish(&value, &p->memory));
    end_line(p);
}

static void put_title(page *p, const char *keyword, const char *name)
{
    buffer_printf(p->out, "%s ", keyword);
    page_put(p, STYLE_BOLD, name);
    end_line(p);
}

static void put_record(page *p, const explanation *explained)
{
    if (explained->field)
        put_field_title(p, explained);
    else
        put_title(p, keyword_of(explained->record), td_record_name(explained->record));
    put_makers(p, explained->trace.makers);
    if (explained->trace.parents) {
        page_heading(p, "Classes");
        put_ancestors(p, ENTRY_LEVEL, explained->trace.parents);
    }
    if (explained->field)
        put_changes(p, explained->trace.changes);
}

void write_explanation(buffer *out, bool color, const explanation *explained)
{
    page p = { .out = out, .color = color };
    const making *made = &explained->made;
    if (explained->record)
        put_record(&p, explained);
    else
        put_title(&p, maker_keyword(made->kind), made->name);
    if (!explained->record && made->location.file) {
        page_heading(&p, "Defined at");
        put_statement(&p, made->location);
    }
    if (made->kind != MAKER_NONE)
        put_making(&p, made,
                   explained->record && made->kind == MAKER_DEFM ? "The defm of that name makes"
                                                                 : "Makes");
    page_finish(&p);
}

/* ---- Bare values ---- */

void write_value(buffer *out, const td_value *value)
{
    buffer text = { 0 };
    buffer_value(&text, value);
    terminal_lines(out, text.bytes, text.length);
    buffer_char(out, '\n');
    buffer_free(&text);
}

const char *type_name_of(const td_value *value)
{
    return td_value_type(value) ? td_type_name(td_value_type(value)) : "?";
}
