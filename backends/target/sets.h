/* Ordered sets of records, written as dags of add, sub, and, shl, trunc, rotl, rotr, decimate,
 * interleave and sequence. */
#ifndef BACKENDS_TARGET_SETS_H
#define BACKENDS_TARGET_SETS_H

#include "backends/target/target.h"

/* The elements of a def of class Set, from its `Elements`. False after an error. */
bool target_set_elements(target_model *model, const td_record *set, td_record_span *elements);

#endif
