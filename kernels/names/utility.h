/* <utility>, and the parts of <memory> and <new> that device code can use. */

// provides: std::move std::forward std::initializer_list
// flags: everywhere
/* NVRTC has these built in. */
namespace std {}

// provides: std::move_if_noexcept
// needs: std::conditional_t std::is_copy_constructible std::is_nothrow_move_constructible
// flags: everywhere
namespace std {
template <class T>
constexpr conditional_t<!is_nothrow_move_constructible<T>::value && is_copy_constructible<T>::value,
                        const T &, T &&>
move_if_noexcept(T &x) noexcept {
    return std::move(x);
}
} // namespace std

// provides: std::addressof
// flags: everywhere
namespace std {
template <class T> constexpr T *addressof(T &x) noexcept {
    return __builtin_addressof(x);
}
template <class T> const T *addressof(const T &&) = delete;
} // namespace std

// provides: std::launder
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class T> constexpr T *launder(T *p) noexcept {
    return p;
}
} // namespace std
#endif

// provides: std::assume_aligned
#if __cplusplus >= 202002L
namespace std {
template <size_t N, class T> constexpr T *assume_aligned(T *p) noexcept {
    return __builtin_is_constant_evaluated() ? p : static_cast<T *>(__builtin_assume_aligned(p, N));
}
} // namespace std
#endif

// provides: std::align_val_t
// flags: everywhere
/* NVRTC has this built in. */

// provides: std::as_const
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class T> constexpr const T &as_const(T &x) noexcept {
    return x;
}
template <class T> void as_const(const T &&) = delete;
} // namespace std
#endif

// provides: std::swap
// needs: std::enable_if_t std::remove_all_extents_t
// flags: everywhere
namespace std {
template <class T>
constexpr enable_if_t<__is_constructible(T, T &&) && __is_assignable(T &, T &&)>
swap(T &a,
     T &b) noexcept(__is_nothrow_constructible(T, T &&) && __is_nothrow_assignable(T &, T &&)) {
    T held = std::move(a);
    a = std::move(b);
    b = std::move(held);
}
template <class T, size_t N>
constexpr void swap(T (&a)[N],
                    T (&b)[N]) noexcept(__is_nothrow_assignable(remove_all_extents_t<T> &,
                                                                remove_all_extents_t<T> &&)) {
    for (size_t i = 0; i < N; ++i)
        swap(a[i], b[i]);
}
} // namespace std

// provides: std::exchange
// flags: everywhere
namespace std {
template <class T, class U = T> constexpr T exchange(T &x, U &&value) {
    T old = std::move(x);
    x = std::forward<U>(value);
    return old;
}
} // namespace std

// provides: std::integer_sequence std::index_sequence std::make_integer_sequence
// provides: std::make_index_sequence std::index_sequence_for
// flags: everywhere
namespace std {
template <class T, T... I> struct integer_sequence {
    using value_type = T;
    static constexpr size_t size() noexcept {
        return sizeof...(I);
    }
};

/* A sequence is its first half twice over, so a long one needs few instantiations. */
template <class Half, bool Odd> struct kiln_doubled_;
template <class T, T... I> struct kiln_doubled_<integer_sequence<T, I...>, false> {
    using type = integer_sequence<T, I..., T(sizeof...(I) + I)...>;
};
template <class T, T... I> struct kiln_doubled_<integer_sequence<T, I...>, true> {
    using type = integer_sequence<T, I..., T(sizeof...(I) + I)..., T(2 * sizeof...(I))>;
};
template <class T, size_t N>
struct kiln_sequence_ : kiln_doubled_<typename kiln_sequence_<T, N / 2>::type, N % 2 == 1> {};
template <class T> struct kiln_sequence_<T, 0> { using type = integer_sequence<T>; };

template <class T, T N> using make_integer_sequence = typename kiln_sequence_<T, size_t(N)>::type;
template <size_t... I> using index_sequence = integer_sequence<size_t, I...>;
template <size_t N> using make_index_sequence = make_integer_sequence<size_t, N>;
template <class... T> using index_sequence_for = make_index_sequence<sizeof...(T)>;
} // namespace std

// provides: std::tuple_size std::tuple_size_v std::tuple_element std::tuple_element_t
// needs: std::integral_constant std::kiln_void_
// flags: everywhere
namespace std {
/* CCCL declares these two for its own structured bindings. Its earlier versions give them a
 * parameter pack, and its later ones add the rules for const and volatile. */
#if (defined(_CUDA_STD___TUPLE_TUPLE_SIZE_H) && !defined(_CUDA_STD___TUPLE_STRUCTURED_BINDINGS_H))
#define KILN_CCCL_HAS_SIZE
#endif
#if (defined(_CUDA_STD___TUPLE_TUPLE_ELEMENT_H) && \
     !defined(_CUDA_STD___TUPLE_STRUCTURED_BINDINGS_H))
