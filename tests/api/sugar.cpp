// Prints what KILN_LAUNCH hands to kiln_launch() in C++11, for test_library.py.
extern "C" {
#include <kiln/kiln.h>
}

#include <cstdio>

struct pair {
    int first, second;
};
union word {
    int whole;
    float real;
};
struct incomplete;
enum class colour : unsigned short { blue = 7 };

kiln_status kiln_launch(kiln_kernel *, const kiln_shape *shape, const kiln_arg *args,
                        size_t count) {
    std::printf("%d threads\n", static_cast<int>(shape->threads));
    for (const kiln_arg *arg = args; arg < args + count; arg++) {
        std::printf("%d %d %d %u ", arg->kind, arg->pointee, arg->is_const, arg->size);
        if (arg->kind == KILN_KIND_STRUCT)
            std::printf("%d\n", static_cast<const pair *>(arg->value.p)->second);
        else if (arg->kind == KILN_KIND_POINTER)
            std::puts(arg->value.p ? "set" : "null");
        else if (arg->kind == KILN_KIND_FLOAT32)
            std::printf("%g\n", arg->value.f);
        else
            std::printf("%d\n", static_cast<int>(arg->value.i));
    }
    return KILN_OK;
}

static pair make_pair() {
    return pair{1, 2};
}

struct dim3 {
    unsigned x, y, z;
};

static void print_shape(const kiln_shape &s) {
    std::printf("%ux%ux%u of %ux%ux%u with %d, %s\n", s.grid.x, s.grid.y, s.grid.z, s.block.x,
                s.block.y, s.block.z, static_cast<int>(s.shared_bytes), s.stream ? "set" : "null");
}

int main() {
    print_shape(kiln_shape_of(dim3{2, 3, 4}, 32));
    print_shape(kiln_shape_of(sizeof(pair), dim3{5, 6, 1}, 64, reinterpret_cast<kiln_stream>(2)));
    print_shape(kiln_shape_of(dim3{2, 0, 1}, 1));
    const float table[2] = {};
    pair stored = {3, 4};
    incomplete *token = nullptr;
    int next = 5;
    KILN_LAUNCH(nullptr, kiln_threads(8), next++, 2.5f, true, colour::blue, make_pair(), stored);
    const float rows[2][3] = {};
    colour colours[1] = {colour::blue};
    word either = {0};
    volatile int flag = 0;
    KILN_LAUNCH(nullptr, kiln_threads(7), rows, colours, u"text", &either, &flag);
    return kiln_launch(nullptr, KILN_SHAPE(kiln_threads(9)),
                       KILN_ARGS(next, table, &stored, token, nullptr));
}
