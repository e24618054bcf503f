/* Fuzzes the scanner, the parser and the evaluator, then reads every value that they made. */
#include "tests/fuzz/target.h"

static void read_records(td_record_span records)
{
    buffer text = { 0 };
    for (size_t i = 0; i < records.count; i++) {
        const td_record *record = records.items[i];
        require(td_record_location(record, 0).file, "a record has a location");
        for (size_t j = 0; j < td_record_field_count(record); j++) {
            const td_value *value = td_record_value(record, j);
            require(value, "a field has a value");
            text.length = 0;
            buffer_text(&text, td_type_name(td_field_type(td_record_field(record, j))));
            buffer_value(&text, value);
        }
    }
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    trial run;
    trial_evaluate(&run, bytes, length);

    /* Even after an error, the context must hold only sound records and take more input. */
    static const char more[] = "def { int Sum = !add(1, 2); }";
    td_evaluate_text(run.td, "more.td", more, sizeof more - 1);
    read_records(td_classes(run.td));
    read_records(td_defs(run.td));
    trial_free(&run);
    return 0;
}
