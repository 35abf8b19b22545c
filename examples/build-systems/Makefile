KILN := $(shell pkg-config --variable=kiln kiln)
CPPFLAGS += $(shell pkg-config --cflags kiln)
LDLIBS += $(shell pkg-config --libs kiln)

scale: main.o kernels.o
	$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@

kernels.c: scale.cu
	$(KILN) bind scale.cu -I include --kernel 'scale<int>' -o kernels

# kernels.h is written together with kernels.c.
main.o: kernels.c

-include kernels.kiln.d
