#include "syntax/symbol.h"

#include "base/hash.h"
#include "syntax/syntax.h"

static td_symbol *add_symbol(td_syntax *syntax, uint32_t hash, const char *text, size_t length)
{
    td_symbols *symbols = &syntax->symbols;
    td_symbol *symbol = td_arena_alloc(&syntax->arena, sizeof *symbol + length + 1);
    *symbol = (td_symbol){ .number = (uint32_t)symbols->all.count, .length = (uint32_t)length };
    memcpy(symbol->text, text, length);
    symbol->text[length] = '\0';
    TD_PUSH(&syntax->arena, symbols->all, symbol);
    td_table_add(&symbols->table, hash, symbol->number + 1);
    return symbol;
}

td_symbol *td_symbol_of(td_syntax *syntax, const char *text, size_t length)
{
    td_symbols *symbols = &syntax->symbols;
    td_search search = td_search_for(&symbols->table, td_hash_bytes(text, length));
    for (uint32_t found; (found = td_table_next(&symbols->table, &search));) {
        td_symbol *symbol = symbols->all.items[found - 1];
        if (symbol->length == length && memcmp(symbol->text, text, length) == 0)
            return symbol;
    }
    return add_symbol(syntax, search.hash, text, length);
}
