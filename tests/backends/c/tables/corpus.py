"""Every enum value and row that LLVM's generator gives for its targets is in our compiled header,
in the same order. Each index finds each row among the matches for its key, and no row for a key
that it does not have."""
import collections
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

SHARED = pathlib.Path(os.environ["TDGEN_SHARED"])

# Appended to a target, this reports its tables' fields and keys.
SCHEMA = """
foreach t = !instances<GenericTable>() in {
  dump "SCHEMA table " # !cast<string>(t) # " " # !interleave(t.Fields, ",");
  if !initialized(t.PrimaryKey) then
    dump "SCHEMA index " # !cast<string>(t) # " " # !interleave(t.PrimaryKey, ",") # " "
        # t.PrimaryKeyName;
}
foreach i = !instances<SearchIndex>() in
  dump "SCHEMA index " # !cast<string>(i.Table) # " " # !interleave(i.Key, ",") # " "
      # !cast<string>(i);
"""

# Any warning but those of slips in encodings.
TABLE_WARNING = re.compile(r"warning: (?!.*(HWEncoding|its encoding))")

PRELUDE = r"""
#undef NDEBUG
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

static inline bool same_text(const char *a, const char *b)
{
    for (; *a && toupper(*a) == toupper(*b); a++)
        b++;
    return *a == *b;
}

/* Code, marked with a leading @, is listed with other spacing. */
static inline bool holds(const char *cell, const char *wanted)
{
    if (*wanted != '@')
        return !strcmp(cell, wanted);
    do {
        cell += strspn(cell, " \n");
        wanted += 1 + strspn(wanted + 1, " ");
    } while (*cell++ == *wanted && *wanted);
    return cell[-1] == *wanted;
}

/* The text in the other case, and then an ending. */
static inline const char *recased(char *out, const char *text, const char *ending)
{
    for (char *c = strcat(strcpy(out, text), ending); *c; c++)
        *c = (char)(isupper(*c) ? tolower(*c) : toupper(*c));
    return out;
}
"""


def generate(name):
    """Writes a target's headers. Returns its tables' fields, and their indexes."""
    cases = [line.split("\t") for line in (SHARED / "suite/records.tsv").read_text().splitlines()]
    titles = f"llvm-21/{name}", f"{name}/{name}"
    words = next(case[2].split() for case in cases if case[0].lower() in titles)
    root = next(word for word in words if word.endswith(".td"))
    words.remove(root)
    wrapper = pathlib.Path("schema.td").resolve()
    wrapper.write_text(f'include "{root}"\n{SCHEMA}')
    command = [os.environ["TDGEN"], *words, wrapper, "--prefix=t", f"--gen-c={wrapper.parent}"]
    done = subprocess.run(command, cwd=SHARED / "corpus", stderr=subprocess.PIPE, text=True)
    assert done.returncode == 0 and not TABLE_WARNING.search(done.stderr), done.stderr[-2000:]
    fields, indexes = {}, collections.defaultdict(list)
    notes = re.findall(r"note: SCHEMA (\w+) (\S+) (\S+) ?(\S*)", done.stderr)
    for kind, table, names, index in notes:
        if kind == "table":
            fields[table] = names.split(",")
        else:
            overloads = any(index == earlier for earlier, _ in indexes[table])
            indexes[table].append((index + "_2" * overloads, names.split(",")))
    return fields, indexes


def member_types(header, table):
    row_type = re.search(rf"extern const (\w+) t_{table}\[", header)[1]
    body = re.search(rf"typedef struct {row_type} {{\n(.*?)}}", header, re.S)[1]
    return row_type, {name: type_.strip() for type_, name in re.findall(r"(.*[ *])(\w+);", body)}


def spell(cell, type_):
    """A cell as LLVM's C++ has it, in our names."""
    if type_ == "const char *":
        return cell if cell.startswith('"') else json.dumps("@" + cell)
    if type_ == "t_opcode":
        return "T_OP_" + cell
    if type_ == "t_intrinsic":
        return "T_INTRINSIC_int_" + cell.removeprefix("Intrinsic::")
    return f"T_{type_[2:]}_{cell}" if type_.startswith("t_") else cell


