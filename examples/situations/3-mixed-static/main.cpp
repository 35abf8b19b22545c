#include "mixed.h"

#include <iostream>

int main() {
    std::cout << greeting() << '\n';
    return allocate_on_gpu() ? 0 : 1;
}
