AC_PREREQ([2.70])
AC_INIT([tdgen], [1.0.0])
AC_CONFIG_SRCDIR([lang/tdgen.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

dnl Debugging information would add a third to the time of a build, so it must be asked for.
given_cflags=${CFLAGS+yes}
: "${CFLAGS=-O2}"
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_AWK
AC_PROG_LN_S
AC_PROG_LEX([noyywrap])
AC_PROG_YACC
dnl As yacc, bison refuses typed tokens; only the name of its output has to be the same.
YACC=`echo "$YACC" | sed "s/ -y$/ -o y.tab.c/"`
LT_INIT

dnl TDGEN_MISSING(WHAT, DEBIAN-PACKAGE) notes a missing requirement, so that one run names them all.
AC_DEFUN([TDGEN_MISSING], [missing="$missing
  $1 (Debian package: $2)"])
missing=

AS_IF([test "x$GCC" != xyes], [TDGEN_MISSING([gcc or clang], [gcc])])
AC_CHECK_HEADER([uthash.h], [], [TDGEN_MISSING([uthash.h], [uthash-dev])])
AC_SEARCH_LIBS([pthread_create], [pthread], [], [TDGEN_MISSING([POSIX threads], [libc6-dev])])

dnl A release holds the generated scanner and parser; a clone has to make them.
AS_IF([test -z "`find "$srcdir/lang" -name 'scanner.c'`"],
      [AS_CASE([`$LEX --version 2>/dev/null`], [*flex*], [], [TDGEN_MISSING([flex], [flex])])])
AS_IF([test -z "`find "$srcdir/lang" -name grammar.c`"],
      [AS_CASE([`$YACC --version 2>/dev/null`],
               [*Bison*' '3.[[89]]* | *Bison*' '3.[[1-9]][[0-9]]* | *Bison*' '[[4-9]].*], [],
               [TDGEN_MISSING([bison 3.8 or later], [bison])])])

dnl Link-time optimisation is for the default flags only. It leaves ordinary code: see Makefile.am.
dnl One partition keeps static names out of the archive. The evaluator is many small functions,
dnl which are worth inlining beyond the usual limits.
JOIN_OBJECTS='$(LD) -r'
AS_IF([test -z "$given_cflags"],
      [AC_MSG_CHECKING([whether $CC optimises at link time])
       lto_flags="-flto --param=max-inline-insns-auto=100 --param=early-inlining-insns=30"
       lto_flags="$lto_flags --param=inline-unit-growth=100"
       join_flags="$lto_flags -flto-partition=one -fPIC -r -nostdlib -flinker-output=nolto-rel"
       echo 'int one(void) { return 1; }' >conftest.c
       AS_IF([{ $CC -Werror $lto_flags -c conftest.c &&
                $CC -Werror $join_flags -o conftest-joined.o conftest.o; } 2>&AS_MESSAGE_LOG_FD],
             [LTO_FLAGS=$lto_flags])
       rm -f conftest.c conftest.o conftest-joined.o
       AS_IF([test -n "$LTO_FLAGS"], [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])])])
AS_IF([test -n "$LTO_FLAGS"], [JOIN_OBJECTS="\$(CC) \$(CFLAGS) $join_flags"])
AC_SUBST([LTO_FLAGS])
AC_SUBST([JOIN_OBJECTS])

AC_ARG_WITH([libedit],
            [AS_HELP_STRING([--without-libedit], [build the REPL without history and completion])],
            [], [with_libedit=check])
have_libedit=no
AS_IF([test "x$with_libedit" != xno],
      [AC_CHECK_HEADER([histedit.h], [AC_CHECK_LIB([edit], [el_init], [have_libedit=yes])])])
AS_IF([test $have_libedit = yes],
      [AC_DEFINE([HAVE_LIBEDIT], [1], [Define if the REPL can use libedit.])
       AC_SUBST([LIBEDIT_LIBS], [-ledit])],
      [test "x$with_libedit" = xyes], [TDGEN_MISSING([libedit], [libedit-dev])])

AC_ARG_WITH([libyaml],
            [AS_HELP_STRING([--without-libyaml], [do not read tablegen_compile_commands.yml])],
            [], [with_libyaml=check])
have_libyaml=no
AS_IF([test "x$with_libyaml" != xno],
      [AC_CHECK_HEADER([yaml.h], [AC_CHECK_LIB([yaml], [yaml_parser_load], [have_libyaml=yes])])])
AS_IF([test $have_libyaml = yes],
      [AC_DEFINE([HAVE_LIBYAML], [1], [Define if libyaml can read a build's list of roots.])
       AC_SUBST([LIBYAML_LIBS], [-lyaml])],
      [test "x$with_libyaml" = xyes], [TDGEN_MISSING([libyaml], [libyaml-dev])])

AC_ARG_WITH([jansson], [AS_HELP_STRING([--without-jansson], [leave out the language server])],
            [], [with_jansson=check])
have_jansson=no
AS_IF([test "x$with_jansson" != xno],
      [AC_CHECK_HEADER([jansson.h],
                       [AC_CHECK_LIB([jansson], [json_object_getn], [have_jansson=yes])])])
AS_IF([test $have_jansson = yes], [AC_SUBST([JANSSON_LIBS], [-ljansson])],
      [test "x$with_jansson" = xyes], [TDGEN_MISSING([jansson 2.14 or later], [libjansson-dev])],
      [AC_MSG_NOTICE([tdgen-lsp needs jansson 2.14 or later, and is left out])])
AM_CONDITIONAL([HAVE_JANSSON], [test $have_jansson = yes])

AS_IF([test -n "$missing"], [AC_MSG_ERROR([tdgen needs these, which were not found:$missing])])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

dnl Objects depend on config.h, so this rebuilds those that hold the library's place when it moves.
AC_DEFINE_UNQUOTED([TDGEN_CONFIGURED_FOR], ["`AS_ECHO(["$prefix $datarootdir $datadir"]) | cksum`"],
                   [A checksum of the installation folders.])

dnl The program looks for this link beside itself, so no source path is compiled into it.
AC_CONFIG_COMMANDS([.uninstalled-td],
                   [rm -f .uninstalled-td && ln -s "$srcdir/td" .uninstalled-td])

dnl Automake's rules for flex and bison rely on dependency tracking to make their output's folder.
AC_CONFIG_COMMANDS([lang/syntax], [AS_MKDIR_P([lang/syntax])])

AC_CONFIG_FILES([Makefile
                 integration/cmake/tdgen-config-version.cmake
                 integration/cmake/tdgen-config.cmake
                 integration/tdgen.pc])
AC_OUTPUT
