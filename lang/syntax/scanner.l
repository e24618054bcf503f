/* The scanner: see scanner.h. */

%option reentrant extra-type="td_scanner *"
%option noyywrap nodefault noinput nounput never-interactive 8bit full
%option noyyalloc noyyrealloc noyyfree
%option prefix="td_yy" outfile="lex.yy.c"

%{
#include "syntax/scanner.h"

#define YY_DECL static td_lexeme apply_rules(yyscan_t yyscanner)

/* flex fails only if it must read, or is refused memory. Neither can happen here. */
#define YY_FATAL_ERROR(text) __builtin_trap()
static inline void yy_fatal_error(const char *text, yyscan_t scanner) __attribute__((unused));

#define FOUND(lexeme) return td_found(yyextra, lexeme, yytext, yytext + yyleng)

/* A word such as #else that does not open its line is a paste and a name. */
#define DIRECTIVE(lexeme, length)       \
    do {                                \
        if (!yyextra->at_line_start) {  \
            yyless(1);                  \
            FOUND('#');                 \
        }                               \
        yyless(length);                 \
        FOUND(lexeme);                  \
    } while (0)
%}

/* COMMENT: inside a nestable comment. MACRO, TRAILER: before and after a directive's name.
 * SKIP, REST_OF_LINE: the start and the rest of a line in a region that is not taken. */
%x COMMENT MACRO TRAILER SKIP REST_OF_LINE

BLANK     [ \t\f\v]
LETTER    [A-Za-z_]
WORD      [A-Za-z0-9_]
HEX       [0-9A-Fa-f]
WORD_END  {BLANK}|\n|"//"|"/*"
LINE_ENDS ({BLANK}*("//".*)?\n)+{BLANK}*
SIGN      [-+\[\]{}()<>:;,.=?#]
QUOTED    \"([^"\\\n]|\\.)*

%%

%{
    static const int conditions[] = { [TD_SCAN_TEXT] = INITIAL, [TD_SCAN_MACRO] = MACRO,
                                      [TD_SCAN_TRAILER] = TRAILER, [TD_SCAN_SKIPPED] = SKIP };
    BEGIN(conditions[yyextra->mode]);
%}

    /* ---- Space and comments ---- */

<INITIAL,SKIP>{LINE_ENDS}  yyextra->at_line_start = true;
<INITIAL,TRAILER,SKIP>{
{BLANK}+  ;
"//".*    ;
"/*"      {
              yyextra->begin = yytext;
              yyextra->after_comment = YY_START;
              yyextra->comment_depth = 1;
              BEGIN(COMMENT);
          }
}

<COMMENT>{
"/*"        yyextra->comment_depth++;
"*/"        if (--yyextra->comment_depth == 0) BEGIN(yyextra->after_comment);
[^*/]+|.    ;
<<EOF>>     return td_found(yyextra, TD_LEX_OPEN_COMMENT, yyextra->begin, yyextra->text_end);
}

    /* ---- Directives ---- */

<INITIAL,SKIP>{
"#ifdef"{WORD_END}?   DIRECTIVE(TD_LEX_IFDEF, 6);
"#ifndef"{WORD_END}?  DIRECTIVE(TD_LEX_IFNDEF, 7);
"#else"{WORD_END}?    DIRECTIVE(TD_LEX_ELSE, 5);
"#endif"{WORD_END}?   DIRECTIVE(TD_LEX_ENDIF, 6);
}
"#define"{WORD_END}?  DIRECTIVE(TD_LEX_DEFINE, 7);
"#"("ifdef"|"ifndef"|"else"|"endif"|"define")[^ \t\f\v\n]  { yyless(1); FOUND('#'); }

<MACRO>{
{BLANK}+         ;
{LETTER}{WORD}*  FOUND(TD_LEX_WORD);
.|\n             FOUND(TD_LEX_STRAY);
}

<TRAILER>{
\n  { yyless(0); FOUND(TD_LEX_LINE_END); }
.   FOUND(TD_LEX_STRAY);
}

