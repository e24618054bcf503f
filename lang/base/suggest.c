#include "base/suggest.h"

enum { LONGEST_NAME = 128, TYPO_COST = 2, CASE_COST = 1 };

static size_t change_cost(char a, char b)
{
    if (a == b)
        return 0;
    bool letter = (a | ' ') >= 'a' && (a | ' ') <= 'z';
    return letter && (a ^ b) == ' ' ? CASE_COST : TYPO_COST;
}

/* Edit distance with swaps of neighbours; a letter in the wrong case is half a slip. */
static size_t distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t rows[3][LONGEST_NAME + 1] = { { 0 } }; /* the latest three, in turn */
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j * TYPO_COST;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i * TYPO_COST;
        for (size_t j = 1; j <= b_length; j++) {
            size_t by_gap = TD_MIN(above[j], row[j - 1]) + TYPO_COST;
            size_t by_change = above[j - 1] + change_cost(a[i - 1], b[j - 1]);
            row[j] = TD_MIN(by_gap, by_change);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = TD_MIN(row[j], two_above[j - 2] + TYPO_COST);
        }
    }
    return rows[a_length % 3][b_length];
}

static bool ranks_before(size_t cost, const char *name, const td_suggestions *held, size_t index)
{
    return cost != held->distances[index] ? cost < held->distances[index]
                                          : strcmp(name, held->names[index]) < 0;
}

static void insert(td_suggestions *held, const char *name, size_t cost)
{
    for (size_t i = 0; i < held->count; i++)
        if (strcmp(held->names[i], name) == 0)
            return;
    size_t place = held->count;
    for (; place > 0 && ranks_before(cost, name, held, place - 1); place--) {
        if (place < TD_MAX_SUGGESTIONS) {
            held->names[place] = held->names[place - 1];
            held->distances[place] = held->distances[place - 1];
        }
    }
    if (place < TD_MAX_SUGGESTIONS) {
        held->names[place] = name;
        held->distances[place] = cost;
    }
    held->count = TD_MIN(held->count + 1, TD_MAX_SUGGESTIONS);
}

void td_suggest(td_suggestions *suggestions, const char *candidate)
{
    size_t wanted = strlen(suggestions->wanted), offered = strlen(candidate);
    if (wanted > LONGEST_NAME || offered > LONGEST_NAME)
        return;
    size_t allowed = wanted == 1 ? CASE_COST : (wanted + 2) / 3 * TYPO_COST;
    size_t length_gap = wanted + offered - 2 * TD_MIN(wanted, offered);
    if (length_gap * TYPO_COST > allowed)
        return;
    size_t cost = distance(suggestions->wanted, wanted, candidate, offered);
    if (cost > 0 && cost <= allowed)
        insert(suggestions, candidate, cost);
}

const char *td_did_you_mean(td_arena *arena, const td_suggestions *suggestions)
{
    size_t count = 0;
    while (count < suggestions->count && suggestions->distances[count] == suggestions->distances[0])
        count++;
    const char *text = "";
    for (size_t i = 0; i < count; i++) {
        bool is_last = i + 1 == count;
        const char *separator = is_last ? " or " : ", ";
        text = td_arena_printf(arena, "%s%s'%s'%s", text, i == 0 ? "; did you mean " : separator,
                               suggestions->names[i], is_last ? "?" : "");
    }
    return text;
}
