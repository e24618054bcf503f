/* --formats: a predicate and a checked view for each format, in the instructions' header. */
#ifndef BACKENDS_C_FORMATS_H
#define BACKENDS_C_FORMATS_H

#include "backends/c/writer.h"
#include "backends/target/formats.h"

typedef struct c_format {
    const target_format *model;
    const char *view_type, *is, *as; /* gpu_F_view, gpu_is_F and gpu_as_F */
    string_list members;             /* one for each of the model's operand names */
} c_format;

typedef ARRAY(c_format) c_format_list;

/* Reads and names the formats that the options ask for. False after reporting an error. */
bool c_read_formats(c_unit *unit, c_format_list *formats);

/* Both follow the definition of gpu_inst. */
void c_declare_formats(c_writer *w, const c_format_list *formats);
void c_define_formats(c_writer *w, const c_format_list *formats);

#endif
