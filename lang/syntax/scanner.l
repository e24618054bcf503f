/* The scanner. It reads each source in place, follows includes, and finds the preprocessor's
 * directives, which count only where no token precedes them on their line. */

%option reentrant bison-bridge bison-locations extra-type="td_parser *"
%option noyywrap nodefault noinput nounput never-interactive 8bit full
%option noyyalloc noyyrealloc noyyfree
%option prefix="td_yy" outfile="lex.yy.c"

%{
#include "context.h"
#include "syntax/common_tokens.h"

#define YYSTYPE TD_YYSTYPE
#define YYLTYPE TD_YYLTYPE
#define YY_DECL static int next_token(YYSTYPE *yylval_param, YYLTYPE *yylloc_param, yyscan_t yyscanner)
#define YY_FATAL_ERROR(text) td_syntax_fail(td_yyget_extra(yyscanner), TD_NOWHERE, "%s", text)

#define HERE td_loc_of_text(yyextra, yytext, yytext + yyleng)
#define END_OFFSET (yyextra->source->base + yyextra->source->length)
#define END_OF_FILE ((td_loc){ END_OFFSET, END_OFFSET })
#define FAIL_AT_END(...) td_syntax_fail(yyextra, END_OF_FILE, __VA_ARGS__)
#define FAIL(...) td_syntax_fail(yyextra, HERE, __VA_ARGS__)
#define SYMBOL(before, after) td_symbol_in_source(yyextra->td, yytext + (before), (size_t)yyleng - (before) - (after))
#define TOKEN(token) do { *yylloc = HERE; yyextra->at_line_start = false; return token; } while (0)

/* Lengthens the match, as memchr() is much faster than the automaton. */
#define SKIP_TO_LINE_END()                                           \
    do {                                                             \
        yytext[yyleng] = yyg->yy_hold_char;                          \
        yyless((int)(td_line_end(yyextra->source, yytext) - yytext)); \
    } while (0)

/* A word such as #else that does not open its line is a paste and a name. */
#define DIRECTIVE(which, word_length)                    \
    do {                                                 \
        if (!yyextra->at_line_start) {                   \
            yyless(1);                                   \
            TOKEN('#');                                  \
        }                                                \
        yyless(word_length);                             \
        BEGIN(begin_directive(yyextra, which, HERE));    \
    } while (0)

static int begin_directive(td_parser *p, td_directive directive, td_loc loc);
static void open_source(td_parser *p, td_source *source);

/* flex's own handler, which exits, is never called; as an inline function it is left out. */
static inline void yy_fatal_error(const char *text, yyscan_t scanner) __attribute__((unused));
%}

/* COMMENT: inside a nestable comment. INCLUDE: after `include`. MACRO, TRAILER: before and after a
 * directive's name. SKIP, REST_OF_LINE: the start and the rest of a line in an untaken region. */
%x COMMENT INCLUDE MACRO TRAILER SKIP REST_OF_LINE

BLANK     [ \t\f\v]
LETTER    [A-Za-z_]
WORD      [A-Za-z0-9_]
HEX       [0-9A-Fa-f]
WORD_END  {BLANK}|\n|"//"|"/*"
LINE_ENDS {BLANK}*\n[ \t\f\v\n]*
SIGN      [-+\[\]{}()<>:;,.=?#]
QUOTED    \"([^"\\\n]|\\.)*

%%

<INITIAL,INCLUDE,TRAILER,SKIP>{
{BLANK}+  ;
"//"      SKIP_TO_LINE_END();
"/*"      {
              yyextra->after_comment = YY_START;
              yyextra->comment_loc = HERE;
              yyextra->comment_depth = 1;
              BEGIN(COMMENT);
          }
}
<INITIAL,INCLUDE,SKIP>{LINE_ENDS}  yyextra->at_line_start = true;

<COMMENT>{
"/*"        yyextra->comment_depth++;
"*/"        if (--yyextra->comment_depth == 0) BEGIN(yyextra->after_comment);
[^*/]+|.    ;
<<EOF>>     td_syntax_fail(yyextra, yyextra->comment_loc, "this comment is never closed");
}

