// Compares the kernel's nonces with those of Kiln's ready-made function, run on the CPU.
#include "nonces.h"

#include <kiln/builtin.h>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

constexpr uint64_t account = 1234, first = 4321;
constexpr uint32_t count = 260;

static void check(kiln_status status) {
    if (status == KILN_OK) return;
    std::cerr << kiln_last_error() << '\n';
    std::exit(1);
}

int main(int word_count, char **words) try {
    int block_size = word_count == 2 ? std::atoi(words[1]) : 0;
    if (block_size != 128 && block_size != 256) {
        std::cerr << "usage: test_nonces 128|256\n";
        return 2;
    }
    std::vector<uint8_t> rows = rows_from_gpu(account, first, count, block_size);
    std::vector<uint8_t> expected(nonce_bytes);
    kiln_device *cpu;
    check(kiln_device_get("cpu", &cpu));
    for (size_t i = 0; i < count; i++) {
        check(kiln_nonces(cpu, account, first + i, 1, KILN_POC1, expected.data()));
        if (std::memcmp(&rows[i * row_bytes], expected.data(), nonce_bytes) != 0) {
            std::cerr << "nonce " << first + i << " is wrong\n";
            return 1;
        }
    }
    std::cout << "all " << count << " nonces are right\n";
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
