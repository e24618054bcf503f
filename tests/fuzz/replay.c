/* Runs a fuzz target on the files named, so that any compiler can replay an input. */
#include "tests/fuzz/target.h"

#include <fcntl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        buffer input = { 0 };
        int file = open(argv[i], O_RDONLY);
        require(file >= 0 && buffer_read_file(&input, file), "the input can be read");
        close(file);
        LLVMFuzzerTestOneInput((const uint8_t *)buffer_string(&input), input.length);
        buffer_free(&input);
    }
    return 0;
}
