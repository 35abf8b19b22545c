NVCC ?= nvcc

saxpy: saxpy.o
	$(NVCC) $^ -o $@

%.o: %.cu
	$(NVCC) -O2 -MMD -c $< -o $@

-include saxpy.d
