#include "backends/target/asm_strings.h"

#include "backends/target/model.h"

#include <ctype.h>

/* ---- Variants ---- */

static bool is_escape(const char *text)
{
    return text[0] == '\\' && text[1];
}

/* The first of `stops` that is neither escaped nor in braces, else the NUL. */
static const char *find_outside_braces(const char *text, const char *stops)
{
    for (size_t depth = 0; *text && (depth || !strchr(stops, *text)); text++) {
        if (is_escape(text))
            text++;
        else if (*text == '{')
            depth++;
        else if (*text == '}' && depth)
            depth--;
    }
    return text;
}

/* Copies one of the choices that start at `text`; there may be too few. Returns the end. */
static char *copy_choice(char *to, const char *text, size_t variant)
{
    const char *end = find_outside_braces(text, "|}");
    for (; variant && *end == '|'; variant--) {
        text = end + 1;
        end = find_outside_braces(text, "|}");
    }
    size_t length = variant ? 0 : (size_t)(end - text);
    memcpy(to, text, length);
    return to + length;
}

/* `to` has room for the whole string. False if a brace is never closed. */
static bool copy_variant(char *to, const char *asm_string, size_t variant)
{
    if (!asm_has_variants(asm_string)) {
        memcpy(to, asm_string, strlen(asm_string) + 1);
        return true;
    }
    for (const char *at = asm_string; *at; at++) {
        if (is_escape(at) || (at[0] == '$' && at[1] == '{')) {
            *to++ = *at++;
            *to++ = *at;
        } else if (*at == '{') {
            to = copy_choice(to, at + 1, variant);
            at = find_outside_braces(at + 1, "}");
            if (!*at)
                return false;
        } else {
            *to++ = *at;
        }
    }
    *to = '\0';
    return true;
}

char *asm_choose_variant(pool *memory, const char *asm_string, size_t variant)
{
    char *chosen = POOL_ARRAY(memory, char, strlen(asm_string) + 1);
    return copy_variant(chosen, asm_string, variant) ? chosen : NULL;
}

/* The same until the model next reads a string. */
static char *choose_briefly(target_model *model, const char *asm_string, size_t variant)
{
    ARRAY_RESERVE(model->memory, &model->asm_text, strlen(asm_string) + 1);
    return copy_variant(model->asm_text.items, asm_string, variant) ? model->asm_text.items : NULL;
}

bool asm_writer_variant(target_model *model, size_t writer, size_t *variant)
{
    const td_value *writers = td_record_get(model->record, "AssemblyWriters");
    size_t count = list_count(writers);
    const td_record *chosen = list_def(writers, writer);
    if (writer && !chosen)
        return report_record_error(
            model->report, model->record,
            "--asmwriternum is %zu, but the AssemblyWriters of '%s' end at %zu", writer,
            td_record_name(model->record), count ? count - 1 : 0);
    *variant = chosen ? (size_t)int_or(td_record_get(chosen, "Variant"), 0) : 0;
    return true;
}

static void add_variants(pool *memory, index_list *variants, const td_value *records)
{
    for (size_t i = 0; i < list_count(records); i++) {
        const td_record *record = list_def(records, i);
        size_t variant = record ? (size_t)int_or(td_record_get(record, "Variant"), 0) : 0,
               known = 0;
        while (known < variants->count && variants->items[known] != variant)
            known++;
        if (known == variants->count)
            ARRAY_PUSH(memory, variants, variant);
    }
}

index_list asm_variants(target_model *model)
{
    if (!model->variants.count) {
        ARRAY_PUSH(model->memory, &model->variants, 0);
        const td_record *target = model->record;
        if (target) {
            add_variants(model->memory, &model->variants, td_record_get(target, "AssemblyWriters"));
            add_variants(model->memory, &model->variants,
                         td_record_get(target, "AssemblyParserVariants"));
        }
    }
    return model->variants;
}