<SKIP>{
"#"("ifdef"|"ifndef"|"else"|"endif")[^ \t\f\v\n]  { yyless(1); BEGIN(REST_OF_LINE); }
.                                                 BEGIN(REST_OF_LINE);
}
<REST_OF_LINE>{
.+  ;
\n  BEGIN(SKIP);
}

    /* ---- Tokens ---- */

"..."   FOUND(TD_LEX_ELLIPSIS);
{SIGN}  FOUND(*yytext);

[-+]?[0-9]+  FOUND(TD_LEX_DECIMAL);
"0x"{HEX}+   FOUND(TD_LEX_HEX);
"0b"[01]+    FOUND(TD_LEX_BINARY);

{LETTER}{WORD}*     FOUND(TD_LEX_WORD);
"$"{LETTER}{WORD}*  FOUND(TD_LEX_TAG);
"!"[A-Za-z]+        FOUND(TD_LEX_OPERATOR);

    /* A name may start with digits, unless what follows them looks like a radix and its digit. */
[0-9]+(x{HEX}|b[01])            { yyless(yyleng - 2); FOUND(TD_LEX_DECIMAL); }
[0-9]+[ac-wyzA-Z_]{WORD}*       |
[0-9]+b([2-9A-Za-z_]{WORD}*)?   |
[0-9]+x([g-zG-Z_]{WORD}*)?      FOUND(TD_LEX_WORD);

\"[^"\\\n]*\"  FOUND(TD_LEX_STRING);
{QUOTED}\"     FOUND(TD_LEX_ESCAPED_STRING);
{QUOTED}       FOUND(TD_LEX_OPEN_STRING);

"[{"([^}]|"}"+[^\]}])*"}"+"]"  FOUND(TD_LEX_CODE);
"[{"([^}]|"}"+[^\]}])*"}"*     FOUND(TD_LEX_OPEN_CODE);

".."|"<<<<<<<"|"======="|"|||||||"  |
[\xc2-\xf4][\x80-\xbf]+|.           FOUND(TD_LEX_STRAY);

<<EOF>>  return td_found(yyextra, TD_LEX_END, yyextra->text_end, yyextra->text_end);

%%

void td_scanner_open(td_scanner *scanner, char *text, size_t length)
{
    *scanner = (td_scanner){ .end = text, .text_end = text + length, .at_line_start = true };
    yylex_init_extra(scanner, &scanner->flex);
    scanner->idle_buffer = yy_scan_buffer(scanner->idle_text, TD_SCANNER_PADDING, scanner->flex);

    /* The second switch makes the stack of buffers grow, for good, so get that over with. */
    yy_switch_to_buffer(scanner->idle_buffer, scanner->flex);
}

/* flex gets the rest of the text as a buffer, for one lexeme. It ends that with a NUL, and takes the
 * NUL out again when it is switched to another buffer. */
td_lexeme td_scan_with_flex(td_scanner *scanner)
{
    size_t used = scanner->used;
    size_t size = (size_t)(scanner->text_end - scanner->end) + TD_SCANNER_PADDING;
    YY_BUFFER_STATE rest = yy_scan_buffer(scanner->end, size, scanner->flex);
    td_lexeme lexeme = apply_rules(scanner->flex);
    yy_switch_to_buffer(scanner->idle_buffer, scanner->flex);
    yy_delete_buffer(rest, scanner->flex);
    scanner->used = used;
    return lexeme;
}

/* flex allocates its state, a stack of buffers and two buffers, all of fixed sizes. */
void *yyalloc(yy_size_t size, yyscan_t flex)
{
    td_scanner *scanner = yyget_extra(flex);
    void *memory = scanner->room + scanner->used;
    scanner->used += (size + sizeof *scanner->room - 1) / sizeof *scanner->room;
    return scanner->used <= TD_COUNT(scanner->room) ? memory : NULL;
}

/* Only the stack of buffers grows, when it holds one. */
void *yyrealloc(void *memory, yy_size_t size, yyscan_t flex)
{
    return memcpy(yyalloc(size, flex), memory, sizeof(YY_BUFFER_STATE));
}

void yyfree(void *memory, yyscan_t flex)
{
    (void)memory, (void)flex;
}
