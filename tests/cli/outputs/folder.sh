#!/bin/sh
# --gen-c=DIR writes all its headers or none, and works with -d and --write-if-changed.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cp -R "$TOP_SRCDIR/td/buf" .
chmod -R u+w buf
run 0 tdgen -I. buf/Buf.td --gen-c=new/folder/ -d deps
contains deps 'new/folder/buf_tables.h' 'new/folder/buf_decoder.h' 'Operands.td'
run 0 tdgen -I. buf/Buf.td --gen-c new/folder -o stamp -d deps
equal "$(cut -d: -f1 deps)" stamp
same stamp </dev/null

touch -t 200101010000 since
touch -t 200001010000 new/folder/*
echo '// edited' >new/folder/buf_printer.h
tdgen -I. buf/Buf.td --gen-c=new/folder --write-if-changed
equal "$(find new/folder -type f -newer since)" new/folder/buf_printer.h

# One header cannot be written.
mkdir -p blocked/buf_printer.h
run 1 tdgen -I. buf/Buf.td --gen-c=blocked
holds_only blocked buf_printer.h

# One header cannot be made.
echo 'def Broken : GenericTable { let FilterClass = "Absent"; }' >>buf/Buf.td
run 1 tdgen -I. buf/Buf.td --gen-c=unmade
[ ! -e unmade ] || fail 'the folder was made'
