/* The order of names that LLVM's back ends use. */
#include "tdgen-tools.h"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static size_t digits_at(const char *text)
{
    size_t count = 0;
    while (is_digit(text[count]))
        count++;
    return count;
}

int td_compare_numbered(const char *a, const char *b)
{
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t a_digits = digits_at(a + same), b_digits = digits_at(b + same);
    bool are_in_numbers = (a_digits && b_digits) || (same && is_digit(a[same - 1]));
    if (are_in_numbers && a_digits != b_digits)
        return a_digits < b_digits ? -1 : 1;
    return (unsigned char)a[same] - (unsigned char)b[same];
}
