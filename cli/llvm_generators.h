/* What to tell someone who asks for one of llvm-tblgen's, clang-tblgen's or mlir-tblgen's
 * generators. */
#ifndef CLI_LLVM_GENERATORS_H
#define CLI_LLVM_GENERATORS_H

/* Given an option's name without its dashes, the action that comes closest to that generator; NULL
 * if the name is not a generator's. */
const char *nearest_to_llvm_generator(const char *name);

#endif
