// The host side that these programs share. Kiln has to leave all of it out.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <iostream>
#include <vector>

inline void check(cudaError_t error) {
    if (error == cudaSuccess) return;
    std::cerr << cudaGetErrorString(error) << std::endl;
    std::exit(1);
}

template <class T> T *zeros(size_t count) {
    T *array;
    check(cudaMalloc(&array, count * sizeof(T)));
    check(cudaMemset(array, 0, count * sizeof(T)));
    return array;
}

template <class T> T *list(std::initializer_list<T> items) {
    T *array = zeros<T>(items.size());
    check(cudaMemcpy(array, items.begin(), items.size() * sizeof(T), cudaMemcpyHostToDevice));
    return array;
}

// An array that starts as zeros, and prints its bytes as one line at the end of its statement.
template <class T> class Output {
  public:
    explicit Output(size_t count) : bytes(count * sizeof(T)), array(zeros<T>(count)) {}
    Output(const Output &) = delete;
    ~Output() {
        check(cudaGetLastError());
        check(cudaDeviceSynchronize());
        check(cudaMemcpy(bytes.data(), array, bytes.size(), cudaMemcpyDeviceToHost));
        for (unsigned char byte : bytes)
            std::printf("%02x", byte);
        std::printf("\n");
    }
    operator T *() const {
        return array;
    }

  private:
    std::vector<unsigned char> bytes;
    T *array;
};
