/* Prints what the tools can learn of inspect.td: references, verdicts on lets, and queries. */
#include "tdgen-inspect.h"

#include <stdio.h>
#include <string.h>

static void print_diagnostic(const td_diagnostic *diagnostic, void *user)
{
    (void)user;
    if (diagnostic->severity == TD_ERROR)
        printf("error: %s\n", diagnostic->message);
}

static void print_references(const td_context *td)
{
    static const char *const kinds[] = { "class",  "multiclass", "def",      "field", "argument",
                                         "defvar", "defset",     "iterator", "type",  "file" };
    static const char *const roles[] = { "defined", "parent", "instance", "type",
                                         "value",   "let",    "keyword",  "string" };
    for (size_t i = 0; i < td_reference_count(td); i++) {
        td_reference found = td_reference_at(td, i);
        printf("%u: %s %s, %s, from %u", found.place.location.line, kinds[found.kind], found.name,
               roles[found.role], found.definition.location.line);
        if (found.bits.count > 0)
            printf(", %zu bits", found.bits.items[0].width);
        putchar('\n');
    }
}

static bool any_file(const char *path, void *user)
{
    (void)path, (void)user;
    return true;
}

static void print_verdicts(td_context *td)
{
    td_let_verdicts verdicts = { 0 };
    td_judge_lets(td, any_file, NULL, &verdicts);
    for (size_t i = 0; i < verdicts.count; i++) {
        const td_let_verdict *let = verdicts.items[i];
        printf("let %.*s: %zu of %zu, %s, on %zu\n", (int)let->source.length, let->source.text,
               let->survives, let->reached, let->matters ? "matters" : "needless",
               let->rests_on.count);
    }
}

static void print_answers(td_context *td, const char *text)
{
    const td_record *records[] = { td_find_def(td, "A_x"), td_find_def(td, "Plain") };
    const td_value *values[2];
    td_query query = { .name = "query", .text = text, .length = strlen(text) };
    if (!td_evaluate_each(td, &query, (td_record_span){ records, 2 }, values))
        return;
    char answers[2][40] = { "none", "none" };
    for (size_t i = 0; i < 2; i++)
        if (values[i])
            td_value_format(values[i], answers[i], sizeof answers[i]);
    printf("%s: %s, %s\n", text, answers[0], answers[1]);
}

/* Enough values of mixed sizes to fill many segments. */
static bool numbers_are_distinct(td_context *td)
{
    static const char text[] =
        "def Many { list<string> L = !foreach(i, !range(200000), \"n\" # i); }";
    static bool is_taken[1 << 22];
    td_evaluate_text(td, "many", text, strlen(text));
    const td_value *list = td_record_get(td_find_def(td, "Many"), "L");
    for (size_t i = 0; i < td_value_count(list); i++) {
        size_t number = td_value_number(td_value_item(list, i));
        if (number >= sizeof is_taken || is_taken[number])
            return false;
        is_taken[number] = true;
    }
    return td_value_count(list) > 0;
}

int main(int argc, char **argv)
{
    td_context *td = td_new();
    td_set_diagnostic_handler(td, print_diagnostic, NULL);
    td_track_references(td);
    if (argc != 2 || !td_evaluate_file(td, argv[1]))
        return 1;
    print_references(td);
    print_verdicts(td);
    print_answers(td, "!add(Size, A_x.Size)");
    print_answers(td, "NAME");
    print_answers(td, "Unset");
    print_answers(td, "!initialized(Unset)");
    print_answers(td, "!eq(Unset, 4)");
    print_answers(td, "Sise");

    const td_record *helper = td_value_def(td_record_get(td_find_def(td, "Plain"), "Helper"));
    printf("helper: %zu, %s\n", td_helper_argument_count(helper),
           td_helper_argument(helper, 0).name);
    td_multiclass_step step = td_record_multiclass(td_find_def(td, "A_x"), 0);
    printf("made by %s : %s\n", step.name, step.multiclass);
    bool ok = numbers_are_distinct(td);
    td_free(td);
    return !ok;
}