bool asm_has_variants(const char *asm_string)
{
    for (const char *brace = asm_string; (brace = strchr(brace, '{')); brace++)
        if (brace == asm_string || brace[-1] != '$' ||
            (brace - 1 > asm_string && brace[-2] == '\\'))
            return true;
    return false;
}

static bool ends_mnemonic(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '$';
}

const char *asm_mnemonic(target_model *model, const char *asm_string)
{
    char *word = choose_briefly(model, asm_string, 0);
    if (!word)
        return "";
    char *to = word;
    for (const char *at = word + strspn(word, " \t\n"); *at && !ends_mnemonic(*at); at++) {
        if (is_escape(at) && strchr("nt", *++at))
            break;
        *to++ = *at;
    }
    *to = '\0';
    return word;
}

/* ---- Operands and escapes ---- */

/* Text is unescaped in place, so `to` never passes `at`. */
typedef struct format_reader {
    target_model *model;
    const td_record *record;
    const target_operands *names;
    const char *at;
    char *to;
    asm_format *format;
} format_reader;

static bool report_fault(const format_reader *in, const char *fault)
{
    return report_record_error(in->model->report, in->record, "the AsmString of '%s' %s",
                               td_record_name(in->record), fault);
}

static bool read_escape(format_reader *in)
{
    char c = in->at[1];
    if (!c || !strchr("nt${|}\\", c))
        return report_fault(
            in, pool_printf(in->model->memory, "has the unknown escape '%.2s'", in->at));
    *in->to++ = (char)(c == 'n' ? '\n' : c == 't' ? '\t' : c);
    in->at += 2;
    return true;
}

static size_t skip_name(format_reader *in, bool may_have_dots)
{
    const char *start = in->at;
    while (isalnum((unsigned char)*in->at) || *in->at == '_' || (may_have_dots && *in->at == '.'))
        in->at++;
    return (size_t)(in->at - start);
}

/* Reads what follows the name in `${name:modifier}`. */
static bool read_modifier(format_reader *in, asm_piece *piece)
{
    if (*in->at == ':') {
        const char *modifier = ++in->at;
        piece->modifier = pool_bytes(in->model->memory, modifier, skip_name(in, false));
        if (!*piece->modifier)
            return report_fault(in, "needs a modifier's name after the ':'");
    }
    return *in->at++ == '}' || report_fault(in, "needs a '}' to end '${'");
}

static bool report_unknown_operand(const format_reader *in, const char *name)
{
    return report_fault(in, pool_printf(in->model->memory, "names '$%s', which is not an operand%s",
                                        name, suggest_operand(in->model, in->names, name)));
}

static bool read_operand(format_reader *in)
{
    bool has_braces = *++in->at == '{';
    const char *name = in->at += has_braces;
    size_t length = skip_name(in, has_braces);
    asm_piece piece = { .modifier = "" };
    if (has_braces && !read_modifier(in, &piece))
        return false;
    if (!length) /* `${:special}` is for LLVM's printer of inline assembly, and gives no text */
        return *piece.modifier ||
               report_fault(in, "has a '$' without a name: write '$$' for a '$'");
    if (!target_find_operand(in->names, name, length, &piece.operand))
        return report_unknown_operand(in, pool_bytes(in->model->memory, name, length));

    *in->to++ = '\0';
    piece.text = in->to;
    ARRAY_PUSH(in->model->memory, &in->format->pieces, piece);
    return true;
}

/* `${:special}` is no operand. */
static bool starts_operand(const char *text)
{
    return text[0] == '$' && text[1] != '$' && (text[1] != '{' || text[2] != ':');
}

static bool read_text(format_reader *in, bool stops_at_operand)
{
    while (*in->at && !(stops_at_operand && starts_operand(in->at))) {
        if (in->at[0] == '$' && in->at[1] == '$') {
            *in->to++ = '$';
            in->at += 2;
        } else if (*in->at != '$' && *in->at != '\\') {
            *in->to++ = *in->at++;
        } else if (!(*in->at == '$' ? read_operand(in) : read_escape(in))) {
            return false;
        }
    }
    return true;
}

