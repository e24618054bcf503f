/* The one file that compiles the generated definitions. */
#define BUF_IMPLEMENTATION
#include "buf_decoder.h"
#include "buf_encoder.h"
#include "buf_parser.h"
#include "buf_printer.h"
#include "buf_tables.h"
