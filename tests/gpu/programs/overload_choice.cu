// Each result changes, with no error, if a line that no kernel names is left out.
#include "host.h"

namespace exact {
__device__ int pick(int) {
    return 1;
}
} // namespace exact

namespace declared {
__device__ int choose(float) {
    return 3;
}
} // namespace declared

__device__ int pick(double) {
    return 2;
}

__device__ int choose(double) {
    return 4;
}

using namespace std;
using namespace exact;
using declared::choose;

template <class T> struct Weight { static const int value = 5; };
template <> struct Weight<char> { static const int value = 6; };

struct Metres {
    int count;
    __device__ operator int() const {
        return count;
    }
};

__device__ int operator+(Metres, Metres) {
    return 7;
}

__global__ void choices(int *out) {
    out[0] = pick(0);
    out[1] = choose(0.0f);
    out[2] = Weight<char>::value;
    out[3] = Metres{10} + Metres{20};
}

int main() {
    choices<<<1, 1>>>(Output<int>(4));
}
