#!/bin/sh
# td/pisa's kernel prints by its rules.
. "$TOP_SRCDIR/tests/harness/lib.sh"

run 0 "$TOP_BUILDDIR/examples/pisa-kernel"
same stdout <<'EOF'
mov.32b %w2, %groupid.x;
mov.32b %w3, %localsize.x;
smul.32b %w2, %w2, %w3;
mov.32b %w3, %localid.x;
iadd.32b %w2, %w2, %w3;
ucmp.ge.32b %p0, %w2, %w0;
return.cond %p0;
zext.64b.32b %d2, %w2;
shl.64b %d2, %d2, 2;
iadd.64b %d0, %d0, %d2;
iadd.64b %d1, %d1, %d2;
ld.global.L1s.L2uc.L3c.32b %w4, [%d0];
ld.global.32b %w5, [%d1];
fmad.re.ftz.f %w5, %w1, %w4, %w5;
st.global.L1wb.L2wb.L3wb.32b [%d1], %w5;
return;
EOF
