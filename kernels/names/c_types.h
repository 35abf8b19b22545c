/* The types of the C library, as glibc has them. Each type has a section to itself,
 * so that a project which declares one of them can still use the others. Last come the functions
 * that NVRTC has built in. */

// provides: ::int8_t
// flags: everywhere
typedef signed char int8_t;

// provides: std::int8_t
// needs: ::int8_t
namespace std {
using ::int8_t;
} // namespace std

// provides: ::int16_t
// flags: everywhere
typedef short int16_t;

// provides: std::int16_t
// needs: ::int16_t
namespace std {
using ::int16_t;
} // namespace std

// provides: ::int32_t
// flags: everywhere
typedef int int32_t;

// provides: std::int32_t
// needs: ::int32_t
namespace std {
using ::int32_t;
} // namespace std

// provides: ::int64_t
// flags: everywhere
typedef ptrdiff_t int64_t;

// provides: std::int64_t
// needs: ::int64_t
namespace std {
using ::int64_t;
} // namespace std

// provides: ::int_least8_t
typedef signed char int_least8_t;

// provides: std::int_least8_t
// needs: ::int_least8_t
namespace std {
using ::int_least8_t;
} // namespace std

// provides: ::int_least16_t
typedef short int_least16_t;

// provides: std::int_least16_t
// needs: ::int_least16_t
namespace std {
using ::int_least16_t;
} // namespace std

// provides: ::int_least32_t
typedef int int_least32_t;

// provides: std::int_least32_t
// needs: ::int_least32_t
namespace std {
using ::int_least32_t;
} // namespace std

// provides: ::int_least64_t
typedef ptrdiff_t int_least64_t;

// provides: std::int_least64_t
// needs: ::int_least64_t
namespace std {
using ::int_least64_t;
} // namespace std

// provides: ::int_fast8_t
typedef signed char int_fast8_t;

// provides: std::int_fast8_t
// needs: ::int_fast8_t
namespace std {
using ::int_fast8_t;
} // namespace std

// provides: ::int_fast16_t
typedef long int_fast16_t;

// provides: std::int_fast16_t
// needs: ::int_fast16_t
namespace std {
using ::int_fast16_t;
} // namespace std

// provides: ::int_fast32_t
typedef long int_fast32_t;

// provides: std::int_fast32_t
// needs: ::int_fast32_t
namespace std {
using ::int_fast32_t;
} // namespace std

// provides: ::int_fast64_t
typedef ptrdiff_t int_fast64_t;

// provides: std::int_fast64_t
// needs: ::int_fast64_t
namespace std {
using ::int_fast64_t;
} // namespace std

// provides: ::intptr_t
typedef ptrdiff_t intptr_t;

// provides: std::intptr_t
// needs: ::intptr_t
namespace std {
using ::intptr_t;
} // namespace std

// provides: ::intmax_t
typedef ptrdiff_t intmax_t;

// provides: std::intmax_t
// needs: ::intmax_t
namespace std {
using ::intmax_t;
} // namespace std

// provides: ::uint8_t
typedef unsigned char uint8_t;

// provides: std::uint8_t
// needs: ::uint8_t
namespace std {
using ::uint8_t;
} // namespace std

// provides: ::uint16_t
typedef unsigned short uint16_t;

// provides: std::uint16_t
// needs: ::uint16_t
namespace std {
using ::uint16_t;
} // namespace std

// provides: ::uint32_t
typedef unsigned int uint32_t;

// provides: std::uint32_t
// needs: ::uint32_t
namespace std {
using ::uint32_t;
} // namespace std

// provides: ::uint64_t
typedef size_t uint64_t;

// provides: std::uint64_t
// needs: ::uint64_t
namespace std {
using ::uint64_t;
} // namespace std

// provides: ::uint_least8_t
typedef unsigned char uint_least8_t;

// provides: std::uint_least8_t
// needs: ::uint_least8_t
namespace std {
using ::uint_least8_t;
} // namespace std

// provides: ::uint_least16_t
typedef unsigned short uint_least16_t;

// provides: std::uint_least16_t
// needs: ::uint_least16_t
namespace std {
using ::uint_least16_t;
} // namespace std

// provides: ::uint_least32_t
typedef unsigned int uint_least32_t;

// provides: std::uint_least32_t
// needs: ::uint_least32_t
namespace std {
using ::uint_least32_t;
} // namespace std

// provides: ::uint_least64_t
typedef size_t uint_least64_t;