#define KILN_CCCL_HAS_ELEMENT
#endif
#if !defined(_CUDA_STD___TUPLE_STRUCTURED_BINDINGS_H) && \
    !(defined(_LIBCUDACXX___TUPLE_STRUCTURED_BINDINGS_H) && \
      (__cplusplus >= 201703L || CCCL_VERSION >= 3000000))
template <class> struct tuple_size;
template <size_t, class> struct tuple_element;
#endif

#ifndef KILN_CCCL_HAS_SIZE
template <class T, class = void> struct kiln_size_if_any_ {};
template <class T>
struct kiln_size_if_any_<T, kiln_void_<decltype(tuple_size<T>::value)>>
    : integral_constant<size_t, tuple_size<T>::value> {};
template <class T> struct tuple_size<const T> : kiln_size_if_any_<T> {};
template <class T> struct tuple_size<volatile T> : kiln_size_if_any_<T> {};
template <class T> struct tuple_size<const volatile T> : kiln_size_if_any_<T> {};
#endif
#if __cplusplus >= 201703L
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;
#endif

template <size_t I, class T> using tuple_element_t = typename tuple_element<I, T>::type;
#ifndef KILN_CCCL_HAS_ELEMENT
template <size_t I, class T> struct tuple_element<I, const T> {
    using type = const tuple_element_t<I, T>;
};
template <size_t I, class T> struct tuple_element<I, volatile T> {
    using type = volatile tuple_element_t<I, T>;
};
template <size_t I, class T> struct tuple_element<I, const volatile T> {
    using type = const volatile tuple_element_t<I, T>;
};
#endif
#undef KILN_CCCL_HAS_SIZE
#undef KILN_CCCL_HAS_ELEMENT
} // namespace std

// provides: std::get
// flags: everywhere
namespace std {
/* The overloads that can be called come with pair, tuple and array. */
template <size_t> void get() = delete;
} // namespace std

// provides: std::kiln_unwrapped_
// needs: std::decay_t
namespace std {
template <class> class reference_wrapper;
template <class T> struct kiln_unwrap_ { using type = T; };
template <class T> struct kiln_unwrap_<reference_wrapper<T>> { using type = T &; };
template <class T> using kiln_unwrapped_ = typename kiln_unwrap_<decay_t<T>>::type;
} // namespace std

