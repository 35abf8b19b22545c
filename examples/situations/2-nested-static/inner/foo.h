#pragma once

namespace doubling {

// Doubles the value on the GPU, or gives -1. With nvcc, `inline` makes this an unresolved symbol.
inline int foo(int value);

} // namespace doubling
