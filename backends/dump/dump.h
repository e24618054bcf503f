/* The dumps that llvm-tblgen 22 has, each the same to the byte. */
#ifndef BACKENDS_DUMP_DUMP_H
#define BACKENDS_DUMP_DUMP_H

#include "backends/support/backend.h"

backend print_records, dump_json, print_enums;

/* Leaves out the statistics of LLVM's allocator. Needs td_track_origins(). */
backend print_detailed_records;

#endif
