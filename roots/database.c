#include "roots/database.h"

#include "roots/paths.h"
#include "roots/source_tree.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef HAVE_LIBYAML
#include <yaml.h>

/* ---- Reading ---- */

/* NULL unless the document is a mapping that gives the key a scalar. */
static const char *scalar_for(yaml_document_t *document, const char *key)
{
    const yaml_node_t *mapping = yaml_document_get_root_node(document);
    if (mapping->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = mapping->data.mapping.pairs.start;
         pair < mapping->data.mapping.pairs.top; pair++) {
        const yaml_node_t *name = yaml_document_get_node(document, pair->key);
        const yaml_node_t *value = yaml_document_get_node(document, pair->value);
        if (name->type == YAML_SCALAR_NODE && value->type == YAML_SCALAR_NODE &&
            strcmp((const char *)name->data.scalar.value, key) == 0)
            return (const char *)value->data.scalar.value;
    }
    return NULL;
}

static void add_entry(pool *memory, database *to, yaml_document_t *document)
{
    const char *file = scalar_for(document, "filepath"), *dirs = scalar_for(document, "includes");
    const char *folder = path_folder(memory, to->path);
    if (!file)
        return;
    database_entry entry = { .file = path_join(memory, folder, file) };
    for (size_t length; dirs && *(dirs += strspn(dirs, ";")); dirs += length) {
        length = strcspn(dirs, ";");
        ARRAY_PUSH(memory, &entry.include_dirs,
                   path_join(memory, folder, pool_bytes(memory, dirs, length)));
    }
    ARRAY_PUSH(memory, &to->entries, entry);
}

/* Returns what is wrong with the text, or NULL. */
static const char *parse(pool *memory, const char *text, size_t length, database *to)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        out_of_memory();
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, length);
    yaml_document_t document;
    for (bool has_ended = false; !has_ended && yaml_parser_load(&parser, &document);) {
        has_ended = !yaml_document_get_root_node(&document);
        if (!has_ended)
            add_entry(memory, to, &document);
        yaml_document_delete(&document);
    }
    const char *problem = NULL;
    if (parser.error != YAML_NO_ERROR)
        problem = pool_printf(memory, "line %zu: %s", parser.problem_mark.line + 1,
                              parser.problem ? parser.problem : "out of memory");
    yaml_parser_delete(&parser);
    return problem;
}

#else

static const char *parse(pool *memory, const char *text, size_t length, database *to)
{
    (void)memory, (void)text, (void)length, (void)to;
    return "this tdgen was built without libyaml";
}

#endif

static bool load(pool *memory, reporter *report, td_severity severity, const char *path,
                 database *read)
{
    *read = (database){ .path = path_resolve(memory, path) };
    size_t length = 0;
    char *text = read->path ? read_whole_file(read->path, &length) : NULL;
    const char *problem = text ? parse(memory, text, length, read) : strerror(errno);
    free(text);
    if (problem)
        report_at(report, severity, (td_location){ 0 }, "cannot read '%s': %s", path, problem);
    return !problem;
}

bool database_read(pool *memory, reporter *report, const char *path, database *read)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        path = path_join(memory, path, DATABASE_NAME);
    return load(memory, report, TD_ERROR, path, read);
}

/* ---- Finding ---- */

static void add_matches(pool *memory, string_list *paths, const char *folder, const char *below)
{
    buffer pattern = { 0 };
    for (; *folder; folder++)
        buffer_printf(&pattern, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    buffer_printf(&pattern, "/%s" DATABASE_NAME, below);
    glob_t matches;
    if (glob(buffer_finish(&pattern, memory), 0, NULL, &matches) != 0)
        return;
    for (size_t i = 0; i < matches.gl_pathc; i++)
        ARRAY_PUSH(memory, paths, pool_string(memory, matches.gl_pathv[i]));
    globfree(&matches);
}

static bool lists_a_file_under(pool *memory, const database *read, const char *top)
{
    for (size_t i = 0; i < read->entries.count; i++) {
        const char *real = path_resolve(memory, read->entries.items[i].file);
        if (real && path_is_within(real, top))
            return true;
    }
    return false;
}

database database_find(pool *memory, reporter *report, const char *folder, const char *top)
{
    string_list paths = { 0 };
    add_matches(memory, &paths, ".", "");
    for (bool was_inside = true; was_inside && !is_public_folder(memory, folder);
         folder = path_folder(memory, folder)) {
        was_inside = path_is_within(folder, top);
        add_matches(memory, &paths, folder, "");
        add_matches(memory, &paths, folder, was_inside ? "*/" : "*build*/");
        add_matches(memory, &paths, folder, "*build*/*/");
    }
    for (size_t i = 0; i < paths.count; i++) {
        database read;
        if (load(memory, report, TD_WARNING, paths.items[i], &read) &&
            lists_a_file_under(memory, &read, top))
            return read;
    }
    return (database){ 0 };
}
