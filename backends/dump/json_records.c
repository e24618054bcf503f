/* --dump-json: one object, with a member for each def and two about the whole. Keys are in byte
 * order throughout, so the members that start with `!` come before a def's fields. */
#include "backends/dump/dump.h"
#include "backends/dump/field_printer.h"
#include "backends/dump/json_values.h"
#include "backends/dump/notation.h"
#include "backends/support/key_index.h"
#include "backends/support/utf8.h"

enum { FORMAT_VERSION = 1 };

static const char version_key[] = "!tablegen_json_version", instances_key[] = "!instanceof";

/* A list of superclasses, which many defs share. */
typedef struct ancestry {
    const char *names;     /* as a JSON array */
    size_t *class_numbers; /* positions in td_classes() */
} ancestry;

typedef struct json_dump {
    json_writer json;
    pool *memory;
    td_record_span classes, defs;
    key_index class_numbers, ancestry_numbers;
    ARRAY(ancestry) ancestries;
    field_printer fields;
    string_list marked_fields; /* JSON arrays, by td_record_layout() */
    buffer scratch;
} json_dump;

/* ---- Classes ---- */

static size_t class_number(json_dump *dump, const td_record *record)
{
    return key_index_add(dump->memory, &dump->class_numbers, &record, sizeof record);
}

static ancestry ancestry_of(json_dump *dump, td_record_span superclasses)
{
    size_t number =
        key_index_add(dump->memory, &dump->ancestry_numbers, &superclasses, sizeof superclasses);
    if (number < dump->ancestries.count)
        return dump->ancestries.items[number];

    size_t *class_numbers = POOL_ARRAY(dump->memory, size_t, superclasses.count);
    buffer names = { 0 };
    json_writer json = { .out = &names };
    json_begin_array(&json);
    for (size_t i = 0; i < superclasses.count; i++) {
        json_text(&json, td_record_name(superclasses.items[i]));
        class_numbers[i] = class_number(dump, superclasses.items[i]);
    }
    json_end_array(&json);
    ARRAY_PUSH(dump->memory, &dump->ancestries,
               (ancestry){ buffer_finish(&names, dump->memory), class_numbers });
    return dump->ancestries.items[number];
}

/* For each class, its defs' names as JSON strings. */
static const string_list *instances_by_class(json_dump *dump, pool *memory)
{
    string_list *instances = POOL_ARRAY(memory, string_list, dump->classes.count);
    for (size_t i = 0; i < dump->defs.count; i++) {
        dump->scratch.length = 0;
        json_text(&(json_writer){ .out = &dump->scratch }, td_record_name(dump->defs.items[i]));
        const char *name = pool_bytes(memory, dump->scratch.bytes, dump->scratch.length);

        td_record_span superclasses = td_record_superclasses(dump->defs.items[i]);
        const size_t *numbers = ancestry_of(dump, superclasses).class_numbers;
        for (size_t j = 0; j < superclasses.count; j++)
            ARRAY_PUSH(memory, &instances[numbers[j]], name);
    }
    return instances;
}

static void write_instances(json_dump *dump)
{
    pool memory = { 0 };
    const string_list *instances = instances_by_class(dump, &memory);
    json_begin_object(&dump->json);
    for (size_t i = 0; i < dump->classes.count; i++) {
        json_begin_array(json_key(&dump->json, td_record_name(dump->classes.items[i])));
        for (size_t j = 0; j < instances[i].count; j++)
            buffer_text(json_raw(&dump->json), instances[i].items[j]);
        json_end_array(&dump->json);
    }
    json_end_object(&dump->json);
    pool_free(&memory);
}

/* ---- Defs ---- */

static int compare_names(const td_field *left, const td_field *right)
{
    return strcmp(td_field_name(left), td_field_name(right));
}

static void write_label(buffer *out, const td_field *field, bool holds_code)
{
    (void)holds_code;
    json_key(&(json_writer){ .out = out, .after_value = true }, td_field_name(field));
}

static void write_value(buffer *out, const td_value *value)
{
    json_value(&(json_writer){ .out = out }, value);
}

