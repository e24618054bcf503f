#include "cli/rules.h"

#include <dirent.h>

/* In the installed library. It holds NAME.td for each def NAME of class Target. */
#define RULES_FOLDER "tdgen/Machines"

static string_list installed_targets(pool *memory, const evaluation_options *options)
{
    const char *library = options->library_dir ? options->library_dir : TDGEN_LIBRARY_DIR;
    string_list names = { 0 };
    DIR *folder = opendir(pool_printf(memory, "%s/" RULES_FOLDER, library));
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *dot = strrchr(entry->d_name, '.');
        if (dot && strcmp(dot, ".td") == 0)
            ARRAY_PUSH(memory, &names,
                       pool_bytes(memory, entry->d_name, (size_t)(dot - entry->d_name)));
    }
    if (folder)
        closedir(folder);
    ARRAY_SORT(&names, compare_strings, NULL);
    return names;
}

const char *targets_with_rules(pool *memory, const evaluation_options *options)
{
    string_list names = installed_targets(memory, options);
    buffer text = { 0 };
    for (size_t i = 0; i < names.count; i++)
        buffer_printf(&text, "%s%s",
                      !i                    ? ""
                      : i + 1 < names.count ? ", "
                                            : " and ",
                      names.items[i]);
    buffer_text(&text, names.count ? "" : "no target");
    return buffer_finish(&text, memory);
}

static const td_record *target_of(td_context *td)
{
    td_record_span targets = td_defs_derived_from(td, "Target");
    return targets.count ? targets.items[0] : NULL;
}

bool has_installed_rules(td_context *td, const evaluation_options *options)
{
    const td_record *target = target_of(td);
    pool scratch = { 0 };
    string_list names = installed_targets(&scratch, options);
    bool is_found = false;
    for (size_t i = 0; target && i < names.count; i++)
        is_found |= strcmp(names.items[i], td_record_name(target)) == 0;
    pool_free(&scratch);
    return is_found;
}

static const char *installed_path(td_context *td, const evaluation_options *options,
                                  reporter *report, pool *memory)
{
    const td_record *target = target_of(td);
    if (has_installed_rules(td, options))
        return pool_printf(memory, RULES_FOLDER "/%s.td", td_record_name(target));
    if (target)
        report_record_error(report, target,
                            "no rules are installed for the target '%s', only for %s",
                            td_record_name(target), targets_with_rules(memory, options));
    else
        report_error(report, "--rules=auto needs a def of class 'Target'");
    return NULL;
}

/* As an included file, the rules enter a depfile and are safe from being overwritten. */
static bool include_file(td_context *td, const char *path, pool *memory)
{
    buffer line = { 0 };
    buffer_text(&line, "include \"");
    for (; *path; path++) {
        if (strchr("\"\\\n", *path))
            buffer_char(&line, '\\');
        if (*path == '\n')
            buffer_char(&line, 'n');
        else
            buffer_char(&line, *path);
    }
    buffer_text(&line, "\"\n");
    const char *text = buffer_finish(&line, memory);
    return td_evaluate_text(td, "<rules>", text, strlen(text));
}

bool add_rules(td_context *td, const char *rules, const evaluation_options *options,
               reporter *report)
{
    if (!rules)
        return true;
    pool scratch = { 0 };
    const char *path =
        strcmp(rules, "auto") == 0 ? installed_path(td, options, report, &scratch) : rules;
    bool is_added = path && include_file(td, path, &scratch);
    pool_free(&scratch);
    return is_added;
}
