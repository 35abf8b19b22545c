#include "mixed.h"

#include <iostream>

int main() try {
    std::cout << greeting() << '\n';
    std::shared_ptr<void> memory = allocate_on_gpu();
    std::cout << "1000 bytes on the GPU at " << memory.get() << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
