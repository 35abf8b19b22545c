#include "add.h"

EVERYWHERE float add(float a, float b) {
    return a + b;
}
