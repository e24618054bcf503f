/* An instruction's Constraints: "$src = $dst, @earlyclobber $tmp". */
#include "backends/target/model.h"

#define SPACES " \t\r\n"

typedef struct tie_reader {
    target_model *model;
    const td_record *instr;
    const target_operands *operands;
    target_operand *items;
} tie_reader;

static bool find_named(const tie_reader *reader, const char *word, target_operand_ref *found)
{
    return target_find_operand(reader->operands, word + 1, strlen(word + 1), found) ||
           report_record_error(
               reader->model->report, reader->instr,
               "a constraint of '%s' names '%s', which is not one of its operands%s",
               td_record_name(reader->instr), word,
               suggest_operand(reader->model, reader->operands, word + 1));
}

static bool tie(const tie_reader *reader, size_t first, size_t second)
{
    reporter *report = reader->model->report;
    target_operand *a = &reader->items[first], *b = &reader->items[second];
    if (a->is_written == b->is_written)
        return report_record_error(report, reader->instr,
                                   "'$%s' and '$%s' cannot be tied, since both are %s", a->name,
                                   b->name, a->is_written ? "outputs" : "inputs");
    if (a->tie >= 0 || b->tie >= 0)
        return report_record_error(report, reader->instr, "'$%s' is tied twice",
                                   a->tie >= 0 ? a->name : b->name);
    a->tie = (int)second;
    b->tie = (int)first;
    return true;
}

static bool read_tie(const tie_reader *reader, const char *left_word, const char *right_word)
{
    target_operand_ref left, right;
    if (!find_named(reader, left_word, &left) || !find_named(reader, right_word, &right))
        return false;
    if (left.count != right.count)
        return report_record_error(
            reader->model->report, reader->instr,
            "'%s' and '%s' cannot be tied, since they have %zu and %zu parts", left_word,
            right_word, left.count, right.count);
    for (size_t i = 0; i < left.count; i++)
        if (!tie(reader, left.first + i, right.first + i))
            return false;
    return true;
}

static string_list split_words(pool *memory, const char *text)
{
    string_list words = { 0 };
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        size_t length = strcspn(text, SPACES);
        ARRAY_PUSH(memory, &words, pool_bytes(memory, text, length));
        text += length;
    }
    return words;
}

static bool read_constraint(const tie_reader *reader, const char *text)
{
    string_list list = split_words(reader->model->memory, text);
    const char *const *words = list.items;
    target_operand_ref clobbered;
    if (list.count == 0)
        return true;
    if (list.count == 2 && strcmp(words[0], "@earlyclobber") == 0 && words[1][0] == '$')
        return find_named(reader, words[1], &clobbered);
    if (list.count == 3 && words[0][0] == '$' && strcmp(words[1], "=") == 0 && words[2][0] == '$')
        return read_tie(reader, words[0], words[2]);
    return report_record_error(reader->model->report, reader->instr,
                               "the constraint '%s' is neither '$a = $b' nor '@earlyclobber $a'",
                               text + strspn(text, SPACES));
}

bool read_ties(target_model *model, const td_record *instr, const char *constraints,
               const target_operands *operands, target_operand *items)
{
    tie_reader reader = { model, instr, operands, items };
    while (*constraints) {
        size_t length = strcspn(constraints, ",");
        if (!read_constraint(&reader, pool_bytes(model->memory, constraints, length)))
            return false;
        constraints += length + (constraints[length] == ',');
    }
    return true;
}
