/* The grammar. It builds a syntax tree and nothing else. Where two constructs look alike (a bits
 * literal and a list of ranges, say) it accepts their union, and the elaborator tells them apart. */

%require "3.8"
%define api.pure full
%define api.prefix {td_yy}
%define api.value.type union
%define api.location.type {td_loc}
%define parse.error custom
%locations
%expect 0
%param {td_parser *p}

%code requires {
#include "syntax/parser.h"
}

%code {
#include "syntax/recovery.h"

/* The stack grows in the arena, as far as the memory limit lets it; the elaborator limits nesting. */
#define YYMALLOC(size) td_arena_alloc(&p->syntax->arena, size)
#define YYFREE(memory) (void)(memory)
#define YYMAXDEPTH 100000000

/* No action asks where an empty rule begins. */
#define YYLLOC_DEFAULT(whole, parts, count) \
    ((whole) = (td_loc){ YYRHSLOC(parts, 1).begin, YYRHSLOC(parts, count).end })

#define EXPR(kind, ...) TD_EXPR(p, TD_EXPR_##kind, yyloc, __VA_ARGS__)
#define WITH_ITEMS(kind, items, comma, ...) td_with_items(EXPR(kind, __VA_ARGS__), items, comma)
#define STATEMENT(kind, ...) TD_STATEMENT(p, TD_STMT_##kind, yyloc, __VA_ARGS__)
#define TYPE(kind, ...) TD_TYPE_SYNTAX(p, TD_TYPE_##kind, yyloc, __VA_ARGS__)

/* A symbol that stands for a list holds a ring (see parser.h), which these open. */
#define EXPRS(ring) td_open_exprs(ring)
#define STATEMENTS(ring) td_open_statements(ring)

/* For a mistake that only an action can see. */
#define REFUSE(...) do { td_syntax_error(p, __VA_ARGS__); YYERROR; } while (0)

/* Skips the rest of a broken statement, and sets `result` to what stands for it. */
#define RECOVER(result, where)                                              \
    do {                                                                    \
        result = td_recover(p, where, yyloc.begin, &yychar, &yylval, &yylloc); \
        if (!result)                                                        \
            YYABORT;                                                        \
        yyerrok;                                                            \
    } while (0)

static void td_yyerror(const td_loc *loc, td_parser *p, const char *message);
}

%token <td_symbol *> NAME "a name" TAG "a $name" OPERATOR "an operator" STRING "a string" CODE "a code block"
%token <int64_t> NUMBER "a number" BINARY "a binary number"
%token T_ELLIPSIS "'...'" TD_YYEOF 0 "the end of the file"

/* The keywords, from the first to the last of these. tokens.c keeps `include` to itself. */
%token T_ASSERT "assert" T_BIT "bit" T_BITS "bits" T_CLASS "class" T_CODE "code" T_DAG "dag"
%token T_DEF "def" T_DEFM "defm" T_DEFSET "defset" T_DEFTYPE "deftype" T_DEFVAR "defvar"
%token T_DUMP "dump" T_ELSE "else" T_FALSE "false" T_FIELD "field" T_FOREACH "foreach" T_IF "if"
%token T_IN "in" T_INCLUDE "include" T_INT "int" T_LET "let" T_LIST "list"
%token T_MULTICLASS "multiclass" T_STRING "string" T_THEN "then" T_TRUE "true"

/* No text spells this token: it is put before a query. */
%token QUERY
%initial-action { yychar = p->is_query ? QUERY : TD_YYEMPTY; @$ = TD_NOWHERE; }

%type <td_statement *> statement block_statement block scope item declaration let_item outer_let
%type <td_statement *> shared_statement body multiclass_body parameters query
%type <td_statement *> statements multiclass_items items declarations let_items
%type <td_expr *> value word atom record_name initializer
%type <td_expr *> name string instance bit_range parents parent keyword clause dag_node tagged tag piece
%type <td_expr *> parent_list arguments operands dag_nodes pieces values strings
%type <td_type_syntax *> type type_argument
%type <td_statement *> broken broken_in_block broken_item
%type <td_let_mode> mode
%type <bool> comma

/* Whatever can continue a construct does so: `else` joins the nearest `if`, and in (op [0]) or
 * (op # x) the operator takes what could also have been its first argument. */
