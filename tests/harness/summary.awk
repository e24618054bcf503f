# Shortens Automake's test-suite.log to the tests that failed or were skipped, and the totals.

/^# (PASS|XFAIL):/ { passed += $3; next }
/^# (FAIL|XPASS|ERROR):/ { failed += $3; next }
/^# SKIP:/ { skipped += $3; next }
/^(SKIP|FAIL|ERROR): [^ ]+ ./ || /^#   / { print }

END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }
