AC_INIT([planets], [1.0])
AM_INIT_AUTOMAKE([foreign -Wall -Werror])
AC_PROG_CC
TDGEN_INIT([1.0])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