%precedence COMPLETE
%precedence T_ELSE '#' '.' '[' '{' '(' '?' NAME OPERATOR STRING CODE NUMBER BINARY T_TRUE T_FALSE

%%

/* With the end spelled out, a stray token is met where a statement could still begin. */
input
    : file TD_YYEOF              { YYACCEPT; }
    | QUERY file TD_YYEOF        { YYACCEPT; }
    | QUERY file query TD_YYEOF  { td_hand_over(p, $query); YYACCEPT; }
    ;

query
    : value      { $$ = STATEMENT(QUERY, .value = $value); }
    | value ';'  { $$ = STATEMENT(QUERY, .value = $value); }
    ;

file
    : %empty
    | file statement  { td_hand_over(p, $statement); }
    | file broken     { td_hand_over(p, $broken); }
    ;

/* After a syntax error, bison goes back to the nearest list that can hold one of these. */
broken:           error  { RECOVER($$, TD_AT_TOP_LEVEL); } ;
broken_in_block:  error  { RECOVER($$, TD_IN_BLOCK); } ;
broken_item:      error  { RECOVER($$, TD_IN_BODY); } ;

/* ---- Statements ---- */

statement
    : block_statement
    | T_CLASS NAME parameters parents body
        { $$ = STATEMENT(CLASS, .name = { $NAME, @NAME }, .header = $parameters, .parents = $parents, .body = $body); }
    | T_MULTICLASS NAME parameters parents multiclass_body
        { $$ = STATEMENT(MULTICLASS, .name = { $NAME, @NAME }, .header = $parameters, .parents = $parents,
                         .body = $multiclass_body); }
    | T_DEFSET type NAME '=' '{' statements '}'
        { $$ = STATEMENT(DEFSET, .type = $type, .name = { $NAME, @NAME }, .body = STATEMENTS($statements)); }
    | T_DEFTYPE NAME '=' type ';'
        { $$ = STATEMENT(DEFTYPE, .name = { $NAME, @NAME }, .type = $type); }
    ;

/* The statements that a multiclass may hold. */
block_statement
    : shared_statement
    | T_DEF record_name parents body
        { $$ = STATEMENT(DEF, .value = $record_name, .parents = $parents, .body = $body); }
    | T_DEFM record_name ':' parent_list ';'
        { $$ = STATEMENT(DEFM, .value = $record_name, .parents = EXPRS($parent_list)); }
    | T_FOREACH NAME '=' piece T_IN scope
        { $$ = STATEMENT(FOREACH, .name = { $NAME, @NAME }, .value = $piece, .body = $scope); }
    | T_IF value T_THEN scope %prec COMPLETE
        { $$ = STATEMENT(IF, .value = $value, .body = $scope); }
    | T_IF value T_THEN scope[then] T_ELSE scope[else]
        { $$ = STATEMENT(IF, .value = $value, .body = $then, .otherwise = $else); }
    | T_LET let_items T_IN block[body]
        { $$ = STATEMENT(LET_IN, .header = STATEMENTS($let_items), .body = $body); }
    | T_LET let_items T_IN statement[body]
        { $$ = STATEMENT(LET_IN, .header = STATEMENTS($let_items), .body = $body); }
    ;

/* The statements that a record may hold too. */
shared_statement
    : T_DEFVAR NAME '=' value ';'          { $$ = STATEMENT(DEFVAR, .name = { $NAME, @NAME }, .value = $value); }
    | T_ASSERT value[test] ',' value[text] ';'   { $$ = STATEMENT(ASSERT, .value = $test, .message = $text); }
    | T_DUMP value ';'                           { $$ = STATEMENT(DUMP, .message = $value); }
    ;

statements
    : %empty                                  { $$ = NULL; }
    | statements[list] statement              { $$ = td_add_statement($list, $statement); }
    | statements[list] broken_in_block[item]  { $$ = td_add_statement($list, $item); }
    ;

block
    : '{' statements '}'  { $$ = STATEMENT(BLOCK, .body = STATEMENTS($statements)); }
    ;

scope
    : block
    | statement  { $$ = STATEMENT(BLOCK, .body = $statement); }
    ;

multiclass_body
    : ';'                       { $$ = NULL; }
    | '{' multiclass_items '}'  { $$ = STATEMENTS($multiclass_items); }
    ;

