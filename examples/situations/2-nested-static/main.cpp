#include "outer.h"

#include <iostream>

int main() try {
    int sum = sum_of_squares(10);
    std::cout << "the first 10 squares add up to " << sum << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
