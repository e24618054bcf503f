/* The back ends that write C. To add a header, add its writer here and its row to headers.c. */
#ifndef BACKENDS_C_HEADERS_H
#define BACKENDS_C_HEADERS_H

#include "backends/c/writer.h"

/* Each writes one header to the job's output. */
backend gen_c_instrs;
backend gen_c_encoder;
backend gen_c_printer;
backend gen_c_decoder;
backend gen_c_parser;
backend gen_c_tables;

/* The same for a header that needs a target, and whose writer is in another folder. */
bool gen_c_header(const backend_job *job, const char *part, c_header_writer *writer);

/* Writes every header that the input supports into the job's folder. */
backend gen_c_folder;

/* A writer that needs a target may count on target_instrs_of() and c_target_names_of(). */
c_header_writer c_write_instrs;
c_header_writer c_write_encoder;
c_header_writer c_write_printer;
c_header_writer c_write_decoder;
c_header_writer c_write_parser;
c_header_writer c_write_tables;

/* Runs a writer that needs a target for its tables alone, which live as long as the unit's memory.
 * False after reporting an error. */
bool c_make_tables(c_unit *unit, c_header_writer *writer, c_kept_list *tables);

#endif
