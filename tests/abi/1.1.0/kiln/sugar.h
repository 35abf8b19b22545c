/* Shorthands over kiln.h, which includes this file. None of them is needed to use Kiln.
 *
 *     KILN_LAUNCH(kernel, KILN_SHAPE(.threads = n), 5, 2.5f, pointer, KILN_STRUCT(params));
 *
 * KILN_LAUNCH and KILN_ARGS need C11 or C++11 and take up to 24 arguments. In C99, fill an array
 * with the kiln_arg_*() functions. In C++, KILN_SHAPE takes a whole shape, such as kiln_grid(4,
 * 64).
 */
#ifndef KILN_SUGAR_H
#define KILN_SUGAR_H

#include "kiln.h"

#include <string.h>

/** A shape of `threads` threads, in blocks of Kiln's choosing. */
static inline kiln_shape kiln_threads(uint64_t threads) {
    kiln_shape shape;
    memset(&shape, 0, sizeof shape);
    shape.size = sizeof shape;
    shape.threads = threads;
    return shape;
}

/** The shape that CUDA writes as <<<blocks, block_threads>>>. */
static inline kiln_shape kiln_grid(uint32_t blocks, uint32_t block_threads) {
    kiln_shape shape = kiln_threads(0);
    shape.grid.x = blocks;
    shape.block.x = block_threads;
    return shape;
}

static inline kiln_arg kiln_arg_unsigned(kiln_kind kind, uint64_t value) {
    kiln_arg arg = {0, 0, 0, 0, {0}};
    arg.kind = kind;
    arg.value.u = value;
    return arg;
}

static inline kiln_arg kiln_arg_signed(kiln_kind kind, int64_t value) {
    return kiln_arg_unsigned(kind, (uint64_t)value);
}

static inline kiln_arg kiln_arg_real(kiln_kind kind, double value) {
    kiln_arg arg = kiln_arg_unsigned(kind, 0);
    arg.value.f = value;
    return arg;
}

static inline kiln_arg kiln_arg_pointer(kiln_kind pointee, const void *value) {
    kiln_arg arg = kiln_arg_unsigned(KILN_KIND_POINTER, 0);
    arg.pointee = pointee;
    arg.value.p = value;
    return arg;
}

static inline kiln_arg kiln_arg_const_pointer(kiln_kind pointee, const void *value) {
    kiln_arg arg = kiln_arg_pointer(pointee, value);
    arg.is_const = 1;
    return arg;
}

static inline kiln_arg kiln_arg_struct(const void *address, size_t size) {
    kiln_arg arg = kiln_arg_unsigned(KILN_KIND_STRUCT, 0);
    arg.size = (uint32_t)size;
    arg.value.p = address;
    return arg;
}

/** Passes a struct variable by value. C++ needs no such mark. */
#define KILN_STRUCT(variable) kiln_arg_struct(&(variable), sizeof(variable))

/* Names that end in an underscore are this header's own. */
static inline kiln_arg kiln_arg_volatile_(kiln_kind pointee, const volatile void *value) {
    kiln_arg arg = kiln_arg_pointer(pointee, NULL);
    memcpy(&arg.value.p, &value, sizeof value);
    return arg;
}

#define KILN_LONG_ (sizeof(long) == 8 ? KILN_KIND_INT64 : KILN_KIND_INT32)
#define KILN_CHAR_ ((char)-1 < 0 ? KILN_KIND_INT8 : KILN_KIND_UINT8)
/* Without char, which MSVC takes for signed char in a _Generic. */
#define KILN_NUMBERS_(X) \
    X(signed char, signed, KILN_KIND_INT8) \
    X(unsigned char, unsigned, KILN_KIND_UINT8) \
    X(short, signed, KILN_KIND_INT16) \
    X(unsigned short, unsigned, KILN_KIND_UINT16) \
    X(int, signed, KILN_KIND_INT32) \
    X(unsigned, unsigned, KILN_KIND_UINT32) \
    X(long, signed, KILN_LONG_) \
    X(unsigned long, unsigned, KILN_LONG_ + 1) \
    X(long long, signed, KILN_KIND_INT64) \
    X(unsigned long long, unsigned, KILN_KIND_UINT64) \
    X(float, real, KILN_KIND_FLOAT32) \
    X(double, real, KILN_KIND_FLOAT64)