def check_index(table, row_type, types, index, key):
    texts = [name for name in key if types[name] == "const char *"]
    same = " && ".join(f"same_text(m->{k}, k{k})" if k in texts else f"m->{k} == k{k}" for k in key)
    # Probe 0 is a row's own key. The others change one part of it, and so are mostly absent.
    keys = "".join(
        f'char b{k}[999]; const char *k{k} = recased(b{k}, row->{k}, probe == {n} ? "~" : "");'
        if k in texts
        else f"bool k{k} = row->{k} != (probe == {n});"
        if types[k] == "bool"
        else f"int64_t k{k} = row->{k} + (probe == {n}) + (probe == -{n}) * 0x1000000;"
        for n, k in enumerate(key, 1)
    )
    return f"""
    for (const {row_type} *row = t_{table}; row < t_{table} + T_{table}_COUNT; row++)
        for (int probe = -{len(key)}; probe <= {len(key)}; probe++) {{
            {keys}
            const {row_type} *m = t_{index}({", ".join("k" + k for k in key)}), *last = NULL;
            bool found = false;
            misses += !m;
            for (; m; last = m, m = t_{index}_next(m)) {{
                assert({same} && (!last || last < m));
                found |= m == row;
            }}
            assert(found || probe);
        }}
    assert(misses);
    misses = 0;"""


def check_table(header, table, rows, fields, indexes):
    row_type, types = member_types(header, table)
    members = "".join(f"{types[name]} {name}; " for name in fields)
    wanted = ",\n".join(
        "{" + ", ".join(spell(cell, types[name]) for cell, name in zip(row, fields)) + "}"
        for row in rows
    )
    same = " && ".join(
        f"holds(t_{table}[i].{name}, wanted[i].{name})"
        if types[name] == "const char *"
        else f"t_{table}[i].{name} == wanted[i].{name}"
        for name in fields
    )
    searches = "".join(check_index(table, row_type, types, *index) for index in indexes)
    return f"""{{
    static const struct {{ {members} }} wanted[] = {{ {wanted} }};
    assert(T_{table}_COUNT == {len(rows)});
    for (size_t i = 0; i < T_{table}_COUNT; i++)
        assert({same});
    {searches}
}}"""


def check_target(path):
    fields, indexes = generate(path.stem)
    header = pathlib.Path("t_tables.h").read_text()
    values, rows = [], collections.defaultdict(list)
    for kind, name, *cells in (line.split("\t") for line in path.read_text().splitlines()):
        if kind == "enum":
            values.append(f"{{ T_{name}_{cells[0]}, {cells[1]} }},")
        else:
            rows[name].append(cells)
    assert rows.keys() == fields.keys()
    tables = [check_table(header, name, rows[name], fields[name], indexes[name]) for name in rows]
    # Only the tables are defined, which spares compiling the instructions.
    pathlib.Path("check.c").write_text(
        "\n".join(
            ['#include "t_instrs.h"', "#define T_INSTRS_IMPLEMENTED", "#define T_IMPLEMENTATION"]
            + ['#include "t_tables.h"', PRELUDE, "static const int64_t values[][2] = { { 0, 0 },"]
            + values
            + ["};", "int main(void) {", "size_t misses = 0;"]
            + ["for (size_t i = 0; i < sizeof values / sizeof *values; i++)"]
            + ["assert(values[i][0] == values[i][1]);", *tables, "return (int)misses; }\n"]
        )
    )
    flags = "-std=c99 -Wall -Wextra -Wpedantic -Werror -Wno-overlength-strings -o check check.c"
    subprocess.run(shlex.split(f"{os.environ.get('CC', 'cc')} {flags}"), check=True)
    subprocess.run(["./check"], check=True)
    print(f"{path.stem}: {len(values)} values, {sum(map(len, rows.values()))} rows")


suites = sorted(SHARED.glob("suite/tables/*.tsv"))
if not suites:
    print(f"no corpus in {SHARED}")
    sys.exit(77)
for suite in suites:
    check_target(suite)