multiclass_items
    : block_statement                         { $$ = td_add_statement(NULL, $block_statement); }
    | broken_in_block                         { $$ = td_add_statement(NULL, $broken_in_block); }
    | multiclass_items[list] block_statement  { $$ = td_add_statement($list, $block_statement); }
    | multiclass_items[list] broken_in_block  { $$ = td_add_statement($list, $broken_in_block); }
    ;

let_items
    : outer_let                      { $$ = td_add_statement(NULL, $outer_let); }
    | let_items[list] ',' outer_let  { $$ = td_add_statement($list, $outer_let); }
    ;

outer_let
    : let_item
    | NAME '<' pieces '>' '=' value
        { $$ = STATEMENT(LET, .name = { $NAME, @NAME }, .bits = EXPRS($pieces), .has_angles = true, .value = $value); }
    | mode NAME[field] '<' pieces '>' '=' value
        { $$ = STATEMENT(LET, .mode = $mode, .name = { $field, @field }, .bits = EXPRS($pieces), .has_angles = true, .value = $value); }
    ;

let_item
    : NAME bit_range '=' value
        { $$ = STATEMENT(LET, .name = { $NAME, @NAME }, .bits = $bit_range, .value = $value); }
    | mode NAME[field] bit_range '=' value
        { $$ = STATEMENT(LET, .mode = $mode, .name = { $field, @field }, .bits = $bit_range,
                         .value = $value); }
    ;

mode
    : NAME
        {
            if (strcmp($NAME->text, "append") == 0)
                $$ = TD_LET_APPEND;
            else if (strcmp($NAME->text, "prepend") == 0)
                $$ = TD_LET_PREPEND;
            else
                REFUSE(@NAME, "expected '=' after '%s'; only 'append' or 'prepend' may precede a field's name", $NAME->text);
        }
    ;

bit_range
    : %empty          { $$ = NULL; }
    | '{' pieces '}'  { $$ = EXPRS($pieces); }
    ;

/* ---- Records ---- */

record_name
    : %empty  { $$ = NULL; }
    | word
    ;

parameters
    : %empty                { $$ = NULL; }
    | '<' declarations '>'  { $$ = STATEMENTS($declarations); }
    ;

declarations
    : declaration                         { $$ = td_add_statement(NULL, $declaration); }
    | declarations[list] ',' declaration  { $$ = td_add_statement($list, $declaration); }
    ;

declaration
    : type NAME initializer
        { $$ = STATEMENT(DECLARE, .type = $type, .name = { $NAME, @NAME }, .value = $initializer); }
    | T_FIELD type NAME initializer
        { $$ = STATEMENT(DECLARE, .is_marked = true, .type = $type, .name = { $NAME, @NAME }, .value = $initializer); }
    ;

initializer
    : %empty     { $$ = NULL; }
    | '=' value  { $$ = $value; }
    ;

parents
    : %empty           { $$ = NULL; }
    | ':' parent_list  { $$ = EXPRS($parent_list); }
    ;

parent_list
    : parent                          { $$ = td_add_expr(NULL, $parent); }
    | instance                        { $$ = td_add_expr(NULL, $instance); }
    | parent_list[list] ',' parent    { $$ = td_add_expr($list, $parent); }
    | parent_list[list] ',' instance  { $$ = td_add_expr($list, $instance); }
    ;

/* One that has no arguments. */
parent
    : NAME  { $$ = EXPR(INSTANCE, .symbol = $NAME); }
    ;

instance
    : NAME '<' '>'            { $$ = EXPR(INSTANCE, .symbol = $NAME); }
    | NAME '<' arguments '>'  { $$ = WITH_ITEMS(INSTANCE, EXPRS($arguments), false, .symbol = $NAME); }
    ;

arguments
    : value                        { $$ = td_add_expr(NULL, $value); }
    | keyword                      { $$ = td_add_expr(NULL, $keyword); }
    | arguments[list] ',' value    { $$ = td_add_expr($list, $value); }
    | arguments[list] ',' keyword  { $$ = td_add_expr($list, $keyword); }
    ;

keyword
    : value[name] '=' value[given]  { $$ = EXPR(KEYWORD, .left = $name, .right = $given); }
    ;

body
    : ';'            { $$ = NULL; }
    | '{' items '}'  { $$ = STATEMENTS($items); }
    ;

