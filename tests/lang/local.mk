TEST_FOLDERS += \
	tests/lang/differential \
	tests/lang/errors \
	tests/lang/faults \
	tests/lang/latest \
	tests/lang/limits \
	tests/lang/operators \
	tests/lang/oracle \
	tests/lang/statements \
	tests/lang/text \
	tests/lang/values
