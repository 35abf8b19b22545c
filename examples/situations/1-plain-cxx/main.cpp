#include "foo.h"

#include <iostream>

int main() try {
    int result = foo(5);
    std::cout << "foo(5) = " << result << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
