/* Reads the records, fields, types and values of machine.td. */
#include "check.h"

static bool has_names(td_record_span span, const char *expected)
{
    char names[256] = "";
    for (size_t i = 0, used = 0; i < span.count; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, i ? " %s" : "%s",
                                 td_record_name(span.items[i]));
    return is_text(names, expected);
}

static void test_lists_of_records(td_context *td)
{
    CHECK(has_names(td_classes(td), "Named Open Reg"));
    CHECK(has_names(td_defs(td), "Load R_hi R_lo anonymous_0 ins"));
    CHECK(has_names(td_defs_derived_from(td, "Named"), "R_hi R_lo anonymous_0"));
    CHECK(has_names(td_defs_derived_from(td, "Absent"), ""));
    CHECK(td_find_class(td, "Reg") && !td_find_class(td, "Load") && !td_find_def(td, "Reg"));
    CHECK(td_record_is_anonymous(td_find_def(td, "anonymous_0")));
}

static void test_record(const td_record *reg)
{
    CHECK(!td_record_is_anonymous(reg));
    CHECK(td_record_is_a(reg, "Named") && !td_record_is_a(reg, "Open"));
    CHECK(has_names(td_record_superclasses(reg), "Named Reg"));

    td_location def = td_record_location(reg, 0), defm = td_record_location(reg, 1);
    CHECK(is_text(def.file, "machine.td") && def.line == 6 && def.column == 7);
    CHECK(defm.line == 8 && !td_record_location(reg, 2).file);

    CHECK(td_record_field_count(reg) == 2);
    CHECK_TEXT(td_field_name(td_record_field(reg, 1)), "Code");
    CHECK(td_record_value(reg, 1) == td_record_get(reg, "Code"));
    CHECK(number(td_record_value(reg, 1)) == 5);
    CHECK(!td_record_field(reg, 2) && !td_record_value(reg, 2) && !td_record_get(reg, "number"));
}

static void test_fields(const td_record *load)
{
    static const struct {
        const char *type;
        td_type_kind kind;
        td_value_kind value;
    } fields[] = {
        { "bit", TD_TYPE_BIT, TD_VALUE_BIT },
        { "int", TD_TYPE_INT, TD_VALUE_INT },
        { "string", TD_TYPE_STRING, TD_VALUE_STRING },
        { "string", TD_TYPE_STRING, TD_VALUE_STRING },
        { "list<Reg>", TD_TYPE_LIST, TD_VALUE_LIST },
        { "dag", TD_TYPE_DAG, TD_VALUE_DAG },
        { "Reg", TD_TYPE_RECORD, TD_VALUE_UNSET },
        { "bits<2>", TD_TYPE_BITS, TD_VALUE_BITS },
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        const td_field *field = td_record_field(load, i);
        CHECK(td_type_kind_of(td_field_type(field)) == fields[i].kind);
        CHECK_TEXT(td_type_name(td_field_type(field)), fields[i].type);
        CHECK(td_value_kind_of(td_record_value(load, i)) == fields[i].value);
        CHECK(!td_field_is_marked(field));
    }
    CHECK(td_field_is_marked(td_record_field(load, 9)));
}

static void test_types(const td_record *load)
{
    const td_type *list = td_value_type(td_record_get(load, "Uses"));
    const td_type *bits = td_value_type(td_record_get(load, "Inst"));
    CHECK(td_type_element(list) == td_field_type(td_record_field(load, 6)));
    CHECK(has_names(td_type_classes(td_type_element(list)), "Reg"));
    CHECK(td_type_width(bits) == 5 && td_type_width(list) == 0);
    CHECK(!td_type_element(bits) && td_type_classes(list).count == 0);
    CHECK(!td_value_type(td_record_get(load, "Base")));
}

static void test_scalars(const td_record *load)
{
    int64_t ignored;
    CHECK(number(td_record_get(load, "MayLoad")) == 1);
    CHECK(number(td_record_get(load, "Offset")) == -8);
    CHECK(!td_value_int(td_record_get(load, "rd"), &ignored));
    CHECK(!td_value_int(td_record_get(load, "Wide"), &ignored));

    const td_value *text = td_record_get(load, "Text"), *body = td_record_get(load, "Body");
    CHECK(is_text(td_value_string(text), "ld\t") && td_value_count(text) == 3);
    CHECK(td_value_is_code(body) && !td_value_is_code(text));
}

