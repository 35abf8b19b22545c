#define UNIT 2
#include "unit.cuh"

void identify_other() {
    identify<<<1, 1>>>(Output<int>(1));
}
