/* Sources, options and diagnostics. Each test gets a new context. */
#include "check.h"

static void test_includes(td_context *td, const transcript *heard)
{
    CHECK(td_add_include_dir(td, "absent") && td_add_include_dir(td, "parts"));
    CHECK(td_evaluate_file(td, "machine.td"));
    CHECK_TEXT(td_included_file(td, 0), "parts/classes.td");
    CHECK(!td_included_file(td, 1));
    CHECK_TEXT(heard->text, "");
}

static void test_missing_files(td_context *td, const transcript *heard)
{
    CHECK(!td_evaluate_file(td, "absent.td"));
    CHECK(holds(heard, "error -:0:0") && holds(heard, "absent.td"));
    CHECK(!td_evaluate_file(td, "machine.td"));
    CHECK(holds(heard, "error machine.td:1:9"));
}

static void test_text_is_copied(td_context *td, const transcript *heard)
{
    char name[] = "mine.td", text[] = "def a; def beyond_the_length;";
    CHECK(td_evaluate_text(td, name, text, strlen("def a;")));
    CHECK(td_evaluate_text(td, "empty.td", NULL, 0));
    memset(name, 0, sizeof name);
    memset(text, 0, sizeof text);
    CHECK(td_defs(td).count == 1);
    td_location place = td_record_location(td_find_def(td, "a"), 0);
    CHECK_TEXT(place.file, "mine.td");
    CHECK(place.line_length == 6 && memcmp(place.line_text, "def a;", 6) == 0);
    CHECK_TEXT(heard->text, "");
}

static void test_macros(td_context *td, const transcript *heard)
{
    CHECK(td_define(td, "WIDE"));
    CHECK(!td_define(td, "N=1") && !td_define(td, "") && holds(heard, "'N=1'"));
    CHECK(evaluate(td, "#ifdef WIDE\ndef wide;\n#endif\n#ifdef N\ndef n;\n#endif\n"));
    CHECK(td_find_def(td, "wide") && !td_find_def(td, "n"));
}

static void test_evaluations_add_up(td_context *td, const transcript *heard)
{
    CHECK(evaluate(td, "class C; def b : C;"));
    td_record_span earlier = td_defs(td);
    CHECK(!evaluate(td, "def a : C;\ndef x : Absent;\ndef y;"));
    CHECK(holds(heard, "error text.td:2:9"));
    CHECK(evaluate(td, "def c : C;"));
    CHECK(td_defs_derived_from(td, "C").count == 3 && td_defs(td).count == 4);
    CHECK(td_find_def(td, "y") && !td_find_def(td, "x"));
    CHECK(earlier.count == 1 && earlier.items[0] == td_find_def(td, "b"));
}

static void test_severities(td_context *td, const transcript *heard)
{
    CHECK(evaluate(td, "class A<int unused>;\ndump \"hello\";"));
    CHECK(holds(heard, "warning text.td:1:13") && holds(heard, "note text.td:2:"));
    CHECK(!evaluate(td, "def a;\ndef a;"));
    CHECK(holds(heard, "error text.td:2:5") && holds(heard, "note text.td:1:5"));
}

static void test_no_handler(td_context *td, const transcript *heard)
{
    td_set_diagnostic_handler(td, NULL, NULL);
    CHECK(!evaluate(td, "dump \"hello\"; def"));
    CHECK_TEXT(heard->text, "");
}

static void test_options(td_context *td, const transcript *heard)
{
    CHECK(!td_set_option(td, TD_OPTION_STANDARD, 3) && !td_set_option(td, TD_OPTION_MAX_LIST, 0));
    CHECK(!td_set_option(td, (td_option)1000, 1));

    CHECK(td_set_option(td, TD_OPTION_WARN_UNUSED_ARGS, 0));
    CHECK(evaluate(td, "class A<int unused>;"));
    CHECK_TEXT(heard->text, "");

    CHECK(evaluate(td, "class D<int n> { int V = !cond(!eq(n, 0): 0, true: !div(8, n)); }"));
    CHECK(!evaluate(td, "def eager : D<0>;"));
    CHECK(td_set_option(td, TD_OPTION_STANDARD, TD_STANDARD_LATEST));
    CHECK(evaluate(td, "def lazy : D<0>;"));

    CHECK(td_set_option(td, TD_OPTION_MAX_LIST, 4));
    CHECK(evaluate(td, "defvar four = !range(4);"));
    CHECK(!evaluate(td, "defvar five = !range(5);") && holds(heard, "--max-list"));
}

static void test_error_count(td_context *td, const transcript *heard)
{
    CHECK(td_set_option(td, TD_OPTION_MAX_ERRORS, 2));
    CHECK(!evaluate(td, "def a : A;\ndef b : B;\ndef c : C;\ndef d;"));
    CHECK(holds(heard, "'B'") && !holds(heard, "'C'") && holds(heard, "--max-errors"));
    CHECK(!td_find_def(td, "d"));

    /* What was lost to those errors is no excuse in a later evaluation. */
    CHECK(!evaluate(td, "defvar v = a;") && holds(heard, "'a' is not defined"));
}

static void keep_columns(const td_diagnostic *diagnostic, void *user)
{
    unsigned *columns = user;
    columns[0] = diagnostic->location.column;
    columns[1] = diagnostic->end.column;
}

static void test_ends(td_context *td, const transcript *heard)
{
    unsigned columns[2];
    td_set_diagnostic_handler(td, keep_columns, columns);
    CHECK(!evaluate(td, "def a : Absent<1>;") && columns[0] == 9 && columns[1] == 18);
    CHECK(!evaluate(td, "defvar v = !div(1, 0);") && columns[0] == 12 && columns[1] == 16);
    CHECK_TEXT(heard->text, "");
}

static void test_many_contexts(void)
{
    enum { COUNT = 100, LENGTH = 2000 };
    td_context *contexts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        contexts[i] = td_new();
        CHECK(contexts[i]);
    }
    for (int i = 0; i < COUNT; i++) {
        char text[100];
        snprintf(text, sizeof text, "def d { int N = !size(!range(%d)); }", LENGTH + i);
        CHECK(evaluate(contexts[i], text));
    }
    for (int i = 0; i < COUNT; i++) {
        CHECK(number(td_record_get(td_find_def(contexts[i], "d"), "N")) == LENGTH + i);
        td_free(contexts[i]);
    }
}

int main(void)
{
    static void (*const tests[])(td_context *, const transcript *) = {
        test_includes,           test_missing_files, test_text_is_copied, test_macros,
        test_evaluations_add_up, test_severities,    test_no_handler,     test_options,
        test_error_count,        test_ends,
    };
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        transcript heard = { "" };
        td_context *td = td_new();
        CHECK(td);
        td_set_diagnostic_handler(td, transcribe, &heard);
        tests[i](td, &heard);
        td_free(td);
    }
    td_free(NULL);
    test_many_contexts();

    const char *version = td_version();
    CHECK(strspn(version, "0123456789.") == strlen(version));
    CHECK(strchr(version, '.') != strrchr(version, '.'));
}