/* NOLINTBEGIN(bugprone-macro-parentheses): these macros take types. */
#ifdef __cplusplus
extern "C++" { /* Even where the includer wraps C headers in extern "C". */
#include <type_traits>

namespace kiln_sugar_ {

template <class T>
struct is_struct
    : std::integral_constant<bool, std::is_class<T>::value || std::is_union<T>::value> {};

template <class T, bool = std::is_enum<T>::value> struct kind_of {
    static const kiln_kind value = is_struct<T>::value         ? KILN_KIND_STRUCT
                                   : std::is_pointer<T>::value ? KILN_KIND_POINTER
                                                               : KILN_KIND_UNKNOWN;
};
template <class T> struct kind_of<T, true> : kind_of<typename std::underlying_type<T>::type> {};

#define KILN_OVERLOAD_(type, maker, kind) \
    template <> struct kind_of<type> { static const kiln_kind value = kind; }; \
    inline kiln_arg make(type value) { \
        return kiln_arg_##maker(kind, value); \
    }
KILN_NUMBERS_(KILN_OVERLOAD_)
KILN_OVERLOAD_(char, signed, KILN_CHAR_)
KILN_OVERLOAD_(bool, unsigned, KILN_KIND_BOOL)
KILN_OVERLOAD_(char16_t, unsigned, KILN_KIND_UINT16)
KILN_OVERLOAD_(char32_t, unsigned, KILN_KIND_UINT32)

template <class T, class = void> struct size_of : std::integral_constant<uint32_t, 0> {};
template <class T>
struct size_of<T, typename std::enable_if<is_struct<T>::value && sizeof(T) != 0>::type>
    : std::integral_constant<uint32_t, sizeof(T)> {};

inline kiln_arg make(kiln_arg arg) {
    return arg;
}
inline kiln_arg make(decltype(nullptr)) {
    return kiln_arg_pointer(KILN_KIND_UNKNOWN, nullptr);
}
template <class T> kiln_arg make(T *value) {
    typedef typename std::remove_cv<typename std::remove_all_extents<T>::type>::type plain;
    kiln_arg arg = kiln_arg_volatile_(kind_of<plain>::value, value);
    arg.is_const = std::is_const<T>::value;
    arg.size = size_of<plain>::value;
    return arg;
}
template <class T, typename std::enable_if<std::is_enum<T>::value, int>::type = 0>
kiln_arg make(T value) {
    return make(static_cast<typename std::underlying_type<T>::type>(value));
}
template <class T, typename std::enable_if<is_struct<T>::value, int>::type = 0>
kiln_arg make(const T &value) {
    return KILN_STRUCT(value);
}

template <class T, class Owner> kiln_arg make(T Owner::*) = delete; /* It would become a bool. */

template <size_t N> struct list {
    kiln_arg items[N];
    operator const kiln_arg *() const {
        return items;
    }
};
template <class... T> list<sizeof...(T) + 1> collect(const T &...values) {
    return {{values..., kiln_arg()}};
}

inline const kiln_shape *address(const kiln_shape *shape) {
    return shape;
}
inline const kiln_shape *address(const kiln_shape &shape) {
    return &shape;
}

template <class T, typename std::enable_if<!is_struct<T>::value, int>::type = 0>
kiln_dim3 extent(T count) {
    return {static_cast<uint32_t>(count), 1, 1};
}
/* To a kiln_shape, a y or z of zero would mean 1. */
template <class T, typename std::enable_if<is_struct<T>::value, int>::type = 0>
kiln_dim3 extent(const T &size) {
    return {size.y && size.z ? size.x : 0, size.y, size.z};
}

} // namespace kiln_sugar_

/** The shape that CUDA writes as <<<grid, block, shared_bytes, stream>>>. The first two are numbers
 *  or dim3 values. @since 1.1 */
template <class Grid, class Block>
kiln_shape kiln_shape_of(const Grid &grid, const Block &block, size_t shared_bytes = 0,
                         kiln_stream stream = nullptr) {
    kiln_shape shape = kiln_threads(0);
    shape.grid = kiln_sugar_::extent(grid);
    shape.block = kiln_sugar_::extent(block);
    shape.shared_bytes = shared_bytes;
    shape.stream = stream;
    return shape;
}
}

#define KILN_ARG(value) kiln_sugar_::make(value)
#define KILN_ARRAY_(...) kiln_sugar_::collect(__VA_ARGS__)
#define KILN_ADDRESS_(shape) kiln_sugar_::address(shape)

/** The address of a shape, for the length of one call: KILN_SHAPE(kiln_threads(n)). */
#define KILN_SHAPE(shape) kiln_sugar_::address(shape)

#else

static inline kiln_arg kiln_arg_same_(kiln_kind unused, kiln_arg arg) {
    (void)unused;
    return arg;
}

static inline kiln_arg kiln_arg_const_volatile_(kiln_kind pointee, const volatile void *value) {
    kiln_arg arg = kiln_arg_volatile_(pointee, value);
    arg.is_const = 1;
    return arg;
}

/* clang-format off */
#define KILN_CONST_(type) \
    const type *: kiln_arg_const_pointer, const volatile type *: kiln_arg_const_volatile_,
