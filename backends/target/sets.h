/* Ordered sets of records, written as dags of add, sub, and, shl, trunc, rotl, rotr, decimate,
 * interleave and sequence. */
#ifndef BACKENDS_TARGET_SETS_H
#define BACKENDS_TARGET_SETS_H

#include "backends/support/backend.h"

/* --print-sets: the `Elements` of each def of class Set. */
backend print_sets;

#endif
