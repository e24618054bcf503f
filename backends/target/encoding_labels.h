/* An encoding bit by bit, for people to read. */
#ifndef BACKENDS_TARGET_ENCODING_LABELS_H
#define BACKENDS_TARGET_ENCODING_LABELS_H

#include "backends/support/bit_labels.h"
#include "backends/target/encodings.h"

/* A label for each bit that is emitted. The sources are the names of the encoding's fields. */
bit_labels target_encoding_labels(pool *memory, const target_encoding *encoding);

#endif
