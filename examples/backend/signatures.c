/* A back end on libtdgen: lists each instruction's place, size and operands.
 *
 *     cc signatures.c -o signatures $(pkg-config --cflags --libs tdgen)
 *     ./signatures FILE.td [INCLUDE-DIR...]
 */
#include <inttypes.h>
#include <stdio.h>
#include <tdgen.h>

static void print_diagnostic(const td_diagnostic *diagnostic, void *stream)
{
    static const char *const severities[] = { "error", "warning", "note" };
    td_location place = diagnostic->location;
    if (place.file)
        fprintf(stream, "%s:%u:%u: ", place.file, place.line, place.column);
    fprintf(stream, "%s: %s\n", severities[diagnostic->severity], diagnostic->message);
}

static void print_operands(const td_value *dag)
{
    for (size_t i = 0; i < td_value_count(dag); i++) {
        const td_record *kind = td_value_def(td_value_item(dag, i));
        const char *name = td_dag_argument_name(dag, i);
        printf(" %s:%s", name ? name : "_", kind ? td_record_name(kind) : "_");
    }
}

static void print_instruction(const td_record *instruction)
{
    int64_t size = 0;
    td_value_int(td_record_get(instruction, "Size"), &size);
    printf("%s (line %u, %" PRId64 " bytes)", td_record_name(instruction),
           td_record_location(instruction, 0).line, size);
    print_operands(td_record_get(instruction, "OutOperandList"));
    printf(" <-");
    print_operands(td_record_get(instruction, "InOperandList"));
    printf("\n");
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fprintf(stderr, "usage: signatures FILE.td [INCLUDE-DIR...]\n");
        return 2;
    }
    td_context *td = td_new();
    if (!td)
        return 1;
    td_set_diagnostic_handler(td, print_diagnostic, stderr);
    bool ok = true;
    for (int i = 2; ok && i < argc; i++)
        ok = td_add_include_dir(td, argv[i]);
    ok = ok && td_evaluate_file(td, argv[1]);

    td_record_span instructions = td_defs_derived_from(td, "Instruction");
    for (size_t i = 0; ok && i < instructions.count; i++)
        print_instruction(instructions.items[i]);
    td_free(td);
    return ok ? 0 : 1;
}
