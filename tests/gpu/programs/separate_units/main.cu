#define UNIT 1
#include "unit.cuh"

void identify_other();

int main() {
    identify<<<1, 1>>>(Output<int>(1));
    identify_other();
}
