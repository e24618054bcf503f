/* What a large report leads with: where the differences are, and what came and went. */
#include "backends/diff/text_writer.h"
#include "backends/support/origin.h"

enum { ROWS_SHOWN = 5, NAME_COLUMNS = 40, LINE_COLUMNS = 100, NAME_LINES = 2 };

/* ---- Counts ---- */

typedef struct count_row {
    const char *name;
    tally found;
    size_t total;
} count_row;

typedef struct count_table {
    key_index names;
    ARRAY(count_row) rows;
} count_table;

static const char *class_name_of(const td_record *def)
{
    td_record_span parents = td_record_parents(def);
    return parents.count > 0 ? td_record_name(parents.items[0]) : "(none)";
}

/* The overview has one column for both kinds of rename. */
static finding_kind column_of(finding_kind kind)
{
    return kind == FOUND_RENAMED_AND_CHANGED ? FOUND_RENAMED : kind;
}

static int compare_totals(const void *left, const void *right, const void *context)
{
    (void)context;
    return COMPARE_NUMBERS(((const count_row *)right)->total, ((const count_row *)left)->total);
}

static count_table count_by(pool *memory, const section *part,
                            const char *name_of(const td_record *def))
{
    count_table counts = { 0 };
    for (size_t i = 0; i < part->groups.count; i++) {
        const finding_group *group = &part->groups.items[i];
        for (size_t j = 0; j < group->count; j++) {
            const char *name = name_of(latest_record(&group->items[j]));
            size_t row = key_index_add_name(memory, &counts.names, name);
            if (row >= counts.rows.count)
                ARRAY_PUSH(memory, &counts.rows, (count_row){ .name = name });
            counts.rows.items[row].found.of_kind[column_of(group->items[j].kind)]++;
            counts.rows.items[row].total++;
        }
    }
    ARRAY_SORT(&counts.rows, compare_totals, NULL);
    return counts;
}

static void write_padded(writer *w, terminal_style style, const char *name)
{
    size_t columns = terminal_columns(name);
    write_styled(w, style, name);
    buffer_repeat(w->out, ' ', columns < NAME_COLUMNS ? NAME_COLUMNS - columns : 0);
}

static void write_row(writer *w, const count_row *row, const tally *columns)
{
    write_padded(w, STYLE_PLAIN, pool_printf(w->scratch, "  %s", row->name));
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        if (columns->of_kind[kind] > 0)
            buffer_printf(w->out, " %9zu", row->found.of_kind[kind]);
    end_line(w);
}

static void write_counts(writer *w, const char *title, const count_table *counts)
{
    size_t shown = how_many(w, counts->rows.count, ROWS_SHOWN);
    count_row rest = { .name = pool_printf(w->scratch, "%zu more", counts->rows.count - shown) };
    tally columns = { 0 };
    for (size_t i = 0; i < counts->rows.count; i++) {
        for (finding_kind kind = 0; kind < FINDING_KINDS; kind++) {
            size_t count = counts->rows.items[i].found.of_kind[kind];
            columns.of_kind[kind] += count;
            rest.found.of_kind[kind] += i < shown ? 0 : count;
        }
    }

    write_padded(w, STYLE_BOLD, title);
    for (finding_kind kind = 0; kind < FINDING_KINDS; kind++)
        if (columns.of_kind[kind] > 0)
            buffer_printf(w->out, " %9s", finding_kind_name(kind));
    end_line(w);
    for (size_t i = 0; i < shown; i++)
        write_row(w, &counts->rows.items[i], &columns);
    if (shown < counts->rows.count) {
        write_row(w, &rest, &columns);
        w->elided = true;
    }
}

/* ---- Names ---- */

/* The first named member of each group, then the second of each, and so on, so that a few names
 * give the range of what came or went. One statement gives one name. */
static string_list sample_names(pool *memory, const section *part, finding_kind kind)
{
    enum { RANKS = 64 };
    key_index statements = { 0 };
    string_list names = { 0 };
    for (size_t rank = 0; rank < RANKS; rank++) {
        for (size_t i = 0; i < part->groups.count; i++) {
            const finding_group *group = &part->groups.items[i];
            if (rank >= group->count || column_of(group->items[0].kind) != kind)
                continue;
            const finding *member = &group->items[rank];
            const char *statement = outermost_location(latest_record(member)).line_text;
            size_t known = statements.count;
            if (!name_has_number(latest_record(member)) &&
                key_index_add(memory, &statements, &statement, sizeof statement) == known)
                ARRAY_PUSH(memory, &names, finding_title(memory, member));
        }
    }
    return names;
}

static void write_names(writer *w, const section *part, finding_kind kind, const char *title,
                        size_t lines)
{
    size_t total = part->found.of_kind[kind];
    if (kind == FOUND_RENAMED)
        total += part->found.of_kind[FOUND_RENAMED_AND_CHANGED];
    string_list names = sample_names(w->scratch, part, kind);
    if (names.count == 0)
        return;
    write_styled(w, STYLE_BOLD, title);
    size_t column = strlen(title), shown = 0;
    for (; shown < names.count; shown++) {
        size_t width = terminal_columns(names.items[shown]) + strlen(", ");
        bool wraps = shown > 0 && column + width > LINE_COLUMNS;
        if (wraps && --lines == 0)
            break;
        buffer_text(w->out, shown > 0 ? "," : "");
        if (wraps) {
            end_line(w);
            column = strlen(title);
            buffer_repeat(w->out, ' ', column);
        }
        buffer_char(w->out, ' ');
        terminal_text(w->out, names.items[shown]);
        column += width;
    }
    if (shown < total)
        buffer_printf(w->out, " and %zu more", total - shown);
    end_line(w);
}

void write_overview(writer *w, const diff_result *result)
{
    const section *part = result->sections.items;
    while (part->groups.count == 0)
        part++;
    count_table classes = count_by(w->scratch, part, class_name_of);
    count_table files = count_by(w->scratch, part, file_name_of);
    const char *nouns =
        result->sections.count > 1 ? pool_printf(w->scratch, " (%ss)", part->noun) : "";
    end_line(w);
    write_counts(w, pool_printf(w->scratch, "By class%s", nouns), &classes);
    write_counts(w, pool_printf(w->scratch, "By file%s", nouns), &files);
    if (w->options.all)
        return;
    write_names(w, part, FOUND_REMOVED, "Removed:", NAME_LINES);
    write_names(w, part, FOUND_ADDED, "Added:", NAME_LINES);
    write_names(w, part, FOUND_RENAMED, "Renamed:", 1);
}