#define KILN_MAKER_(type, maker, kind) type: kiln_arg_##maker, KILN_CONST_(type)
#define KILN_KIND_(type, maker, kind) \
    type: kind, type *: kind, const type *: kind, volatile type *: kind, const volatile type *: kind,

#define KILN_ARG(value) \
    _Generic((value), KILN_NUMBERS_(KILN_MAKER_) KILN_MAKER_(_Bool, unsigned, 0) \
             KILN_CONST_(void) kiln_arg: kiln_arg_same_, \
             default: _Generic((value), KILN_MAKER_(char, signed, 0) default: kiln_arg_volatile_))( \
        _Generic((value), KILN_NUMBERS_(KILN_KIND_) KILN_KIND_(_Bool, 0, KILN_KIND_BOOL) \
                 default: _Generic((value), KILN_KIND_(char, 0, KILN_CHAR_) \
                                   default: KILN_KIND_UNKNOWN)), \
        (value))
/* clang-format on */
#define KILN_ARRAY_(...) ((const kiln_arg[]){__VA_ARGS__})
#define KILN_ADDRESS_(shape) (shape)

/** The address of a shape with these fields: KILN_SHAPE(.grid = {4, 4}, .block = {16, 16}). */
#ifdef __clang__ /* Its -Wextra warns of the y and z that .grid = {1} leaves out. */
#define KILN_SHAPE(...) \
    (_Pragma("clang diagnostic push") \
         _Pragma("clang diagnostic ignored \"-Wmissing-field-initializers\"") & \
     (const kiln_shape){.size = sizeof(kiln_shape), __VA_ARGS__} _Pragma("clang diagnostic pop"))
#else
#define KILN_SHAPE(...) (&(const kiln_shape){.size = sizeof(kiln_shape), __VA_ARGS__})
#endif

#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/** Expands to the last two arguments of kiln_launch(): the array and its length. */
#define KILN_ARGS(...) KILN_ARGS_N_(KILN_COUNT_(__VA_ARGS__), __VA_ARGS__)

/** A checked launch. For a kernel with no parameters, call kiln_launch(kernel, shape, NULL, 0). */
#define KILN_LAUNCH(kernel, shape, ...) \
    kiln_launch(kernel, KILN_ADDRESS_(shape), KILN_ARGS(__VA_ARGS__))

/* KILN_AGAIN_ makes MSVC's traditional preprocessor split __VA_ARGS__. */
#define KILN_AGAIN_(tokens) tokens
#define KILN_ARGS_N_(count, ...) KILN_ARGS_PASTED_(count, __VA_ARGS__)
#define KILN_ARGS_PASTED_(count, ...) \
    KILN_ARRAY_(KILN_AGAIN_(KILN_EACH##count##_(__VA_ARGS__))), count
#define KILN_COUNT_(...) \
    KILN_AGAIN_(KILN_25TH_(__VA_ARGS__, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, \
                           10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0))
#define KILN_25TH_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, count, \
                   ...) \
    count
#define KILN_EACH1_(a) KILN_ARG(a)
#define KILN_EACH2_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH1_(__VA_ARGS__))
#define KILN_EACH3_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH2_(__VA_ARGS__))
#define KILN_EACH4_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH3_(__VA_ARGS__))
#define KILN_EACH5_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH4_(__VA_ARGS__))
#define KILN_EACH6_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH5_(__VA_ARGS__))
#define KILN_EACH7_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH6_(__VA_ARGS__))
#define KILN_EACH8_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH7_(__VA_ARGS__))
#define KILN_EACH9_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH8_(__VA_ARGS__))
#define KILN_EACH10_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH9_(__VA_ARGS__))
#define KILN_EACH11_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH10_(__VA_ARGS__))
#define KILN_EACH12_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH11_(__VA_ARGS__))
#define KILN_EACH13_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH12_(__VA_ARGS__))
#define KILN_EACH14_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH13_(__VA_ARGS__))
#define KILN_EACH15_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH14_(__VA_ARGS__))
#define KILN_EACH16_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH15_(__VA_ARGS__))
#define KILN_EACH17_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH16_(__VA_ARGS__))
#define KILN_EACH18_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH17_(__VA_ARGS__))
#define KILN_EACH19_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH18_(__VA_ARGS__))
#define KILN_EACH20_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH19_(__VA_ARGS__))
#define KILN_EACH21_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH20_(__VA_ARGS__))
#define KILN_EACH22_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH21_(__VA_ARGS__))
#define KILN_EACH23_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH22_(__VA_ARGS__))
#define KILN_EACH24_(a, ...) KILN_ARG(a), KILN_AGAIN_(KILN_EACH23_(__VA_ARGS__))

#endif