static const field_syntax syntax = { compare_names, write_label, write_value };

static const char *marked_fields_of(json_dump *dump, const td_record *def)
{
    size_t layout = td_record_layout(def);
    ARRAY_RESERVE(dump->memory, &dump->marked_fields, layout + 1);
    if (!dump->marked_fields.items[layout]) {
        buffer text = { 0 };
        json_writer json = { .out = &text };
        json_begin_array(&json);
        for (size_t i = 0; i < td_record_field_count(def); i++)
            if (td_field_is_marked(td_record_field(def, i)))
                json_text(&json, td_field_name(td_record_field(def, i)));
        json_end_array(&json);
        dump->marked_fields.items[layout] = buffer_finish(&text, dump->memory);
    }
    return dump->marked_fields.items[layout];
}

static void write_locations(json_dump *dump, const td_record *def)
{
    json_begin_array(&dump->json);
    td_location location;
    for (size_t i = 0; (location = td_record_location(def, i)).file; i++) {
        dump->scratch.length = 0;
        write_place(&dump->scratch, location);
        json_bytes(&dump->json, dump->scratch.bytes, dump->scratch.length);
    }
    json_end_array(&dump->json);
}

static void write_def(json_dump *dump, const td_record *def)
{
    json_writer *json = &dump->json;
    json_begin_object(json);
    json_bool(json_key(json, "!anonymous"), td_record_is_anonymous(def));
    buffer_text(json_raw(json_key(json, "!fields")), marked_fields_of(dump, def));
    json_key(json, "!locs");
    write_locations(dump, def);
    json_text(json_key(json, "!name"), td_record_name(def));
    buffer_text(json_raw(json_key(json, "!superclasses")),
                ancestry_of(dump, td_record_superclasses(def)).names);
    print_fields(&dump->fields, json->out, def);
    json_end_object(json);
}

/* ---- The whole ---- */

typedef struct member {
    const char *key;
    const td_record *def; /* NULL for the two that are not defs */
} member;

typedef ARRAY(member) member_list;

static int compare_members(const void *left, const void *right, const void *context)
{
    const member *a = left, *b = right;
    (void)context;
    return strcmp(a->key, b->key);
}

/* Of members with the same key, the last one counts. */
static member_list sorted_members(const json_dump *dump)
{
    member_list members = { 0 };
    ARRAY_RESERVE(dump->memory, &members, dump->defs.count + 2);
    ARRAY_PUSH(dump->memory, &members, (member){ version_key, NULL });
    for (size_t i = 0; i < dump->defs.count; i++) {
        const td_record *def = dump->defs.items[i];
        ARRAY_PUSH(dump->memory, &members,
                   (member){ utf8_repair(dump->memory, td_record_name(def)), def });
    }
    ARRAY_PUSH(dump->memory, &members, (member){ instances_key, NULL });
    ARRAY_SORT(&members, compare_members, NULL);
    return members;
}

static void write_member(json_dump *dump, member entry)
{
    json_key(&dump->json, entry.key);
    if (entry.def)
        write_def(dump, entry.def);
    else if (entry.key == instances_key)
        write_instances(dump);
    else
        json_int(&dump->json, FORMAT_VERSION);
}

bool dump_json(const backend_job *job)
{
    json_dump dump = { .json.out = job->out,
                       .memory = job->memory,
                       .classes = td_classes(job->td),
                       .defs = td_defs(job->td),
                       .fields.syntax = &syntax };
    for (size_t i = 0; i < dump.classes.count; i++)
        class_number(&dump, dump.classes.items[i]);
    member_list members = sorted_members(&dump);
    json_begin_object(&dump.json);
    for (size_t i = 0; i < members.count && !job->out->error; i++)
        if (i + 1 == members.count || strcmp(members.items[i].key, members.items[i + 1].key) != 0)
            write_member(&dump, members.items[i]);
    json_end_object(&dump.json);
    buffer_char(job->out, '\n');
    field_printer_free(&dump.fields);
    buffer_free(&dump.scratch);
    return true;
}
