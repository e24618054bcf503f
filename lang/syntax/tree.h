/* The syntax tree: what the grammar builds and the elaborator walks, once.
 *
 * A tree holds no meaning: no name has been looked up and nothing has been typed. It lives only
 * until its top-level statement has been elaborated. Lists are chained through `next`. */
#ifndef TD_TREE_H
#define TD_TREE_H

#include "base/log.h"
#include "syntax/symbol.h"

typedef struct td_identifier {
    td_symbol *symbol;
    td_loc loc;
} td_identifier;

typedef struct td_type_syntax {
    td_type_kind kind; /* TD_TYPE_RECORD for any name, which may be a deftype's */
    bool is_code;
    td_loc loc;
    union {
        int64_t width;
        const struct td_type_syntax *element;
        td_symbol *name;
    };
} td_type_syntax;

/* The comments name the members that each kind uses. */
typedef enum td_expr_kind {
    TD_EXPR_UNSET,
    TD_EXPR_INT,        /* integer */
    TD_EXPR_BINARY,     /* integer, digits */
    TD_EXPR_STRING,     /* symbol */
    TD_EXPR_CODE,       /* symbol */
    TD_EXPR_NAME,       /* symbol */
    TD_EXPR_BITS,       /* { items } */
    TD_EXPR_LIST,       /* [ items ] <type> */
    TD_EXPR_DAG,        /* ( items ), the operator first */
    TD_EXPR_INSTANCE,   /* symbol < items >, which also names a parent */
    TD_EXPR_OPERATOR,   /* !symbol <type> ( items ) */
    TD_EXPR_BIT_SLICE,  /* left { items } */
    TD_EXPR_LIST_SLICE, /* left [ items ] */
    TD_EXPR_FIELD,      /* left . right, a name */
    TD_EXPR_PASTE,      /* left # right, which may be absent */
    /* These occur only as items. */
    TD_EXPR_RANGE,   /* left ... right */
    TD_EXPR_CLAUSE,  /* left : right */
    TD_EXPR_KEYWORD, /* left = right */
    TD_EXPR_TAGGED   /* left : $symbol */
} td_expr_kind;

typedef struct td_expr {
    td_expr_kind kind : 8;
    bool trailing_comma;
    union {
        uint32_t count; /* of items */
        uint32_t digits;
    };
    td_loc loc;
    struct td_expr *next;
    union {
        int64_t integer;
        td_symbol *symbol;
        const struct td_expr *right;
    };
    union {
        const struct td_expr *left;
        const td_type_syntax *type;
    };
    const struct td_expr *items;
} td_expr;

/* Where an instance or a parent has its name. */
static inline td_loc td_name_loc(const td_expr *instance)
{
    return (td_loc){ instance->loc.begin, instance->loc.begin + instance->symbol->length };
}

typedef enum td_let_mode { TD_LET_SET, TD_LET_APPEND, TD_LET_PREPEND } td_let_mode;

typedef enum td_statement_kind {
    TD_STMT_CLASS,      /* class name <header> : parents { body } */
    TD_STMT_MULTICLASS, /* multiclass name <header> : parents { body } */
    TD_STMT_DEF,        /* def value : parents { body } */
    TD_STMT_DEFM,       /* defm value : parents */
    TD_STMT_DEFSET,     /* defset type name = { body } */
    TD_STMT_DEFTYPE,    /* deftype name = type */
    TD_STMT_DEFVAR,     /* defvar name = value */
    TD_STMT_FOREACH,    /* foreach name = value in body */
    TD_STMT_IF,         /* if value then body else otherwise, each a block */
    TD_STMT_LET_IN,     /* let header in body */
    TD_STMT_ASSERT,     /* assert value, message */
    TD_STMT_DUMP,       /* dump message */
    TD_STMT_QUERY,      /* value, at the end of a query */
    TD_STMT_BLOCK,      /* { body }, a scope of its own */
    /* One that did not parse. `value` lists what it would have defined: a NAME is a whole name,
     * and a STRING a part of names. */
    TD_STMT_BROKEN,
    /* These occur only in records and headers. */
    TD_STMT_DECLARE, /* [field] type name = value */
    TD_STMT_LET      /* let mode name {bits} = value */
} td_statement_kind;

typedef struct td_statement {
    td_statement_kind kind;
    union {
        bool is_marked; /* declared with `field` */
        td_let_mode mode;
    };
    bool has_angles; /* a let's bits are written <like this> */
    td_loc loc;
    struct td_statement *next;
    td_identifier name;
    const td_expr *value;
    union {
        const td_type_syntax *type;
        const td_expr *parents, *bits, *message;
    };
    union {
        const struct td_statement *header, *otherwise;
    };
    const struct td_statement *body;
} td_statement;

/* An error, a warning or a note from the parser. It travels with the trees, so that it is reported
 * in its turn among the evaluator's messages. */
typedef struct td_complaint {
    td_message_kind kind;
    td_loc loc;
    const char *text;
    struct td_complaint *next;
} td_complaint;

/* What the parser hands over: one top-level statement, and the complaints up to its end. */
typedef struct td_parsed {
    const td_statement *statement; /* or NULL */
    const td_complaint *complaints;
    struct td_parsed *next; /* for the receiver's use */
} td_parsed;

#endif
