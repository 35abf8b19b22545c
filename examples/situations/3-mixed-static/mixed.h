#pragma once

#include <string>

std::string greeting();

// Prints where 1000 bytes on the GPU are, or why there are none.
bool allocate_on_gpu();