// provides: std::uint_least64_t
// needs: ::uint_least64_t
namespace std {
using ::uint_least64_t;
} // namespace std

// provides: ::uint_fast8_t
typedef unsigned char uint_fast8_t;

// provides: std::uint_fast8_t
// needs: ::uint_fast8_t
namespace std {
using ::uint_fast8_t;
} // namespace std

// provides: ::uint_fast16_t
typedef unsigned long uint_fast16_t;

// provides: std::uint_fast16_t
// needs: ::uint_fast16_t
namespace std {
using ::uint_fast16_t;
} // namespace std

// provides: ::uint_fast32_t
typedef unsigned long uint_fast32_t;

// provides: std::uint_fast32_t
// needs: ::uint_fast32_t
namespace std {
using ::uint_fast32_t;
} // namespace std

// provides: ::uint_fast64_t
typedef size_t uint_fast64_t;

// provides: std::uint_fast64_t
// needs: ::uint_fast64_t
namespace std {
using ::uint_fast64_t;
} // namespace std

// provides: ::uintptr_t
typedef size_t uintptr_t;

// provides: std::uintptr_t
// needs: ::uintptr_t
namespace std {
using ::uintptr_t;
} // namespace std

// provides: ::uintmax_t
typedef size_t uintmax_t;

// provides: std::uintmax_t
// needs: ::uintmax_t
namespace std {
using ::uintmax_t;
} // namespace std

// provides: ::u_int8_t
// flags: everywhere
typedef unsigned char u_int8_t;

// provides: ::u_int16_t
// flags: everywhere
typedef unsigned short u_int16_t;

// provides: ::u_int32_t
// flags: everywhere
typedef unsigned int u_int32_t;

// provides: ::u_int64_t
// flags: everywhere
typedef size_t u_int64_t;

// provides: ::__int8_t
// flags: everywhere
typedef signed char __int8_t;

// provides: ::__uint8_t
// flags: everywhere
typedef unsigned char __uint8_t;

// provides: ::__int16_t
// flags: everywhere
typedef short __int16_t;

// provides: ::__uint16_t
// flags: everywhere
typedef unsigned short __uint16_t;

// provides: ::__int32_t
// flags: everywhere
typedef int __int32_t;

// provides: ::__uint32_t
// flags: everywhere
typedef unsigned int __uint32_t;

// provides: ::__int64_t
// flags: everywhere
typedef ptrdiff_t __int64_t;

// provides: ::__uint64_t
// flags: everywhere
typedef size_t __uint64_t;

// provides: ::u_char
// flags: everywhere
typedef unsigned char u_char;

// provides: ::ushort
// flags: everywhere
typedef unsigned short ushort;

// provides: ::u_short
// flags: everywhere
typedef unsigned short u_short;

// provides: ::uint
// flags: everywhere
typedef unsigned int uint;

// provides: ::u_int
// flags: everywhere
typedef unsigned int u_int;

// provides: ::mode_t
// flags: everywhere
typedef unsigned int mode_t;

// provides: ::uid_t
// flags: everywhere
typedef unsigned int uid_t;

// provides: ::gid_t
// flags: everywhere
typedef unsigned int gid_t;

// provides: ::id_t
// flags: everywhere
typedef unsigned int id_t;

// provides: ::useconds_t
// flags: everywhere
typedef unsigned int useconds_t;

// provides: ::socklen_t
typedef unsigned int socklen_t;

// provides: ::ulong
// flags: everywhere
typedef unsigned long ulong;

// provides: ::u_long
// flags: everywhere
typedef unsigned long u_long;

// provides: ::pthread_t
// flags: everywhere
typedef unsigned long pthread_t;

// provides: ::ssize_t
// flags: everywhere
typedef ptrdiff_t ssize_t;

// provides: ::off64_t
// flags: everywhere
typedef ptrdiff_t off64_t;

// provides: ::loff_t
// flags: everywhere
typedef ptrdiff_t loff_t;

// provides: ::off_t
// flags: everywhere
typedef long off_t;

// provides: ::suseconds_t
// flags: everywhere
typedef long suseconds_t;

// provides: ::pid_t
// flags: everywhere
typedef int pid_t;

// provides: ::key_t
// flags: everywhere
typedef int key_t;

// provides: ::clockid_t
// flags: everywhere
typedef int clockid_t;

// provides: ::dev_t
// flags: everywhere
typedef size_t dev_t;

