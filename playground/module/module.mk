# Compiles SOURCES and jansson to one WebAssembly module. playground/local.mk runs this, with GNU make.

here = $(srcdir)/playground/module
out = $(srcdir)/playground/build
jansson = $(out)/jansson/src
VPATH = $(srcdir)

objects = $(patsubst %,$(out)/%.o,$(basename $(filter %.c %.l %.y,$(SOURCES))))
flags = -std=c11 -Os -Wall -MMD -MP -D_GNU_SOURCE -include $(out)/include/config.h \
	-I. -I$(srcdir) -Ilang -I$(srcdir)/lang -I$(out)/include -DTDGEN_LIBRARY_DIR='"/library"'

# esbuild makes the script smaller, and the objects are optimised already.
$(out)/tdgen.js: $(objects) $(out)/jansson.o $(here)/module.mk
	@echo "  EMCC     $@"
	@emcc -O1 -Wl,--strip-debug -o $@ $(filter %.o,$^) -sMODULARIZE -sEXPORT_ES6 \
		-sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sWASM_BIGINT -sASSERTIONS=0 \
		-sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB \
		-sTOTAL_STACK=4MB -sINITIAL_MEMORY=16MB -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8 \
		-sEXPORTED_FUNCTIONS=_main,_malloc,_free,_fflush,_playground_start_server,_playground_receive

$(out)/%.o: %.c | $(out)/include/config.h $(out)/include/jansson.h
	@echo "  EMCC     $@"
	@mkdir -p $(@D)
	@emcc $(flags) -c -o $@ $<

# Of this machine's configuration only the package's name and version hold in a browser. uthash is
# copied, because the other headers in its folder are for this machine too.
$(out)/include/config.h: config.h
	@mkdir -p $(@D)
	@cp $$($(HOST_CPP) -M -include uthash.h -include utlist.h -xc /dev/null | \
		grep -oE '[^ ]*/ut(hash|list)\.h') $(@D)
	@grep -E '^#define (PACKAGE|VERSION)' $< >$@

$(jansson)/jansson.h:
	$(here)/fetch-jansson $(out)/jansson

$(out)/include/jansson.h: $(jansson)/jansson.h
	@mkdir -p $(@D)
	@sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' \
		$(jansson)/jansson_config.h.in >$(@D)/jansson_config.h
	@printf '#define %s 1\n' HAVE_STDINT_H HAVE_UNISTD_H >$(@D)/jansson_private_config.h
	@cp $< $@

$(out)/jansson.o: $(out)/include/jansson.h
	@echo "  EMCC     $@"
	@emcc -Os -w -r -DHAVE_CONFIG_H -I$(out)/include -o $@ $(jansson)/*.c

-include $(objects:.o=.d)
