#pragma once

#include <memory>
#include <string>

std::string greeting();

// 1000 bytes on the first GPU. Throws std::runtime_error.
std::shared_ptr<void> allocate_on_gpu();
