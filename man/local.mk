dist_man_MANS = man/tdgen.1 man/libtdgen.3
nodist_man_MANS = man/tdgen.5
EXTRA_DIST += man/markdown.awk man/tdgen.5.in
CLEANFILES += man/tdgen.5

# The language has one description, which serves as a page of docs/ and as a man page.
man/tdgen.5: man/markdown.awk man/tdgen.5.in docs/language.md docs/operators.md
	$(AM_V_GEN)$(MKDIR_P) man && \
		$(AWK) -v srcdir='$(srcdir)' -f $(srcdir)/man/markdown.awk $(srcdir)/man/tdgen.5.in >$@.tmp
	@mv $@.tmp $@

.PHONY: install-docs uninstall-docs
install-data-local: install-docs
install-docs:
	$(MKDIR_P) "$(DESTDIR)$(docdir)"
	$(INSTALL_DATA) $(srcdir)/docs/*.* "$(DESTDIR)$(docdir)"

uninstall-local: uninstall-docs
uninstall-docs:
	cd $(srcdir)/docs && for page in *.*; do rm -f "$(DESTDIR)$(docdir)/$$page"; done

TEST_FOLDERS += tests/man
