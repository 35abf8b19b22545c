#include "outer.h"

#include <iostream>

int main() {
    int result = quadruple(5);
    std::cout << "quadruple(5) = " << result << '\n';
    return result < 0;
}
