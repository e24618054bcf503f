// The fixed parts of the tables header. It also defines PREFIX_TABLES_H, PREFIX_TABLES_IMPLEMENTED
// and prefix_intrinsic, and tests PREFIX_IMPLEMENTATION.

//@ guide
/* A look-up returns the first row, in table order, that has the key, or NULL. Strings match
 * without regard to ASCII case. To visit every match:
 *
 *     for (row = find(key); row; row = find_next(row))
 */

//@ compare_numbers
static int prefix_compare_numbers(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

//@ compare_texts
static int prefix_upper_case(char c)
{
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : (unsigned char)c;
}

/* NULL is less than any string. */
static int prefix_compare_texts(const char *left, const char *right)
{
    if (!left)
        return -1;
    while (*left && prefix_upper_case(*left) == prefix_upper_case(*right)) {
        left++;
        right++;
    }
    return prefix_upper_case(*left) - prefix_upper_case(*right);
}

//@ find_related
/* Each row holds an opcode, and then for each column a related opcode plus 1, or 0 for none. */
static int32_t prefix_find_related(const prefix_relation_cell *rows, size_t count, size_t columns,
                                   uint32_t opcode, size_t column)
{
    size_t low = 0, high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const prefix_relation_cell *row = &rows[middle * (columns + 1)];
        if (opcode == row[0])
            return (int32_t)row[column + 1] - 1;
        if (opcode < row[0])
            high = middle;
        else
            low = middle + 1;
    }
    return -1;
}
