#include "cli/options.h"

#include "cli/llvm_generators.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

void arguments_accept(arguments *args, const char *group, const option *definition)
{
    ARRAY_PUSH(args->memory, &args->known, (known_option){ definition, group });
}

void arguments_accept_table(arguments *args, const char *group, const option *table)
{
    for (; table && table->name; table++)
        arguments_accept(args, group, table);
}

const char *option_spelling(pool *memory, const option *definition)
{
    return pool_printf(memory, "%s%s", definition->name[1] ? "--" : "-", definition->name);
}

/* ---- Parsing ---- */

/* An option word taken apart. */
typedef struct option_word {
    const char *name;
    const option *definition; /* NULL if unknown */
    const char *value;        /* NULL if the word holds none */
} option_word;

static const option *find_option(const arguments *args, const char *name)
{
    for (size_t i = 0; i < args->known.count; i++)
        if (strcmp(args->known.items[i].definition->name, name) == 0)
            return args->known.items[i].definition;
    return NULL;
}

/* "-" names standard input, and "-1" is an expression. */
static bool is_operand(const char *word)
{
    return word[0] != '-' || word[1] == '\0' || isdigit((unsigned char)word[1]);
}

static option_word split_option(const arguments *args, const char *word)
{
    const char *start = word + (word[1] == '-' ? 2 : 1);
    size_t length = strcspn(start, "=");
    option_word split = { .name = pool_bytes(args->memory, start, length),
                          .value = start[length] ? start + length + 1 : NULL };
    split.definition = find_option(args, split.name);
    if (!split.definition && isupper((unsigned char)start[0])) {
        split.definition = find_option(args, (const char[]){ start[0], '\0' });
        split.value = start + 1;
    }
    return split;
}

static bool takes_next_word(option_word word)
{
    return word.definition && word.definition->value && !word.definition->value_is_optional &&
           !word.value;
}

size_t arguments_first_operand(const arguments *args, const string_list *words)
{
    for (size_t i = 0; i < words->count && strcmp(words->items[i], "--") != 0; i++) {
        if (is_operand(words->items[i]))
            return i;
        i += takes_next_word(split_option(args, words->items[i]));
    }
    return words->count;
}

static bool report_unknown_option(const arguments *args, const char *word, const char *name)
{
    const char *nearest_action = nearest_to_llvm_generator(name);
    if (nearest_action)
        return report_error(args->report,
                            "'%s' is one of LLVM's C++ generators, which tdgen does not offer; "
                            "its nearest action is %s",
                            word, nearest_action);

    td_suggestions near = { .wanted = name };
    for (size_t i = 0; i < args->known.count; i++)
        if (args->known.items[i].definition->name[1])
            td_suggest(&near, args->known.items[i].definition->name);
    for (size_t i = 0; i < near.count; i++)
        near.names[i] = option_spelling(args->memory, find_option(args, near.names[i]));
    return report_error(args->report, "unknown option '%s'%s", word,
                        near.count ? did_you_mean(args->memory, &near) : "; see --help");
}

bool read_boolean(const char *text, bool *truth)
{
    *truth = !*text || strcmp(text, "1") == 0 || strcasecmp(text, "true") == 0;
    return *truth || strcmp(text, "0") == 0 || strcasecmp(text, "false") == 0;
}

/* Reads the option at `*position`, and moves on to its last word. */
static bool parse_option(arguments *args, const string_list *words, size_t *position)
{
    option_word word = split_option(args, words->items[*position]);
    if (!word.definition)
        return report_unknown_option(args, words->items[*position], word.name);

    const char *spelling = option_spelling(args->memory, word.definition);
    if (word.value && !word.definition->value && !word.definition->is_boolean)
        return report_error(args->report, "%s takes no value", spelling);
    if (word.value && word.definition->is_boolean && !read_boolean(word.value, &(bool){ false }))
        return report_error(args->report, "%s takes 'true', 'false', '1' or '0', not '%s'",
                            spelling, word.value);
    if (takes_next_word(word)) {
        if (++*position == words->count)
            return report_error(args->report, "%s needs a value: %s", spelling,
                                word.definition->value);
        word.value = words->items[*position];
    }
    ARRAY_PUSH(args->memory, &args->given,
               (given_option){ word.definition, word.value ? word.value : "" });
    return true;
}

bool arguments_parse(arguments *args, const string_list *words)
{
    bool options_ended = false;
    for (size_t i = 0; i < words->count; i++) {
        if (options_ended || is_operand(words->items[i]))
            ARRAY_PUSH(args->memory, &args->operands, words->items[i]);
        else if (strcmp(words->items[i], "--") == 0)
            options_ended = true;
        else if (!parse_option(args, words, &i))
            return false;
    }
    return true;
}

/* ---- Reading ---- */

string_list option_values(const arguments *args, const char *name)
{
    const option *definition = find_option(args, name);
    assert(definition);
    string_list values = { 0 };
    for (size_t i = 0; i < args->given.count; i++)
        if (args->given.items[i].definition == definition)
            ARRAY_PUSH(args->memory, &values, args->given.items[i].value);
    return values;
}

const char *option_value(const arguments *args, const char *name)
{
    string_list values = option_values(args, name);
    return values.count ? values.items[values.count - 1] : NULL;
}

bool option_given(const arguments *args, const char *name)
{
    const char *value = option_value(args, name);
    bool is_on = value != NULL;
    if (value && find_option(args, name)->is_boolean)
        read_boolean(value, &is_on);
    return is_on;
}

string_list option_items(const arguments *args, const char *name)
{
    string_list values = option_values(args, name), items = { 0 };
    for (size_t i = 0; i < values.count; i++) {
        for (const char *rest = values.items[i]; *rest; rest += *rest == ',') {
            size_t length = strcspn(rest, ",");
            if (length)
                ARRAY_PUSH(args->memory, &items, pool_bytes(args->memory, rest, length));
            rest += length;
        }
    }
    return items;
}

bool option_number(const arguments *args, const char *name, uint64_t lowest, uint64_t highest,
                   uint64_t *result)
{
    const char *text = option_value(args, name);
    if (!text)
        return true;
    char *end;
    errno = 0;
    uint64_t number = strtoumax(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end || errno || number < lowest || number > highest)
        return report_error(args->report,
                            "--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
                            lowest, highest, text);
    *result = number;
    return true;
}

bool option_choice(const arguments *args, const char *name, const char *const *choices,
                   size_t *result)
{
    const char *text = option_value(args, name), *listed = "";
    if (!text)
        return true;
    for (size_t i = 0; choices[i]; i++) {
        if (strcmp(choices[i], text) == 0) {
            *result = i;
            return true;
        }
        const char *separator = i == 0 ? "" : choices[i + 1] ? ", " : " or ";
        listed = pool_printf(args->memory, "%s%s'%s'", listed, separator, choices[i]);
    }
    return report_error(args->report, "--%s takes %s, not '%s'", name, listed, text);
}
