#include "foo.h"

#include <iostream>

int main() {
    int result = doubling::foo(5);
    std::cout << "foo(5) = " << result << '\n';
    return result < 0;
}
