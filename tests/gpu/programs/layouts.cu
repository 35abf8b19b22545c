#include <cstddef>
#include <cstdint>
#include <string>

#include "host.h"

// Only the host calls these methods, but they put a table pointer in front of `id`.
struct Shape {
    int id;
    virtual std::string describe() const {
        return "shape " + std::to_string(id);
    }
    virtual ~Shape() {}
};

struct Circle : Shape {
    float radius;
    std::string describe() const override {
        return "circle";
    }
};

#pragma pack(push, 1)
struct Wire {
    uint8_t tag;
    uint32_t length;
    void show() const {
        std::cout << length;
    }
};
#pragma pack(pop)

struct alignas(32) Flags {
    unsigned low : 3, high : 9;
};

struct Pair {
    uint8_t first, second;
};

__global__ void sizes(size_t *out) {
    const Circle *circle = reinterpret_cast<const Circle *>(out);
    const char *start = reinterpret_cast<const char *>(out);
    out[0] = sizeof(Shape);
    out[1] = sizeof(Circle);
    out[2] = reinterpret_cast<const char *>(&circle->id) - start;
    out[3] = reinterpret_cast<const char *>(&circle->radius) - start;
    out[4] = sizeof(Wire);
    out[5] = offsetof(Wire, length);
    out[6] = sizeof(Flags) + alignof(Flags);
}

__global__ void mixed(char c, double d, Pair pair, float4 vector, bool yes, double *out) {
    out[0] = c, out[1] = d, out[2] = pair.first, out[3] = pair.second;
    out[4] = vector.x, out[5] = vector.w, out[6] = yes;
}

int main() {
    sizes<<<1, 1>>>(Output<size_t>(7));
    mixed<<<1, 1>>>(65, 0.1, Pair{3, 200}, make_float4(1, 2, 3, 4), true, Output<double>(7));
}
