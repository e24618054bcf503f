#include "syntax/symbol.h"

#include "base/hash.h"
#include "syntax/lanes.h"
#include "syntax/syntax.h"

/* A text as whole lanes, and what is left of it with zeros after that. */
typedef struct spelling {
    const char *text;
    size_t length, whole;
    td_lanes tail;
} spelling;

static uint64_t hash_lanes(uint64_t state, td_lanes lanes)
{
    td_lane_halves halves = (td_lane_halves)lanes;
    return td_hash_step(td_hash_step(state, halves[0]), halves[1]);
}

static TD_IN_LINE uint32_t hash_of(spelling wanted)
{
    uint64_t state = 0;
    for (size_t at = 0; at < wanted.whole; at += TD_LANES)
        state = hash_lanes(state, td_load_lanes(wanted.text + at));
    return td_hash_finish(hash_lanes(state, wanted.tail));
}

static TD_IN_LINE bool matches(const td_symbol *symbol, spelling wanted)
{
    if (symbol->length != wanted.length)
        return false;
    td_lanes same = (td_lanes)(td_load_lanes(symbol->text + wanted.whole) == wanted.tail);
    return td_leading_lanes(same) == TD_LANES &&
           (!wanted.whole || memcmp(symbol->text, wanted.text, wanted.whole) == 0);
}

TD_OUT_OF_LINE static td_symbol *add_symbol(td_syntax *syntax, uint32_t hash, const char *text,
                                            size_t length)
{
    td_symbols *symbols = &syntax->symbols;
    size_t whole = length - length % TD_LANES;
    td_symbol *symbol = td_arena_alloc(&syntax->arena, sizeof *symbol + whole + TD_LANES);
    *symbol = (td_symbol){ .number = (uint32_t)symbols->all.count, .length = (uint32_t)length };
    memset(symbol->text + whole, 0, TD_LANES);
    memcpy(symbol->text, text, length);
    TD_PUSH(&syntax->arena, symbols->all, symbol);
    td_table_add(&symbols->table, hash, symbol->number + 1);
    return symbol;
}

static TD_IN_LINE td_symbol *find_or_add(td_syntax *syntax, spelling wanted)
{
    td_symbols *symbols = &syntax->symbols;
    td_search search = td_search_for(&symbols->table, hash_of(wanted));
    for (uint32_t found; (found = td_table_next(&symbols->table, &search));)
        if (matches(symbols->all.items[found - 1], wanted))
            return symbols->all.items[found - 1];
    return add_symbol(syntax, search.hash, wanted.text, wanted.length);
}

td_symbol *td_symbol_of(td_syntax *syntax, const char *text, size_t length)
{
    spelling wanted = { text, length, .whole = length - length % TD_LANES };
    memcpy(&wanted.tail, text + wanted.whole, length % TD_LANES);
    return find_or_add(syntax, wanted);
}

td_symbol *td_symbol_in_source(td_syntax *syntax, const char *text, size_t length)
{
    spelling wanted = { text, length, .whole = length - length % TD_LANES };
    wanted.tail = td_first_lanes(td_load_lanes(text + wanted.whole), length % TD_LANES);
    return find_or_add(syntax, wanted);
}
