/* The scanner cuts one text into lexemes, and knows nothing else: not what a keyword is, nor what a
 * number is worth, nor how to follow an include. syntax/tokens.c makes the grammar's tokens of
 * them, and the tools get them through td_each_token(). */
#ifndef TD_SCANNER_H
#define TD_SCANNER_H

#include "base/compiler.h"

/* A sign of one character is that character. */
typedef enum td_lexeme {
    TD_LEX_END = 0,
    TD_LEX_WORD = 256,
    TD_LEX_TAG,      /* $name */
    TD_LEX_OPERATOR, /* !name */
    TD_LEX_DECIMAL,
    TD_LEX_HEX,
    TD_LEX_BINARY,
    TD_LEX_STRING,
    TD_LEX_ESCAPED_STRING,
    TD_LEX_CODE,
    TD_LEX_ELLIPSIS,
    /* Directives, which count only where no lexeme precedes them on their line. */
    TD_LEX_IFDEF,
    TD_LEX_IFNDEF,
    TD_LEX_ELSE,
    TD_LEX_ENDIF,
    TD_LEX_DEFINE,
    TD_LEX_LINE_END, /* only in the mode TD_SCAN_TRAILER */
    /* Text that is no token. */
    TD_LEX_OPEN_STRING,
    TD_LEX_OPEN_CODE,
    TD_LEX_OPEN_COMMENT,
    TD_LEX_STRAY
} td_lexeme;

typedef enum td_scan_mode {
    TD_SCAN_TEXT,
    TD_SCAN_MACRO,   /* a directive's name, on the same line */
    TD_SCAN_TRAILER, /* the rest of a directive's line */
    TD_SCAN_SKIPPED  /* a region that is not taken, in which only directives count */
} td_scan_mode;

enum { TD_SCANNER_PADDING = 2 }; /* the NULs that flex needs after a text */

typedef struct td_scanner {
    char *begin, *end; /* of the latest lexeme */
    char *text_end;
    bool at_line_start; /* no lexeme has been seen on this line */
    td_scan_mode mode;  /* for the next lexeme; the caller sets it */

    /* scanner.l's own. */
    void *flex;
    struct yy_buffer_state *idle_buffer;
    char idle_text[TD_SCANNER_PADDING];
    size_t comment_depth;
    int after_comment; /* the start condition to go back to */
    size_t used;       /* of `room` */
    uint64_t room[64]; /* all the memory that flex needs */
} td_scanner;

/* The text is scanned in place, and is changed only during a call. The scanner must not be moved,
 * and needs no closing. */
void td_scanner_open(td_scanner *scanner, char *text, size_t length);

/* The next lexeme, by the rules in scanner.l, which define them all. See also syntax/shortcut.h. */
td_lexeme td_scan_with_flex(td_scanner *scanner);

/* Makes the text from `begin` to `end` the latest lexeme. */
static inline td_lexeme td_found(td_scanner *scanner, int lexeme, char *begin, char *end)
{
    scanner->begin = begin;
    scanner->end = end;
    scanner->at_line_start = false;
    return (td_lexeme)lexeme;
}

#endif
