#include "syntax/symbol.h"

#include "base/hash.h"
#include "context.h"

/* The table lives in the arena, and goes with it. */
#define uthash_malloc(size) td_arena_alloc(&td->syntax_arena, size)
#define uthash_free(memory, size) (void)0
#define uthash_fatal(text) td_task_fail(&td->parser_task, TD_NOWHERE, text)
#define HASH_FUNCTION(key, length, hash) ((hash) = td_hash_bytes(key, length))
#include <uthash.h>

/* uthash grows when a bucket holds ten entries, which makes for long walks. */
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_BKT_CAPACITY_THRESH 5U

/* Symbols lie apart from their entries, so that the evaluator's thread, which reads and writes
 * them, does not fight the scanner for cache lines. */
enum { SYMBOLS_PER_RUN = 256 };

struct td_symbol_entry {
    td_symbol *symbol;
    UT_hash_handle hh;
    char text[];
};

static td_symbol *new_symbol(td_context *td)
{
    td_symbol_table *table = &td->symbols;
    if (!table->unused_count) {
        table->unused = TD_ALLOC(&td->syntax_arena, td_symbol, SYMBOLS_PER_RUN);
        table->unused_count = SYMBOLS_PER_RUN;
    }
    table->unused_count--;
    return table->unused++;
}

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length)
{
    struct td_symbol_entry *entry;
    unsigned hash;
    HASH_VALUE(text, length, hash);
    HASH_FIND_BYHASHVALUE(hh, td->symbols.entries, text, length, hash, entry);
    if (entry)
        return entry->symbol;

    entry = td_arena_alloc(&td->syntax_arena, sizeof *entry + length + 1);
    memcpy(entry->text, text, length);
    entry->text[length] = '\0';
    entry->symbol = new_symbol(td);
    *entry->symbol = (td_symbol){ .text = entry->text, .length = (uint32_t)length };
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, td->symbols.entries, entry->text, length, hash, entry);
    return entry->symbol;
}
