#pragma once

// Doubles the value on the GPU, or throws std::runtime_error.
int foo(int value);