<INITIAL,SKIP>{
"#ifdef"{WORD_END}?   DIRECTIVE(TD_IFDEF, 6);
"#ifndef"{WORD_END}?  DIRECTIVE(TD_IFNDEF, 7);
"#else"{WORD_END}?    DIRECTIVE(TD_ELSE, 5);
"#endif"{WORD_END}?   DIRECTIVE(TD_ENDIF, 6);
}
"#define"{WORD_END}?  DIRECTIVE(TD_DEFINE, 7);
"#"("ifdef"|"ifndef"|"else"|"endif"|"define")[^ \t\f\v\n]  { yyless(1); TOKEN('#'); }

<MACRO>{
{BLANK}+         ;
{LETTER}{WORD}*  { td_apply_directive(yyextra, SYMBOL(0, 0)); BEGIN(TRAILER); }
.|\n             FAIL("expected a macro's name after %s", td_directive_name(yyextra->directive));
<<EOF>>          FAIL_AT_END("expected a macro's name after %s", td_directive_name(yyextra->directive));
}

<TRAILER>{
\n  { yyextra->at_line_start = true; BEGIN(yyextra->untaken ? SKIP : INITIAL); }
.   FAIL("only a comment may follow %s on its line", td_directive_name(yyextra->directive));
}

<SKIP>{
"#"("ifdef"|"ifndef"|"else"|"endif")[^ \t\f\v\n]  { yyless(1); BEGIN(REST_OF_LINE); }
.                                                 BEGIN(REST_OF_LINE);
}
<REST_OF_LINE>{
.+  ;
\n  BEGIN(SKIP);
}

"include"  { yyextra->at_line_start = false; BEGIN(INCLUDE); }
<INCLUDE>{
{QUOTED}\"  {
                const td_symbol *name = td_string_literal(yyextra, HERE, yytext, (size_t)yyleng);
                if (strlen(name->text) != name->length)
                    FAIL("a file's name cannot hold a NUL");
                yyextra->td->parser_task.place = HERE;
                BEGIN(INITIAL);
                open_source(yyextra, td_source_from_include(yyextra->td, name->text, HERE));
            }
.           FAIL("expected a file's name in quotes after 'include'");
<<EOF>>     FAIL_AT_END("expected a file's name in quotes after 'include'");
}

<INITIAL,TRAILER,SKIP,REST_OF_LINE><<EOF>>  {
    *yylloc = END_OF_FILE;
    if (!td_leave_file(yyextra, *yylloc))
        return TD_YYEOF;
    BEGIN(INITIAL);
    yy_switch_to_buffer(yyextra->files.items[yyextra->files.count - 1].buffer, yyscanner);
}

"..."   TOKEN(T_ELLIPSIS);
".."    FAIL("a range takes three dots");
{SIGN}  TOKEN(*yytext);

[-+]?[0-9]+  { yylval->NUMBER = td_decimal_literal(yyextra, HERE, yytext); TOKEN(NUMBER); }
"0x"{HEX}+   { yylval->NUMBER = td_radix_literal(yyextra, HERE, yytext, 4); TOKEN(NUMBER); }
"0b"[01]+    { yylval->BINARY = td_radix_literal(yyextra, HERE, yytext, 1); TOKEN(BINARY); }

{LETTER}{WORD}*  { yylval->NAME = SYMBOL(0, 0); TOKEN(td_word_token(yylval->NAME)); }

    /* A name may start with digits, unless what follows them looks like a radix and its digit. */
[0-9]+(x{HEX}|b[01])  {
                          yyless(yyleng - 2);
                          yylval->NUMBER = td_decimal_literal(yyextra, HERE, yytext);
                          TOKEN(NUMBER);
                      }
[0-9]+[ac-wyzA-Z_]{WORD}*       |
[0-9]+b([2-9A-Za-z_]{WORD}*)?   |
[0-9]+x([g-zG-Z_]{WORD}*)?      { yylval->NAME = SYMBOL(0, 0); TOKEN(NAME); }

