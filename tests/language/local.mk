TEST_FOLDERS += tests/differential tests/docs
TEST_FOLDERS += \
	tests/language/errors \
	tests/language/faults \
	tests/language/latest \
	tests/language/limits \
	tests/language/operators \
	tests/language/oracle \
	tests/language/statements \
	tests/language/text \
	tests/language/values