items
    : %empty            { $$ = NULL; }
    | items[list] item  { $$ = td_add_statement($list, $item); }
    ;

item
    : declaration ';'
    | T_LET let_item ';'  { $$ = $let_item; }
    | shared_statement
    | broken_item
    ;

/* ---- Types ---- */

type
    : T_BIT                       { $$ = TYPE(BIT); }
    | T_INT                       { $$ = TYPE(INT); }
    | T_STRING                    { $$ = TYPE(STRING); }
    | T_CODE                      { $$ = TYPE(STRING, .is_code = true); }
    | T_DAG                       { $$ = TYPE(DAG); }
    | T_BITS '<' NUMBER '>'       { $$ = TYPE(BITS, .width = $NUMBER); }
    | T_LIST '<' type[item] '>'   { $$ = TYPE(LIST, .element = $item); }
    | NAME                        { $$ = TYPE(RECORD, .name = $NAME); }
    ;

type_argument
    : %empty        { $$ = NULL; }
    | '<' type '>'  { $$ = $type; }
    ;

/* ---- Values ---- */

/* Each step from one symbol to another costs a reduction, so the commonest values take just one. */
value
    : NAME                              { $$ = EXPR(NAME, .symbol = $NAME); }
    | NUMBER                            { $$ = EXPR(INT, .integer = $NUMBER); }
    | atom
    | '{' '}'                           { $$ = EXPR(BITS); }
    | '{' pieces '}'                    { $$ = WITH_ITEMS(BITS, EXPRS($pieces), false); }
    | value[base] '{' pieces '}'        { $$ = WITH_ITEMS(BIT_SLICE, EXPRS($pieces), false, .left = $base); }
    | value[base] '[' pieces comma ']'  { $$ = WITH_ITEMS(LIST_SLICE, EXPRS($pieces), $comma, .left = $base); }
    | value[base] '.' name              { $$ = EXPR(FIELD, .left = $base, .right = $name); }
    | value[base] '#' word %prec COMPLETE  { $$ = EXPR(PASTE, .left = $base, .right = $word); }
    | value[base] last_paste            { $$ = EXPR(PASTE, .left = $base); }
    ;

/* A value without braces, for where a '{' opens a body: a record's name, and after a paste. */
word
    : NAME                             { $$ = EXPR(NAME, .symbol = $NAME); }
    | NUMBER                           { $$ = EXPR(INT, .integer = $NUMBER); }
    | atom
    | word[base] '[' pieces comma ']'  { $$ = WITH_ITEMS(LIST_SLICE, EXPRS($pieces), $comma, .left = $base); }
    | word[base] '.' name              { $$ = EXPR(FIELD, .left = $base, .right = $name); }
    | word[base] '#' word[rest] %prec COMPLETE  { $$ = EXPR(PASTE, .left = $base, .right = $rest); }
    | word[base] last_paste            { $$ = EXPR(PASTE, .left = $base); }
    ;

last_paste
    : '#' %prec COMPLETE
        {
            if (yychar != ':' && yychar != ';' && yychar != '{') {
                p->ran_out = yychar == TD_YYEOF;
                REFUSE(yylloc, "expected a value after '#'");
            }
        }
    ;

atom
    : '?'                     { $$ = EXPR(UNSET); }
    | T_TRUE                  { $$ = EXPR(INT, .integer = 1); }
    | T_FALSE                 { $$ = EXPR(INT, .integer = 0); }
    | BINARY                  { $$ = EXPR(BINARY, .integer = $BINARY, .digits = @$.end - @$.begin - 2); }
    | CODE                    { $$ = EXPR(CODE, .symbol = $CODE); }
    | STRING %prec COMPLETE   { $$ = EXPR(STRING, .symbol = $STRING); }
    | strings %prec COMPLETE  { $$ = td_joined_strings(p, @$, EXPRS($strings)); }
    | instance
    | '[' ']' type_argument   { $$ = EXPR(LIST, .type = $type_argument); }
    | '[' values ']'          { $$ = WITH_ITEMS(LIST, EXPRS($values), false); }
    | '[' values ']' '<' type '>'       { $$ = WITH_ITEMS(LIST, EXPRS($values), false, .type = $type); }
    | '[' values ',' ']' type_argument  { $$ = WITH_ITEMS(LIST, EXPRS($values), true, .type = $type_argument); }
    | '(' dag_node ')'        { $$ = WITH_ITEMS(DAG, $dag_node, false); }
    | '(' dag_nodes ')'       { $$ = WITH_ITEMS(DAG, EXPRS($dag_nodes), false); }
    | OPERATOR type_argument '(' ')'
        { $$ = EXPR(OPERATOR, .symbol = $OPERATOR, .type = $type_argument); }
    | OPERATOR type_argument '(' operands ')'
        { $$ = WITH_ITEMS(OPERATOR, EXPRS($operands), false, .symbol = $OPERATOR, .type = $type_argument); }
    | OPERATOR type_argument '(' operands ',' ')'
        { $$ = WITH_ITEMS(OPERATOR, EXPRS($operands), true, .symbol = $OPERATOR, .type = $type_argument); }
    ;

