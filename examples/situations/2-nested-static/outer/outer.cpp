#include "outer.h"

#include "inner.h"

#include <numeric>

int sum_of_squares(int count) {
    std::vector<int> values = squares(count);
    return std::accumulate(values.begin(), values.end(), 0);
}
