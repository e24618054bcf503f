/* The fixed parts of the generated headers are kept as plain C in templates/, and embed.sh builds
 * them into the program. splice.awk also has them compiled, for backends/engine. In a template:
 *
 *   - `prefix_` and `PREFIX_` stand for the prefix, and a name written so is reserved
 * (own_names.h);
 *   - a line `//@ NAME` starts the section that c_template() writes as "FILE.NAME";
 *   - any other line that starts with `//` is a note, and is not written. */
#ifndef BACKENDS_C_TEMPLATES_H
#define BACKENDS_C_TEMPLATES_H

typedef struct c_template_file {
    const char *name;         /* without folder or extension */
    const char *const *lines; /* without their ends; NULL follows the last */
} c_template_file;

/* Ends with a row that has no name. */
extern const c_template_file c_template_files[];

#endif
