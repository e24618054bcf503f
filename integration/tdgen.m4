# tdgen.m4: finds tdgen, and gives Automake rules that run it. Under the MIT licence.
# serial 2

# TDGEN_INIT([LEAST-VERSION], [IF-NOT-FOUND])
#
# Sets TDGEN to the program, and stops if there is none, unless IF-NOT-FOUND is given. A Makefile.am
# then says:
#
#   TDGEN_INPUTS = planets.td
#   TDGEN_OUTPUTS = planets_tables.h
#   BUILT_SOURCES = $(TDGEN_OUTPUTS)
#   @TDGEN_RULES@
#
# Options go in AM_TDGENFLAGS, or for planets.td alone in planets_TDGENFLAGS: --rules=auto, say.
# TDGENFLAGS belongs to whoever runs make.
AC_DEFUN([TDGEN_INIT], [
AC_ARG_VAR([TDGEN], [the tdgen program])
AC_ARG_VAR([TDGENFLAGS], [options for tdgen])
AC_PATH_PROG([TDGEN], [tdgen])

AC_MSG_CHECKING([the version of tdgen])
tdgen_version=`"$TDGEN" --version 2>/dev/null | sed -n 's/^tdgen //p'`
AC_MSG_RESULT([${tdgen_version:-none}])
AS_VERSION_COMPARE([${tdgen_version:-0}], [m4_default([$1], [1])],
  [TDGEN=
   m4_default([$2], [AC_MSG_ERROR([tdgen m4_default([$1], [1.0]) or later was not found])])])

m4_pattern_allow([^AM_(V_GEN|V_at|MAKEFLAGS|TDGENFLAGS)$])
dnl A stamp says when tdgen last ran. The headers keep their times unless their text changes.
dnl Older projects do not list the header of the parser, so cleaning works its name out.
TDGEN_RULES='
tdgen_stamps = $(TDGEN_INPUTS:.td=.tdstamp)
tdgen_depfiles = $(TDGEN_INPUTS:.td=.tdstamp.d)

.SUFFIXES: .td .tdstamp
.td.tdstamp:
	$(AM_V_GEN)"$(TDGEN)" $(AM_TDGENFLAGS) $($(*F)_TDGENFLAGS) $(TDGENFLAGS) $< --gen-c=$(@D) --write-if-changed -o $[@] -d $[@].d --depfile-phony
	$(AM_V_at)touch $[@]

$(tdgen_stamps): Makefile
$(TDGEN_OUTPUTS): $(tdgen_stamps)
	@test -f $[@] || { rm -f $(tdgen_stamps) && $(MAKE) $(AM_MAKEFLAGS) $(tdgen_stamps); }

-include $(tdgen_depfiles)

.PHONY: clean-tdgen
clean-am: clean-tdgen
clean-tdgen:
	rm -f $(TDGEN_OUTPUTS) $(TDGEN_OUTPUTS:_instrs.h=_parser.h) $(tdgen_stamps) $(tdgen_depfiles)
'
AC_SUBST([TDGEN_RULES])
m4_ifdef([AM_SUBST_NOTMAKE], [AM_SUBST_NOTMAKE([TDGEN_RULES])])
])
