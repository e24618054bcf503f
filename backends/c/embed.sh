#!/bin/sh
# Usage: embed.sh FOLDER TEMPLATE...
# Prints the C that defines c_template_files[] (see templates.h). The templates are under FOLDER.
set -eu
cd "$1"
shift

printf '#include "backends/c/templates.h"\n\n#include <stddef.h>\n'
for file; do
    printf '\nstatic const char *const %s_lines[] = {\n' "$(basename "$file" .h)"
    sed 's/[\\"?]/\\&/g; s/.*/    "&",/' "$file"
    printf '    NULL,\n};\n'
done

printf '\nconst c_template_file c_template_files[] = {\n'
for file; do
    name=$(basename "$file" .h)
    printf '    { "%s", %s_lines },\n' "$name" "$name"
done
printf '    { NULL, NULL },\n};\n'
