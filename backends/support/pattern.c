#include "backends/support/pattern.h"

#include <fnmatch.h>
#include <string.h>

bool pattern_matches(const char *pattern, const char *name)
{
    if (*pattern != *name && !strchr("*?[\\", *pattern))
        return false;
    return strcmp(pattern, name) == 0 || fnmatch(pattern, name, 0) == 0;
}

bool patterns_admit(const string_list *patterns, const char *name)
{
    for (size_t i = 0; i < patterns->count; i++)
        if (pattern_matches(patterns->items[i], name))
            return true;
    return patterns->count == 0;
}

bool pattern_is_literal(const char *pattern)
{
    return !strpbrk(pattern, "*?[\\");
}
