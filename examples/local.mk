# Programs on generated headers. `make check` builds those of our own instruction sets.
check_PROGRAMS += examples/buf-demo examples/mc-buf examples/pisa-kernel

examples_buf_demo_SOURCES = examples/buf/demo.c examples/buf/generated.c
examples_buf_demo_CPPFLAGS = -Iexamples/generated/buf

examples_mc_buf_SOURCES = examples/mc/main.c examples/mc/machine.h examples/buf/generated.c
examples_mc_buf_CPPFLAGS = -Iexamples/generated/buf -DMC_PREFIX=buf -DMC_CAPITALS=BUF

examples_pisa_kernel_SOURCES = examples/pisa/kernel.c
examples_pisa_kernel_CPPFLAGS = -Iexamples/generated/td-pisa

$(examples_buf_demo_OBJECTS) $(examples_mc_buf_OBJECTS): examples/generated/buf.stamp
$(examples_pisa_kernel_OBJECTS): examples/generated/td-pisa.stamp

GENERATE_EXAMPLE = $(MKDIR_P) examples/generated && ./tdgen$(EXEEXT) -I $(srcdir)/td

examples/generated/buf.stamp: tdgen$(EXEEXT) $(TD_LIBRARY) $(TD_BUF)
	$(AM_V_GEN)$(GENERATE_EXAMPLE) --gen-c=examples/generated/buf $(srcdir)/td/buf/Buf.td
	@touch $@

examples/generated/td-pisa.stamp: tdgen$(EXEEXT) $(TD_LIBRARY) $(TD_PISA)
	$(AM_V_GEN)$(GENERATE_EXAMPLE) --gen-c=examples/generated/td-pisa $(srcdir)/td/pisa/Pisa.td
	@touch $@

# make mc LLVM=<source folder> TARGET=<name> builds examples/mc-<name> for one of LLVM's targets.
.PHONY: mc clean-examples
mc: tdgen$(EXEEXT)
	@TDGEN=./tdgen$(EXEEXT) CC='$(CC)' CFLAGS='$(WARNINGS) $(WERROR) $(CFLAGS)' \
		LDFLAGS='$(LDFLAGS)' $(SHELL) $(srcdir)/examples/mc/build '$(LLVM)' '$(TARGET)'

clean-local: clean-examples
clean-examples:
	rm -rf examples/generated examples/mc-*

EXTRA_DIST += examples/hook examples/rv32i examples/mc/build examples/mc/plain.c

TEST_FOLDERS += tests/examples
