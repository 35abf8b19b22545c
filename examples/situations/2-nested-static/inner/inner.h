#pragma once

#include <vector>

// 1, 4, 9 and so on, from the GPU. Throws std::runtime_error.
std::vector<int> squares(int count);