"$"{LETTER}{WORD}*  { yylval->TAG = SYMBOL(1, 0); TOKEN(TAG); }
"$"                 FAIL("expected a name after '$'");
"!"[A-Za-z]+        { yylval->OPERATOR = SYMBOL(1, 0); TOKEN(OPERATOR); }
"!"                 FAIL("expected an operator's name after '!'");

\"[^"\\\n]*\"  { yylval->STRING = SYMBOL(1, 1); TOKEN(STRING); }
{QUOTED}\"     { yylval->STRING = td_string_literal(yyextra, HERE, yytext, (size_t)yyleng); TOKEN(STRING); }
{QUOTED}       td_fail_open_string(yyextra, HERE, yytext);

"[{"([^}]|"}"+[^\]}])*"}"+"]"  { yylval->CODE = SYMBOL(2, 2); TOKEN(CODE); }
"[{"([^}]|"}"+[^\]}])*"}"*     FAIL("this [{ is never closed by }]");

"<<<<<<<"|"======="|"|||||||"  FAIL("found a merge-conflict marker; resolve the conflict first");
[\xc2-\xf4][\x80-\xbf]+|.      td_fail_stray(yyextra, HERE, yytext, (size_t)yyleng);

%%

/* Returns the start condition that reads the rest of the directive. */
static int begin_directive(td_parser *p, td_directive directive, td_loc loc)
{
    p->directive = directive;
    p->directive_loc = loc;
    if (directive != TD_ELSE && directive != TD_ENDIF)
        return MACRO;
    td_apply_directive(p, NULL);
    return TRAILER;
}

static void open_source(td_parser *p, td_source *source)
{
    td_enter_file(p, source);
    p->files.items[p->files.count - 1].buffer =
        yy_scan_buffer(source->text, (size_t)source->length + 2, p->scanner);
}

/* flex keeps a position of its own, which it marks by lifting the character there. */
TD_OUT_OF_LINE static int uncommon_token(TD_YYSTYPE *value, TD_YYLTYPE *loc, td_parser *p)
{
    struct yyguts_t *yyg = p->scanner;
    yyg->yy_c_buf_p = p->position;
    yyg->yy_hold_char = *p->position;
    int token = next_token(value, loc, yyg);
    p->position = yyg->yy_c_buf_p;
    *p->position = yyg->yy_hold_char;
    return token;
}

int td_yylex(TD_YYSTYPE *value, TD_YYLTYPE *loc, td_parser *p)
{
    int token = td_common_token(p, value, loc);
    return token ? token : uncommon_token(value, loc, p);
}

void td_parse(td_parser *p, td_source *source)
{
    td_yylex_init_extra(p, &p->scanner);
    open_source(p, source);
    struct yyguts_t *yyg = p->scanner;
    yyg->yy_init = true; /* or flex's first turn would go back to the start */
    BEGIN(INITIAL);
    p->position = source->text;
    td_yyparse(p);
}

/* flex ends the current token with a NUL in the source's own text. */
void td_parser_close(td_parser *p)
{
    struct yyguts_t *yyg = p->scanner;
    if (yyg && YY_CURRENT_BUFFER && yyg->yy_c_buf_p)
        *yyg->yy_c_buf_p = yyg->yy_hold_char;
}

/* The scanner's few allocations come from the arena, so that giving up leaks nothing. */
void *yyalloc(yy_size_t size, yyscan_t scanner)
{
    return td_arena_alloc(&yyget_extra(scanner)->td->syntax_arena, size);
}

/* Sources are scanned in place, so all that ever grows is the buffer stack, which holds one. */
void *yyrealloc(void *memory, yy_size_t size, yyscan_t scanner)
{
    return memcpy(yyalloc(size, scanner), memory, sizeof(YY_BUFFER_STATE));
}

void yyfree(void *memory, yyscan_t scanner)
{
    (void)memory, (void)scanner;
}
