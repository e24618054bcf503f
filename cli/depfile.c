#include "cli/depfile.h"

#include <glob.h>

static const option depfile_options[] = {
    { .name = "d",
      .value = "FILE",
      .help = "list the included files in FILE, as a rule for make or ninja" },
    { .name = "depfile-phony", .help = "add an empty rule for each, in case it is deleted" },
    { 0 },
};

void depfile_accept_options(arguments *args)
{
    arguments_accept_table(args, "Dependencies", depfile_options);
}

/* What make would take for syntax, unless a backslash comes first. */
static const char special_in_target[] = " \t#:;%";
static const char special_in_prerequisite[] = " \t#:;|";

static void write_name(buffer *out, const char *name, const char *special)
{
    size_t backslashes = 0;
    for (; *name; name++) {
        /* Escaping also doubles the backslashes just before. make unescapes a `;` twice. */
        if (strchr(special, *name))
            buffer_repeat(out, '\\', (backslashes + 1) * (*name == ';' ? 3 : 1));
        else if (*name == '$')
            buffer_char(out, '$');
        buffer_char(out, *name);
        backslashes = *name == '\\' ? backslashes + 1 : 0;
    }
}

/* make reads a name with wildcards as a pattern, and keeps it as it is only if nothing matches. */
static bool matches_another_file(const char *name)
{
    glob_t matches;
    if (glob(name, 0, NULL, &matches) != 0)
        return false;
    bool matches_another = matches.gl_pathc > 1 || strcmp(matches.gl_pathv[0], name) != 0;
    globfree(&matches);
    return matches_another;
}

/* ninja cannot read an escaped wildcard, so one is escaped only where make is known to need it.
 * make also takes a leading `~` for a home folder, even after `./`, unless it is in a pattern. */
static const char *hide_wildcards(pool *memory, const char *name, bool is_for_make)
{
    bool has_tilde = name[strspn(name, "./")] == '~';
    bool is_misread = strpbrk(name, "*?[") && (is_for_make || matches_another_file(name));
    if (!is_misread && !(has_tilde && is_for_make))
        return name;
    buffer text = { 0 };
    for (; *name; name++) {
        if (*name == '~')
            buffer_text(&text, "[~]");
        else
            buffer_printf(&text, "%s%c", strchr("*?[\\", *name) ? "\\" : "", *name);
    }
    return buffer_finish(&text, memory);
}

static string_list hide_all_wildcards(pool *memory, const string_list *names, bool is_for_make)
{
    string_list hidden = { 0 };
    for (size_t i = 0; i < names->count; i++)
        ARRAY_PUSH(memory, &hidden, hide_wildcards(memory, names->items[i], is_for_make));
    return hidden;
}

static bool check_names(reporter *report, const string_list *names)
{
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i], *last_backslash = strrchr(name, '\\');
        if (strpbrk(name, "\n\r") || (last_backslash && !last_backslash[1]))
            return report_error(report,
                                "a depfile cannot hold the name '%s', which has a line break or "
                                "ends with a backslash",
                                name);
    }
    return true;
}

/* No escape hides an `=` from make, which sees an assignment if the first name on either side of
 * the colon holds one. */
static bool looks_like_assignment(const char *name)
{
    return strchr(name, '=') != NULL;
}

static void write_rule(buffer *out, const string_list *targets, const string_list *prerequisites)
{
    for (size_t i = 0; i < targets->count; i++) {
        write_name(out, targets->items[i], special_in_target);
        buffer_char(out, i + 1 < targets->count ? ' ' : ':');
    }
    if (prerequisites->count && looks_like_assignment(prerequisites->items[0]))
        buffer_text(out, " /dev/null /dev/null"); /* a name that starts with `=` needs both */
    for (size_t i = 0; i < prerequisites->count; i++) {
        buffer_char(out, ' ');
        write_name(out, prerequisites->items[i], special_in_prerequisite);
    }
    buffer_char(out, '\n');
}

/* With `phony`, each include also gets an empty rule, so that make carries on when it is gone. */
static bool write_depfile(buffer *out, reporter *report, const string_list *targets,
                          const char *input, const string_list *includes, bool phony)
{
    if (strcmp(input, "-") == 0)
        input = "/dev/null";
    string_list prerequisites = includes->count ? *includes : (string_list){ &input, 1, 1 };
    if (!check_names(report, targets) || !check_names(report, &prerequisites))
        return false;

    pool scratch = { 0 };
    string_list hidden_targets = hide_all_wildcards(&scratch, targets, phony);
    prerequisites = hide_all_wildcards(&scratch, &prerequisites, phony);
    write_rule(out, &hidden_targets, &prerequisites);
    for (size_t i = 0; phony && i < includes->count; i++) {
        if (!looks_like_assignment(prerequisites.items[i])) {
            write_name(out, prerequisites.items[i], special_in_target);
            buffer_text(out, ":\n");
        }
    }
    pool_free(&scratch);
    return true;
}

bool depfile_add(invocation *call, const td_context *td, const string_list *targets,
                 const char *input)
{
    string_list includes = { 0 };
    for (size_t i = 0; td_included_file(td, i); i++)
        ARRAY_PUSH(call->memory, &includes, td_included_file(td, i));
    ARRAY_SORT(&includes, compare_strings, NULL);
    buffer *out = outputs_hold(call->outputs, option_value(call->args, "d"));
    return out && write_depfile(out, call->report, targets, input, &includes,
                                option_given(call->args, "depfile-phony"));
}