static void test_lists_and_dags(const td_record *load)
{
    const td_value *uses = td_record_get(load, "Uses"), *dag = td_record_get(load, "Operands");
    CHECK(td_value_count(uses) == 2 && !td_value_item(uses, 2));
    CHECK(td_value_kind_of(td_value_item(uses, 1)) == TD_VALUE_DEF);
    CHECK_TEXT(td_record_name(td_value_def(td_value_item(uses, 1))), "R_hi");

    CHECK_TEXT(td_record_name(td_value_def(td_dag_operator(dag))), "ins");
    CHECK_TEXT(td_dag_operator_name(dag), "all");
    CHECK(td_value_count(dag) == 3 && td_value_item(dag, 0) == td_value_item(uses, 0));
    CHECK(number(td_value_item(dag, 1)) == 7 && !td_value_item(dag, 3));
    CHECK_TEXT(td_dag_argument_name(dag, 2), "rest");
    CHECK(!td_dag_argument_name(dag, 1) && !td_dag_argument_name(dag, 3));
}

static void test_bits(const td_value *inst)
{
    static const td_bit_kind kinds[] = { TD_BIT_ZERO, TD_BIT_ONE,   TD_BIT_UNSET,
                                         TD_BIT_OF,   TD_BIT_WHOLE, TD_BIT_UNSET };
    CHECK(td_value_count(inst) == 5);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        CHECK(td_value_bit(inst, i).kind == kinds[i]);
    CHECK(td_value_bit(inst, 3).index == 1);
    CHECK_TEXT(td_value_string(td_value_bit(inst, 3).source), "rd");
    CHECK_TEXT(td_value_string(td_value_bit(inst, 4).source), "flag");
}

static void test_unresolved(const td_record *open)
{
    const td_value *same = td_record_get(open, "Same"), *top = td_record_get(open, "Top");
    CHECK(td_value_kind_of(same) == TD_VALUE_VARIABLE && is_text(td_value_string(same), "Open:n"));
    CHECK(td_value_kind_of(td_record_get(open, "Next")) == TD_VALUE_EXPRESSION);
    CHECK(td_value_kind_of(top) == TD_VALUE_VARIABLE_BIT && td_value_bit(top, 0).index == 1);
}

static void test_format(const td_value *uses)
{
    char whole[32], part[4];
    CHECK(td_value_format(uses, whole, sizeof whole) == 12 && is_text(whole, "[R_lo, R_hi]"));
    CHECK(td_value_format(uses, part, sizeof part) == 12 && is_text(part, "[R_"));
    CHECK(td_value_format(uses, NULL, 0) == 12);
}

/* `value` is NULL or unset. */
static void test_nothing_to_read(const td_value *value)
{
    int64_t kept = 3;
    CHECK(!td_value_int(value, &kept) && kept == 3);
    CHECK(!td_value_type(value) && !td_value_string(value) && !td_value_is_code(value));
    CHECK(!td_value_def(value) && !td_value_count(value) && !td_value_item(value, 0));
    CHECK(!td_dag_operator(value) && !td_dag_operator_name(value));
    CHECK(!td_dag_argument_name(value, 0) && td_value_bit(value, 0).kind == TD_BIT_UNSET);
}

int main(void)
{
    td_context *td = td_new();
    CHECK(td && td_add_include_dir(td, "parts") && td_evaluate_file(td, "machine.td"));
    const td_record *load = td_find_def(td, "Load");
    test_lists_of_records(td);
    test_record(td_find_def(td, "R_hi"));
    test_fields(load);
    test_types(load);
    test_scalars(load);
    test_lists_and_dags(load);
    test_bits(td_record_get(load, "Inst"));
    test_unresolved(td_find_class(td, "Open"));
    test_format(td_record_get(load, "Uses"));
    test_nothing_to_read(NULL);
    test_nothing_to_read(td_record_get(load, "Base"));
    td_free(td);
}
