// What surrounds the declarations of every header. The guards are:
//   PREFIX_INSTRS_H PREFIX_INSTRS_IMPLEMENTED PREFIX_ENCODER_H PREFIX_ENCODER_IMPLEMENTED
//   PREFIX_PRINTER_H PREFIX_PRINTER_IMPLEMENTED PREFIX_DECODER_H PREFIX_DECODER_IMPLEMENTED
//   PREFIX_PARSER_H PREFIX_PARSER_IMPLEMENTED

//@ begin
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

//@ end
#ifdef __cplusplus
}
#endif
