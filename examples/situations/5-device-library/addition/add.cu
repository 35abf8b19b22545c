#include "add.h"

HOST_AND_DEVICE float add(float a, float b) {
    return a + b;
}
