#include "mixed.h"

std::string greeting() {
    return "hello from plain C++";
}