name
    : NAME  { $$ = EXPR(NAME, .symbol = $NAME); }
    ;

/* Two or more. */
strings
    : STRING[first] string  { $$ = td_add_expr(td_add_expr(NULL, EXPR(STRING, .symbol = $first)), $string); }
    | strings[list] string  { $$ = td_add_expr($list, $string); }
    ;

string
    : STRING  { $$ = EXPR(STRING, .symbol = $STRING); }
    ;

comma
    : %empty  { $$ = false; }
    | ','     { $$ = true; }
    ;

values
    : value                   { $$ = td_add_expr(NULL, $value); }
    | values[list] ',' value  { $$ = td_add_expr($list, $value); }
    ;

pieces
    : piece                   { $$ = td_add_expr(NULL, $piece); }
    | pieces[list] ',' piece  { $$ = td_add_expr($list, $piece); }
    ;

piece
    : value
    | value[from] T_ELLIPSIS value[to]  { $$ = EXPR(RANGE, .left = $from, .right = $to); }
    | value[from] '-' value[to]         { $$ = EXPR(RANGE, .left = $from, .right = $to); }
    | value[from] NUMBER  /* which is how "7-4" scans */
        {
            if ($NUMBER > 0)
                REFUSE(@NUMBER, "expected ',' or '...' before this number");
            int64_t to = (int64_t)(0 - (uint64_t)$NUMBER);
            $$ = EXPR(RANGE, .left = $from, .right = TD_EXPR(p, TD_EXPR_INT, @NUMBER, .integer = to));
        }
    ;

operands
    : value                      { $$ = td_add_expr(NULL, $value); }
    | clause                     { $$ = td_add_expr(NULL, $clause); }
    | operands[list] ',' value   { $$ = td_add_expr($list, $value); }
    | operands[list] ',' clause  { $$ = td_add_expr($list, $clause); }
    ;

clause
    : value[test] ':' value[result]  { $$ = EXPR(CLAUSE, .left = $test, .right = $result); }
    ;

tagged
    : value ':' TAG  { $$ = EXPR(TAGGED, .left = $value, .symbol = $TAG); }
    ;

tag
    : TAG  { $$ = EXPR(TAGGED, .left = EXPR(UNSET), .symbol = $TAG); }
    ;

dag_node
    : value %prec COMPLETE
    | tagged
    ;

/* The operator and at least one argument. */
dag_nodes
    : dag_node[op] value          { $$ = td_add_expr(td_add_expr(NULL, $op), $value); }
    | dag_node[op] tagged         { $$ = td_add_expr(td_add_expr(NULL, $op), $tagged); }
    | dag_node[op] tag            { $$ = td_add_expr(td_add_expr(NULL, $op), $tag); }
    | dag_nodes[list] ',' value   { $$ = td_add_expr($list, $value); }
    | dag_nodes[list] ',' tagged  { $$ = td_add_expr($list, $tagged); }
    | dag_nodes[list] ',' tag     { $$ = td_add_expr($list, $tag); }
    ;

%%

static void td_yyerror(const td_loc *loc, td_parser *p, const char *message)
{
    td_task_fatal(&p->syntax->task, *loc, "%s", message);
}

const char *td_keyword(size_t index)
{
    return index <= T_TRUE - T_ASSERT ? yysymbol_name(YYSYMBOL_T_ASSERT + (int)index) : NULL;
}