// provides: ::ino_t
// flags: everywhere
typedef size_t ino_t;

// provides: ::time_t
// flags: everywhere
typedef ptrdiff_t time_t;

// provides: std::time_t
// needs: ::time_t
namespace std {
using ::time_t;
} // namespace std

// provides: ::wint_t
typedef unsigned int wint_t;

// provides: std::wint_t
// needs: ::wint_t
namespace std {
using ::wint_t;
} // namespace std

// provides: ::sig_atomic_t
typedef int sig_atomic_t;

// provides: std::sig_atomic_t
// needs: ::sig_atomic_t
namespace std {
using ::sig_atomic_t;
} // namespace std

// provides: ::float_t
// flags: everywhere
typedef float float_t;

// provides: std::float_t
// needs: ::float_t
// flags: everywhere
namespace std {
using ::float_t;
} // namespace std

// provides: ::double_t
// flags: everywhere
typedef double double_t;

// provides: std::double_t
// needs: ::double_t
// flags: everywhere
namespace std {
using ::double_t;
} // namespace std

// provides: ::FILE
// flags: everywhere
typedef struct _IO_FILE FILE;

// provides: std::FILE
// needs: ::FILE
namespace std {
using ::FILE;
} // namespace std

// provides: std::size_t
// flags: everywhere
namespace std {
using ::size_t;
} // namespace std

// provides: std::ptrdiff_t
// flags: everywhere
namespace std {
using ::ptrdiff_t;
} // namespace std

// provides: std::clock_t
namespace std {
using ::clock_t;
} // namespace std

// provides: std::nullptr_t
// flags: everywhere
namespace std {
typedef decltype(nullptr) nullptr_t;
} // namespace std

// provides: ::max_align_t
// flags: everywhere
#ifndef KILN_STD_STDDEF_H
struct alignas(16) max_align_t {
    char __bytes[32];
};
#endif

// provides: std::max_align_t
// needs: ::max_align_t
namespace std {
using ::max_align_t;
} // namespace std

// provides: std::byte std::to_integer
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
enum class byte : unsigned char {};
template <class T> constexpr T to_integer(byte b) noexcept {
    return T(b);
}
constexpr byte operator~(byte b) noexcept {
    return byte((unsigned char)~unsigned(b));
}
#define KILN_BITWISE(op, assign) \
    constexpr byte operator op(byte a, byte b) noexcept { \
        return byte(unsigned(a) op unsigned(b)); \
    } \
    constexpr byte &operator assign(byte &a, byte b) noexcept { \
        return a = a op b; \
    }
#define KILN_SHIFT(op, assign) \
    template <class T> constexpr byte operator op(byte b, T n) noexcept { \
        return byte((unsigned char)(unsigned(b) op n)); \
    } \
    template <class T> constexpr byte &operator assign(byte &b, T n) noexcept { \
        return b = b op n; \
    }
KILN_BITWISE(&, &=)
KILN_BITWISE(|, |=)
KILN_BITWISE(^, ^=)
KILN_SHIFT(<<, <<=)
KILN_SHIFT(>>, >>=)
#undef KILN_BITWISE
#undef KILN_SHIFT
} // namespace std
#endif

// provides: ::timeval
// flags: everywhere
struct timeval {
    long tv_sec;
    long tv_usec;
};

// provides: ::timespec
// flags: everywhere
struct timespec {
    ptrdiff_t tv_sec;
    long tv_nsec;
};

// provides: std::timespec
// needs: ::timespec
#if __cplusplus >= 201703L
namespace std {
using ::timespec;
} // namespace std
#endif

// provides: ::div_t std::div_t
// flags: everywhere
typedef struct {
    int quot, rem;
} div_t;
namespace std {
using ::div_t;
}

// provides: std::printf
namespace std {
using ::printf;
} // namespace std

// provides: std::malloc
// flags: everywhere
namespace std {
using ::malloc;
} // namespace std

// provides: std::free
// flags: everywhere
namespace std {
using ::free;
} // namespace std

// provides: std::memcpy
namespace std {
using ::memcpy;
} // namespace std

// provides: std::memset
namespace std {
using ::memset;
} // namespace std

// provides: std::clock
namespace std {
using ::clock;
} // namespace std

// provides: std::labs
// flags: everywhere
namespace std {
using ::labs;
} // namespace std

// provides: std::llabs
// flags: everywhere
namespace std {
using ::llabs;
} // namespace std
