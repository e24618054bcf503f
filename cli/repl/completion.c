#include "cli/repl/completion.h"

#include "backends/explain/reference.h"
#include "cli/repl/commands.h"

#include <ctype.h>
#include <dirent.h>
#include <sys/stat.h>

typedef struct search {
    pool *memory;
    const char *typed;
    string_list found;
} search;

static void offer(search *s, const char *word)
{
    if (strncmp(word, s->typed, strlen(s->typed)) == 0)
        ARRAY_PUSH(s->memory, &s->found, word);
}

static void offer_names(search *s, const td_context *td)
{
    for (size_t i = 0; td_keyword(i); i++)
        offer(s, td_keyword(i));
    for (td_definition_kind kind = 0; kind <= TD_NEW_VARIABLE; kind++)
        for (size_t i = 0; td_definition_at(td, kind, i).name; i++)
            offer(s, td_definition_at(td, kind, i).name);
}

static void offer_operators(search *s)
{
    string_list operators = reference_operators(s->memory);
    for (size_t i = 0; i < operators.count; i++)
        offer(s, operators.items[i]);
}

static void offer_commands(search *s)
{
    for (size_t i = 0; repl_command_name(i); i++)
        offer(s, repl_command_name(i));
}

static void offer_fields(search *s, const td_context *td, const char *name)
{
    const td_record *def = td_find_def(td, name), *record = def ? def : td_find_class(td, name);
    for (size_t i = 0; record && i < td_record_field_count(record); i++)
        offer(s, td_field_name(td_record_field(record, i)));
}

/* Folders, and files that end in .td. */
static void offer_paths(search *s, const char *path)
{
    const char *slash = strrchr(path, '/');
    s->typed = slash ? slash + 1 : path;
    const char *folder = slash ? pool_bytes(s->memory, path, (size_t)(s->typed - path)) : "./";
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        const char *name = entry->d_name, *suffix = strrchr(name, '.');
        struct stat status;
        if (*name == '.' || fstatat(dirfd(entries), name, &status, 0) != 0)
            continue;
        if (S_ISDIR(status.st_mode))
            offer(s, pool_printf(s->memory, "%s/", name));
        else if (suffix && strcmp(suffix, ".td") == 0)
            offer(s, pool_string(s->memory, name));
    }
    closedir(entries);
}

static const char *word_before(const char *line, const char *end)
{
    while (end > line && (isalnum((unsigned char)end[-1]) || end[-1] == '_'))
        end--;
    return end;
}

static void search_for(search *s, const td_context *td, const char *line)
{
    static const char load[] = ":load ";
    const char *word = s->typed = word_before(line, line + strlen(line));
    const char *mark = word > line ? word - 1 : "";
    if (strncmp(line, load, strlen(load)) == 0) {
        offer_paths(s, line + strlen(load));
    } else if (*mark == '!') {
        s->typed = mark;
        offer_operators(s);
    } else if (*mark == ':' && mark == line) {
        s->typed = mark;
        offer_commands(s);
    } else if (*mark == '.') {
        const char *owner = word_before(line, mark);
        offer_fields(s, td, pool_bytes(s->memory, owner, (size_t)(mark - owner)));
    } else if (*word) {
        offer_names(s, td);
    }
}

completions complete(pool *memory, const td_context *td, const char *line)
{
    search s = { .memory = memory };
    search_for(&s, td, line);
    completions result = { .typed = strlen(s.typed) };
    if (s.found.count == 0)
        return result;

    ARRAY_SORT(&s.found, compare_strings, NULL);
    for (size_t i = 0; i < s.found.count; i++)
        if (i == 0 || strcmp(s.found.items[i], s.found.items[i - 1]) != 0)
            ARRAY_PUSH(memory, &result.words, s.found.items[i]);
    const char *first = s.found.items[0], *last = s.found.items[s.found.count - 1];
    while (first[result.common] && first[result.common] == last[result.common])
        result.common++;
    return result;
}
