/* The order of names that LLVM's back ends use. */
#include "tdgen-tools.h"

static size_t digits_at(const char *text)
{
    size_t count = 0;
    while (text[count] >= '0' && text[count] <= '9')
        count++;
    return count;
}

int td_compare_numbered(const char *a, const char *b)
{
    for (size_t left_in_run = 0; *a && *b; a++, b++) {
        if (left_in_run) {
            left_in_run--;
        } else {
            size_t a_digits = digits_at(a), b_digits = digits_at(b);
            if (a_digits && b_digits && a_digits != b_digits)
                return a_digits < b_digits ? -1 : 1;
            left_in_run = a_digits && b_digits ? a_digits - 1 : 0;
        }
        if (*a != *b)
            break;
    }
    return (unsigned char)*a - (unsigned char)*b;
}
