/* Template arguments: declaring a class's or multiclass's, and checking those that are given. */
#ifndef TD_TEMPLATE_H
#define TD_TEMPLATE_H

#include "eval/define.h"
#include "eval/elaborator.h"
#include "tdgen-inspect.h"

void td_template_init(td_model *m, td_template *template, td_name *name, bool is_multiclass);

/* The template's scope must be the current one. */
void td_declare_parameters(td_elaborator *e, td_template *template, const td_statement *header);

/* The variable for an argument or for NAME, which now counts as used; NULL for any other name. */
const td_value *td_use_parameter(td_template *template, const td_name *name);

void td_warn_of_unused_parameters(td_model *m, const td_template *template);

/* In some dialects a multiclass hands arguments to its parents as they are, unchecked. */
typedef enum td_passing { TD_PASS_CAST, TD_PASS_AS_IS } td_passing;

/* The arguments of `reference`, an instance expression, in scratch memory. */
td_arguments td_elaborate_arguments(td_elaborator *e, const td_template *template,
                                    const td_expr *reference, td_passing passing);

/* Fails at the first argument, passed as it was, that does not have the declared type. */
void td_refuse_misfits(td_elaborator *e, const td_template *template, const td_expr *reference,
                       td_arguments arguments);

/* A class that `reference` names, with its arguments. */
td_parent td_elaborate_parent(td_elaborator *e, const td_expr *reference, td_reference_role role);

/* Refuses NAME as the name of a field or an argument. */
td_name *td_declared_name(td_model *m, td_identifier identifier);

#endif
