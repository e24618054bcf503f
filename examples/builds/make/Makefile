TDGEN = tdgen
HEADERS = generated/planets_tables.h
GENERATE = "$(TDGEN)" $(TDGENFLAGS) planets.td --gen-c=generated --write-if-changed \
	-o generated/planets.stamp -d generated/planets.d --depfile-phony

planets: main.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ main.o

main.o: main.c $(HEADERS)
	$(CC) -Igenerated $(CPPFLAGS) $(CFLAGS) -c main.c

# The stamp says when tdgen last ran. The headers keep their times unless their text changes.
generated/planets.stamp: planets.td
	$(GENERATE)
	touch $@

$(HEADERS): generated/planets.stamp
	@test -f $@ || $(GENERATE)

-include generated/planets.d

.PHONY: clean
clean:
	rm -rf planets main.o generated