static const char *describe_token(td_parser *p, yysymbol_kind_t symbol)
{
    if (symbol < YYSYMBOL_T_ASSERT || symbol > YYSYMBOL_T_TRUE)
        return yysymbol_name(symbol);
    return td_arena_printf(p->receiver->arena, "'%s'", yysymbol_name(symbol));
}

static bool is_among(const yysymbol_kind_t *symbols, int count, yysymbol_kind_t wanted)
{
    while (count > 0 && symbols[count - 1] != wanted)
        count--;
    return count > 0;
}

/* Any value could go on with a suffix, which is no news. Returns how many symbols are left. */
static int without_suffixes(yysymbol_kind_t *symbols, int count)
{
    bool follows_value = false;
    for (int i = 0; i < count; i++)
        follows_value |= strcmp(yysymbol_name(symbols[i]), "'#'") == 0;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!follows_value || !strstr("'#' '.' '[' '{'", yysymbol_name(symbols[i])))
            symbols[kept++] = symbols[i];
    return kept;
}

/* Names a long list of tokens by the construct that they start. */
static const char *describe_expected(td_parser *p, yysymbol_kind_t *symbols, int count)
{
    if (is_among(symbols, count, YYSYMBOL_T_CLASS) && is_among(symbols, count, YYSYMBOL_OPERATOR))
        return "a statement or a value";
    if (count == 1 && symbols[0] == YYSYMBOL_YYEOF)
        return "nothing more after a value";
    if (is_among(symbols, count, YYSYMBOL_T_CLASS))
        return "a statement, such as 'class', 'def', 'defm' or 'let'";
    if (is_among(symbols, count, YYSYMBOL_T_DEFM))
        return "'def', 'defm', 'defvar', 'let', 'foreach', 'if', 'assert' or 'dump' in a multiclass";
    if (is_among(symbols, count, YYSYMBOL_T_DEFVAR))
        return "a field's type, 'let', 'defvar', 'assert', 'dump' or '}'";
    if (is_among(symbols, count, YYSYMBOL_T_DAG))
        return "a type";
    if (is_among(symbols, count, YYSYMBOL_OPERATOR))
        return "a value";
    count = without_suffixes(symbols, count);

    const char *text = count ? describe_token(p, symbols[0]) : "something else";
    for (int i = 1; i < count; i++)
        text = td_arena_printf(p->receiver->arena, "%s%s%s", text, i + 1 < count ? ", " : " or ", describe_token(p, symbols[i]));
    return text;
}

static int yyreport_syntax_error(const yypcontext_t *context, td_parser *p)
{
    yysymbol_kind_t symbols[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, symbols, YYNTOKENS);
    td_loc loc = *yypcontext_location(context);
    const char *found = describe_token(p, yypcontext_token(context));
    p->ran_out = yypcontext_token(context) == YYSYMBOL_YYEOF;
    if (strcmp(found, "';'") == 0 && is_among(symbols, count, YYSYMBOL_T_DEFM)) {
        td_syntax_error(p, loc, "stray ';'; none follows a body's closing '}'");
        return 0;
    }
    const char *expected = describe_expected(p, symbols, count);
    const char *advice = "";
    if (p->latest_token == T_CODE && !strstr(expected, "a statement"))
        advice = td_advise_on_name(p, loc); /* the keyword that is most often meant as a name */
    else if (strstr(expected, "';'") || strstr(expected, "','") || strstr(expected, "'then'") ||
             strstr(expected, "after a value"))
        advice = td_advise_on_sign(p, loc);
    else if (strcmp(expected, "a value") == 0 && p->previous_end == loc.begin &&
             (p->latest_token == '=' || p->latest_token == '<'))
        advice = td_advise_on_sign(p, td_loc_at(loc.begin - 1)); /* `x <= 1` began as `x<...>` */
    else if (strcmp(expected, "a name") == 0)
        advice = td_advise_on_name(p, loc);
    if (strstr(expected, "';'") && td_starts_afresh(p, p->latest_token, loc)) {
        /* The mistake is where the ';' should have been, on an earlier line. */
        td_syntax_error(p, td_loc_at(p->previous_end), "expected %s, found %s", expected, found);
        td_complain(p, TD_MESSAGE_NOTE, loc, "%s is here", found);
    } else {
        td_syntax_error(p, loc, "expected %s, found %s%s", expected, found, advice);
    }
    return 0;
}
