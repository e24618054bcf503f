#include "syntax/symbol.h"

#include "base/hash.h"
#include "context.h"
#include "syntax/grammar.h"

enum { FIRST_SLOTS = 1024, LEAP_BELOW = 1 << 16 };

struct td_symbol_slot {
    td_symbol *symbol; /* NULL if the slot is empty */
    uint32_t hash;
} __attribute__((packed, aligned(4)));

static void resize(td_context *td, size_t capacity)
{
    td_symbol_table *table = &td->symbols;
    td_symbol_slot *slots = td_block_alloc(&td->parser_task, capacity * sizeof *slots);
    memset(slots, 0, capacity * sizeof *slots);
    for (size_t i = 0; i < table->capacity; i++) {
        if (!table->slots[i].symbol)
            continue;
        size_t position = table->slots[i].hash;
        while (slots[position & (capacity - 1)].symbol)
            position++;
        slots[position & (capacity - 1)] = table->slots[i];
    }
    td_symbols_free(td);
    table->slots = slots;
    table->capacity = capacity;
}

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
    resize(td, FIRST_SLOTS);
    for (size_t i = 0; i < TD_COUNT(keywords); i++)
        td_symbol_of(td, keywords[i].text, strlen(keywords[i].text))->keyword = keywords[i].token;
}

void td_symbols_free(td_context *td)
{
    td_block_free(td, td->symbols.slots, td->symbols.capacity * sizeof *td->symbols.slots);
}

TD_OUT_OF_LINE static td_symbol *add_symbol(td_context *td, td_symbol_slot *slot, const char *text,
                                            size_t length, uint32_t hash)
{
    td_symbol_table *table = &td->symbols;
    if (table->count >= table->capacity / 4 * 3) {
        resize(td, table->capacity * (table->capacity < LEAP_BELOW ? 8 : 2));
        return td_symbol_of(td, text, length);
    }
    td_symbol *symbol = td_arena_alloc(&td->syntax_arena, sizeof *symbol + length + 1);
    *symbol = (td_symbol){ .length = (uint32_t)length, .hash = hash };
    memcpy(symbol->text, text, length);
    symbol->text[length] = '\0';
    *slot = (td_symbol_slot){ symbol, hash };
    table->count++;
    if (table->newest)
        table->newest->newer = symbol;
    return table->newest = symbol;
}

td_symbol *td_symbol_of(td_context *td, const char *text, size_t length)
{
    uint32_t hash = td_hash_bytes(text, length);
    for (size_t position = hash;; position++) {
        td_symbol_slot *slot = &td->symbols.slots[position & (td->symbols.capacity - 1)];
        if (!slot->symbol)
            return add_symbol(td, slot, text, length, hash);
        if (slot->hash == hash && slot->symbol->length == length &&
            memcmp(slot->symbol->text, text, length) == 0)
            return slot->symbol;
    }
}
