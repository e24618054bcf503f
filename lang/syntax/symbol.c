#include "syntax/symbol.h"

#include "base/hash.h"
#include "base/lanes.h"
#include "context.h"
#include "syntax/grammar.h"

void td_symbols_init(td_context *td)
{
    static const struct {
        const char *text;
        uint16_t token;
    } keywords[] = {
        { "assert", T_ASSERT },
        { "bit", T_BIT },
        { "bits", T_BITS },
        { "class", T_CLASS },
        { "code", T_CODE },
        { "dag", T_DAG },
        { "def", T_DEF },
        { "defm", T_DEFM },
        { "defset", T_DEFSET },
        { "deftype", T_DEFTYPE },
        { "defvar", T_DEFVAR },
        { "dump", T_DUMP },
        { "else", T_ELSE },
        { "false", T_FALSE },
        { "field", T_FIELD },
        { "foreach", T_FOREACH },
        { "if", T_IF },
        { "in", T_IN },
        { "include", T_INCLUDE },
        { "int", T_INT },
        { "let", T_LET },
        { "list", T_LIST },
        { "multiclass", T_MULTICLASS },
        { "string", T_STRING },
        { "then", T_THEN },
        { "true", T_TRUE },
    };
    td_table_init(&td->symbols.table, &td->parser_task, 1 << 16);
    for (size_t i = 0; i < TD_COUNT(keywords); i++)
        td_symbol_of(td, keywords[i].text, strlen(keywords[i].text))->keyword = keywords[i].token;
}

TD_OUT_OF_LINE static td_symbol *add_symbol(td_context *td, uint32_t hash, const char *text,
                                            size_t length)
{
    td_symbol_table *symbols = &td->symbols;
    size_t whole = length - length % TD_LANES;
    td_symbol *symbol = td_arena_alloc(&td->syntax_arena, sizeof *symbol + whole + TD_LANES);
    *symbol = (td_symbol){ .length = (uint32_t)length, .hash = td_hash_bytes(text, length) };
    memset(symbol->text + whole, 0, TD_LANES);
    memcpy(symbol->text, text, length);
    td_table_add(&symbols->table, hash, symbol);
    if (symbols->newest)
        symbols->newest->newer = symbol;
    return symbols->newest = symbol;
}

static uint64_t hash_lanes(uint64_t state, td_lanes lanes)
{
    return td_hash_step(td_hash_step(state, ((td_lane_halves)lanes)[0]),
                        ((td_lane_halves)lanes)[1]);
}

/* `tail` is what follows the text's whole lanes, with zeros after it. */
static TD_IN_LINE td_symbol *find_symbol(td_context *td, const char *text, size_t length,
                                         td_lanes tail)
{
    size_t whole = length - length % TD_LANES;
    uint64_t state = 0;
    for (size_t at = 0; at < whole; at += TD_LANES)
        state = hash_lanes(state, td_load_lanes(text + at));
    td_search search = td_search_for(&td->symbols.table, td_hash_finish(hash_lanes(state, tail)));
    for (const td_symbol *symbol; (symbol = td_table_next(&td->symbols.table, &search));)
        if (symbol->length == length &&
            td_leading_lanes((td_lanes)(td_load_lanes(symbol->text + whole) == tail)) == TD_LANES &&
            (!whole || memcmp(symbol->text, text, whole) == 0))
            return (td_symbol *)symbol;
    return add_symbol(td, search.hash, text, length);
}

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length)
{
    td_lanes tail = { 0 };
    memcpy(&tail, text + length - length % TD_LANES, length % TD_LANES);
    return find_symbol(td, text, length, tail);
}

td_symbol *td_symbol_in_source(td_context *td, const char *text, size_t length)
{
    td_lanes tail = td_load_lanes(text + length - length % TD_LANES);
    return find_symbol(td, text, length, td_first_lanes(tail, length % TD_LANES));
}