// provides: std::pair std::make_pair
// needs: std::conditional_t std::false_type std::kiln_if_ std::kiln_unwrapped_ std::swap
// needs: std::tuple_element
// flags: everywhere
namespace std {
template <class T, class U> struct pair {
    using first_type = T;
    using second_type = U;
    T first;
    U second;

    template <class A = T, class B = U,
              kiln_if_<__is_constructible(A) && __is_constructible(B)> = 0>
    constexpr pair() : first(), second() {}
    template <class A = T, class B = U,
              kiln_if_<__is_constructible(A, const A &) && __is_constructible(B, const B &)> = 0>
    constexpr pair(const T &a, const U &b) : first(a), second(b) {}
    template <class A = T, class B = U,
              kiln_if_<__is_constructible(T, A &&) && __is_constructible(U, B &&)> = 0>
    constexpr pair(A &&a, B &&b) : first(std::forward<A>(a)), second(std::forward<B>(b)) {}
    template <class A, class B,
              kiln_if_<__is_constructible(T, const A &) && __is_constructible(U, const B &)> = 0>
    constexpr pair(const pair<A, B> &p) : first(p.first), second(p.second) {}
    template <class A, class B,
              kiln_if_<__is_constructible(T, A &&) && __is_constructible(U, B &&)> = 0>
    constexpr pair(pair<A, B> &&p)
        : first(std::forward<A>(p.first)), second(std::forward<B>(p.second)) {}
    pair(const pair &) = default;
    pair(pair &&) = default;

    /* Assignment goes through a member that is a reference, so it is never trivial. */
    struct __never;
    constexpr pair &
    operator=(conditional_t<__is_assignable(T &, const T &) && __is_assignable(U &, const U &),
                            const pair &, const __never &>
                  p) {
        first = p.first;
        second = p.second;
        return *this;
    }
    template <class A = T, class B = U,
              kiln_if_<__is_assignable(T &, const A &) && __is_assignable(U &, const B &)> = 0>
    constexpr pair &operator=(const pair<A, B> &p) {
        first = p.first;
        second = p.second;
        return *this;
    }
    template <class A, class B,
              kiln_if_<__is_assignable(T &, A &&) && __is_assignable(U &, B &&)> = 0>
    constexpr pair &operator=(pair<A, B> &&p) {
        first = std::forward<A>(p.first);
        second = std::forward<B>(p.second);
        return *this;
    }
    constexpr void swap(pair &p) {
        using std::swap;
        swap(first, p.first);
        swap(second, p.second);
    }
};
#if __cplusplus >= 201703L
template <class T, class U> pair(T, U) -> pair<T, U>;
#endif

template <class T, class U>
constexpr pair<kiln_unwrapped_<T>, kiln_unwrapped_<U>> make_pair(T &&a, U &&b) {
    return {std::forward<T>(a), std::forward<U>(b)};
}
template <class T, class U> constexpr void swap(pair<T, U> &a, pair<T, U> &b) {
    a.swap(b);
}
template <class T, class U> constexpr bool operator==(const pair<T, U> &a, const pair<T, U> &b) {
    return a.first == b.first && a.second == b.second;
}
template <class T, class U> constexpr bool operator<(const pair<T, U> &a, const pair<T, U> &b) {
    return a.first < b.first || (!(b.first < a.first) && a.second < b.second);
}
template <class T, class U> constexpr bool operator!=(const pair<T, U> &a, const pair<T, U> &b) {
    return !(a == b);
}
template <class T, class U> constexpr bool operator>(const pair<T, U> &a, const pair<T, U> &b) {
    return b < a;
}
template <class T, class U> constexpr bool operator<=(const pair<T, U> &a, const pair<T, U> &b) {
    return !(b < a);
}
template <class T, class U> constexpr bool operator>=(const pair<T, U> &a, const pair<T, U> &b) {
    return !(a < b);
}

template <class T, class U> struct tuple_size<pair<T, U>> : integral_constant<size_t, 2> {};
template <class T, class U> struct tuple_element<0, pair<T, U>> { using type = T; };
template <class T, class U> struct tuple_element<1, pair<T, U>> { using type = U; };
template <class P> constexpr auto &kiln_half_(P &p, false_type) {
    return p.first;
}
template <class P> constexpr auto &kiln_half_(P &p, true_type) {
    return p.second;
}
#define KILN_GET(cv, ref) \
    template <size_t I, class T, class U> \
    constexpr tuple_element_t<I, cv pair<T, U>> ref get(cv pair<T, U> ref p) noexcept { \
        return static_cast<tuple_element_t<I, cv pair<T, U>> ref>( \
            std::kiln_half_(p, kiln_bool_<I == 1>())); \
    } \
    template <class T, class U> constexpr cv T ref get(cv pair<T, U> ref p) noexcept { \
        return static_cast<cv T ref>(p.first); \
    } \
    template <class U, class T> constexpr cv U ref get(cv pair<T, U> ref p) noexcept { \
        return static_cast<cv U ref>(p.second); \
    }
KILN_GET(, &)
KILN_GET(, &&)
KILN_GET(const, &)
KILN_GET(const, &&)
#undef KILN_GET
} // namespace std

// provides: std::in_place std::in_place_t
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
struct in_place_t {
    explicit in_place_t() = default;
};
inline constexpr in_place_t in_place{};
} // namespace std
#endif

// provides: std::cmp_equal std::cmp_not_equal std::cmp_less std::cmp_greater std::cmp_less_equal
// provides: std::cmp_greater_equal std::in_range
// needs: std::is_signed_v std::make_unsigned_t std::numeric_limits
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U> constexpr bool cmp_less(T a, U b) noexcept {
    if constexpr (is_signed_v<T> == is_signed_v<U>)
        return a < b;
    else if constexpr (is_signed_v<T>)
        return a < 0 || make_unsigned_t<T>(a) < b;
    else
        return b >= 0 && a < make_unsigned_t<U>(b);
}
template <class T, class U> constexpr bool cmp_equal(T a, U b) noexcept {
    if constexpr (is_signed_v<T> == is_signed_v<U>)
        return a == b;
    else if constexpr (is_signed_v<T>)
        return a >= 0 && make_unsigned_t<T>(a) == b;
    else
        return b >= 0 && a == make_unsigned_t<U>(b);
}
template <class T, class U> constexpr bool cmp_not_equal(T a, U b) noexcept {
    return !std::cmp_equal(a, b);
}
template <class T, class U> constexpr bool cmp_greater(T a, U b) noexcept {
    return std::cmp_less(b, a);
}
template <class T, class U> constexpr bool cmp_less_equal(T a, U b) noexcept {
    return !std::cmp_less(b, a);
}
template <class T, class U> constexpr bool cmp_greater_equal(T a, U b) noexcept {
    return !std::cmp_less(a, b);
}
template <class R, class T> constexpr bool in_range(T x) noexcept {
    return !std::cmp_less(x, numeric_limits<R>::min()) &&
           !std::cmp_less(numeric_limits<R>::max(), x);
}
} // namespace std
#endif