/* Leaves `at` at the first operand, or at the end. */
static bool read_head(format_reader *in, const char *asm_string, size_t variant)
{
    char *text = choose_briefly(in->model, asm_string, variant);
    if (!text) {
        report_fault(in, "never closes a '{': write '\\\\{' for a brace");
        return false;
    }
    in->at = in->to = text;
    if (!read_text(in, true))
        return false;
    *in->format =
        (asm_format){ .head = pool_bytes(in->model->memory, text, (size_t)(in->to - text)) };
    return true;
}

static bool read_pieces(format_reader *in)
{
    size_t most = 0;
    for (const char *sign = in->at; (sign = strchr(sign, '$')); sign++)
        most++;
    if (most)
        ARRAY_RESERVE(in->model->memory, &in->format->pieces, most);
    in->at = in->to = pool_string(in->model->memory, in->at);
    if (!read_text(in, false))
        return false;
    *in->to = '\0';
    return true;
}

bool asm_read_format(target_model *model, const td_record *record, const char *asm_string,
                     const target_operands *names, size_t variant, asm_format *format)
{
    format_reader in = { model, record, names, .format = format };
    return read_head(&in, asm_string, variant) && read_pieces(&in);
}

void asm_mark_operands(const target_instr *instr, bool *is_shown)
{
    format_reader in = { .at = instr->asm_string };
    while (*(in.at += strcspn(in.at, "\\$")) && in.at[1]) {
        if (in.at[0] == '\\' || in.at[1] == '$') {
            in.at += 2;
            continue;
        }
        bool has_braces = in.at[1] == '{';
        in.at += has_braces ? 2 : 1;
        const char *name = in.at;
        target_operand_ref found;
        if (target_find_operand(instr->operands, name, skip_name(&in, has_braces), &found))
            memset(&is_shown[found.first], true, found.count);
    }
}

/* The variadic operands follow the last operand in the text. */
static void add_variadic_piece(pool *memory, const target_operands *operands, asm_format *format)
{
    asm_piece rest = { .operand.first = operands->count, .modifier = "", .text = "" };
    for (size_t i = 0; i < format->pieces.count; i++) {
        asm_piece *piece = &format->pieces.items[i];
        if (piece->operand.first + piece->operand.count == operands->count)
            rest.operand.type = piece->operand.type;
        if (i + 1 == format->pieces.count) {
            rest.text = piece->text;
            piece->text = "";
        }
    }
    ARRAY_PUSH(memory, &format->pieces, rest);
}

static bool read_instr_format(target_model *model, const target_instr *instr, size_t variant,
                              asm_format *format)
{
    format_reader in = { model, instr->record, instr->operands, .format = format };
    if (!read_head(&in, instr->asm_string, variant))
        return false;
    if (!*instr->asm_string)
        return true;

    const size_t key[] = { key_index_add_name(model->memory, &model->asm_tails, in.at),
                           instr->operands->number };
    size_t number = MEMO_FIND(&model->asm_pieces, key, sizeof key);
    if (number != KEY_ABSENT) {
        format->pieces = model->asm_pieces.items[number];
        return true;
    }
    if (!read_pieces(&in))
        return false;
    if (instr->operands->is_variadic)
        add_variadic_piece(model->memory, instr->operands, format);
    MEMO_ADD(model->memory, &model->asm_pieces, key, sizeof key, format->pieces);
    return true;
}

typedef struct known_format {
    asm_format format; /* without a head if none has been read */
    size_t variant;
    bool is_for_all_variants;
} known_format;

bool asm_format_of(target_model *model, const target_instr *instr, size_t variant,
                   asm_format *format)
{
    if (!model->asm_formats)
        model->asm_formats = POOL_ARRAY(model->memory, known_format, model->instrs.count);
    known_format *known = &model->asm_formats[instr->opcode];
    if (known->format.head && (known->is_for_all_variants || known->variant == variant))
        *format = known->format;
    else if (read_instr_format(model, instr, variant, format))
        *known = (known_format){ *format, variant, !asm_has_variants(instr->asm_string) };
    else
        return false;
    return true;
}
