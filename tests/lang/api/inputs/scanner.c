/* Scans each file named, and many random texts, both by the short cut and by flex alone. */
#include "syntax/shortcut.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_FILE = 16 << 20, RANDOM_TEXTS = 100000, MOST_PIECES = 12 };

static size_t lexemes;

static void compare(const char *name, char *text, size_t length)
{
    memset(text + length, 0, TD_LANES);
    td_scanner quick, plain;
    td_scanner_open(&quick, text, length);
    td_scanner_open(&plain, text, length);
    for (td_lexeme lexeme = TD_LEX_WORD; lexeme != TD_LEX_END; lexemes++) {
        lexeme = td_scan_with_flex(&plain);
        if (td_scan(&quick) != lexeme || quick.begin != plain.begin || quick.end != plain.end) {
            printf("%s: they differ at byte %td: %.40s\n", name, plain.begin - text, plain.begin);
            exit(1);
        }
    }
}

static void compare_random_texts(char *text)
{
    static const char *const pieces[] = {
        " ",
        "\n",
        "\t",
        "\f",
        "a",
        "x",
        "b",
        "_",
        "0",
        "1",
        "9",
        "-",
        "+",
        "#",
        "#ifdef",
        "#else",
        "#define",
        "$",
        "!",
        "\"",
        "\\",
        "/",
        "*",
        "[",
        "]",
        "{",
        "}",
        ".",
        "<",
        "=",
        "<<<<<<",
        ";",
        "\xc3",
        "\xa9",
        "",
        "fifteen_letters",
        "                ",
    };
    uint64_t seed = 1;
    for (int round = 0; round < RANDOM_TEXTS; round++) {
        size_t length = 0;
        for (int i = 0; i <= round % MOST_PIECES; i++) {
            seed = seed * UINT64_C(6364136223846793005) + 1;
            const char *piece = pieces[(seed >> 33) % TD_COUNT(pieces)];
            text[length++] = *piece; /* the empty one stands for a NUL */
            while (*piece && *++piece)
                text[length++] = *piece;
        }
        compare("random", text, length);
    }
}

int main(int argc, char **argv)
{
    static char text[LONGEST_FILE + TD_LANES];
    if (argc == 1)
        compare_random_texts(text);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return 1;
        compare(argv[i], text, fread(text, 1, LONGEST_FILE, file));
        fclose(file);
    }
    printf("%zu lexemes\n", lexemes);
}
