#!/bin/sh
# Where the prefix comes from, and what --gen-c does with inputs that give no header.
. "$TOP_SRCDIR/tests/harness/lib.sh"

cp "$HERE/inputs/shop.td" '3D Shop.v2.td'
tdgen --gen-c=stem '3D Shop.v2.td'
contains stem/_3d_shop_v2_tables.h _3D_SHOP_V2_Items_COUNT
tdgen --gen-c-tables - <"$HERE/inputs/shop.td" >piped.h
contains piped.h stdin_byCode

tdgen --gen-c=given --prefix=MyShop "$HERE/inputs/shop.td"
contains given/MyShop_tables.h MyShop_byCode MYSHOP_IMPLEMENTATION
for prefix in '' 1a ../up 'a b'; do
    run 2 tdgen --gen-c=bad "--prefix=$prefix" "$HERE/inputs/shop.td"
    contains stderr '--prefix must be a C identifier'
done

echo 'def A;' >plain.td
run 1 tdgen --gen-c=bad plain.td
contains stderr 'defines no Target, table or enum'
run 1 tdgen --gen-c-printer plain.td
contains stderr "needs a def of class 'Target'"
tdgen --gen-c-tables plain.td -o plain.h
check_header plain.h -DPLAIN_IMPLEMENTATION

# One ill-formed table keeps every header from being written.
{
    cat "$HERE/inputs/machine.td"
    echo 'def Bad : GenericTable { let FilterClass = "Op"; let Fields = ["Absent"]; }'
} >broken.td
run 1 tdgen --gen-c=bad broken.td
[ ! -e bad/toy_instrs.h ] || fail 'a header was written'
