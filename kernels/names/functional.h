/* <functional>: the operators as objects, and calling whatever can be called. */

// provides: std::plus
// needs: std::binary_function
namespace std {
template <class T = void> struct plus : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a + b;
    }
};
template <> struct plus<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) + std::forward<U>(b)) {
        return std::forward<T>(a) + std::forward<U>(b);
    }
};
} // namespace std

// provides: std::minus
// needs: std::binary_function
namespace std {
template <class T = void> struct minus : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a - b;
    }
};
template <> struct minus<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) - std::forward<U>(b)) {
        return std::forward<T>(a) - std::forward<U>(b);
    }
};
} // namespace std

// provides: std::multiplies
// needs: std::binary_function
namespace std {
template <class T = void> struct multiplies : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a * b;
    }
};
template <> struct multiplies<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) * std::forward<U>(b)) {
        return std::forward<T>(a) * std::forward<U>(b);
    }
};
} // namespace std

// provides: std::divides
// needs: std::binary_function
namespace std {
template <class T = void> struct divides : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a / b;
    }
};
template <> struct divides<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) / std::forward<U>(b)) {
        return std::forward<T>(a) / std::forward<U>(b);
    }
};
} // namespace std

// provides: std::modulus
// needs: std::binary_function
namespace std {
template <class T = void> struct modulus : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a % b;
    }
};
template <> struct modulus<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) % std::forward<U>(b)) {
        return std::forward<T>(a) % std::forward<U>(b);
    }
};
} // namespace std

// provides: std::bit_and
// needs: std::binary_function
namespace std {
template <class T = void> struct bit_and : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a & b;
    }
};
template <> struct bit_and<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) & std::forward<U>(b)) {
        return std::forward<T>(a) & std::forward<U>(b);
    }
};
} // namespace std

// provides: std::bit_or
// needs: std::binary_function
namespace std {
template <class T = void> struct bit_or : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a | b;
    }
};
template <> struct bit_or<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) | std::forward<U>(b)) {
        return std::forward<T>(a) | std::forward<U>(b);
    }
};
} // namespace std

// provides: std::bit_xor
// needs: std::binary_function
namespace std {
template <class T = void> struct bit_xor : binary_function<T, T, T> {
    constexpr T operator()(const T &a, const T &b) const {
        return a ^ b;
    }
};
template <> struct bit_xor<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) ^ std::forward<U>(b)) {
        return std::forward<T>(a) ^ std::forward<U>(b);
    }
};
} // namespace std

// provides: std::equal_to
// needs: std::binary_function
namespace std {
template <class T = void> struct equal_to : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a == b;
    }
};
template <> struct equal_to<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) == std::forward<U>(b)) {
        return std::forward<T>(a) == std::forward<U>(b);
    }
};
} // namespace std

// provides: std::not_equal_to
// needs: std::binary_function
namespace std {
template <class T = void> struct not_equal_to : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a != b;
    }
};
template <> struct not_equal_to<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) != std::forward<U>(b)) {
        return std::forward<T>(a) != std::forward<U>(b);
    }
};
} // namespace std

// provides: std::less
// needs: std::binary_function
namespace std {
template <class T = void> struct less : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a < b;
    }
};
template <> struct less<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) < std::forward<U>(b)) {
        return std::forward<T>(a) < std::forward<U>(b);
    }
};
} // namespace std

// provides: std::greater
// needs: std::binary_function
namespace std {
template <class T = void> struct greater : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a > b;
    }
};
template <> struct greater<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) > std::forward<U>(b)) {
        return std::forward<T>(a) > std::forward<U>(b);
    }
};
} // namespace std

// provides: std::less_equal
// needs: std::binary_function
namespace std {
template <class T = void> struct less_equal : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a <= b;
    }
};
template <> struct less_equal<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) <= std::forward<U>(b)) {
        return std::forward<T>(a) <= std::forward<U>(b);
    }
};
} // namespace std

// provides: std::greater_equal
// needs: std::binary_function
namespace std {
template <class T = void> struct greater_equal : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a >= b;
    }
};
template <> struct greater_equal<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) >= std::forward<U>(b)) {
        return std::forward<T>(a) >= std::forward<U>(b);
    }
};
} // namespace std

// provides: std::logical_and
// needs: std::binary_function
namespace std {
template <class T = void> struct logical_and : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a && b;
    }
};
template <> struct logical_and<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) && std::forward<U>(b)) {
        return std::forward<T>(a) && std::forward<U>(b);
    }
};
} // namespace std

// provides: std::logical_or
// needs: std::binary_function
namespace std {
template <class T = void> struct logical_or : binary_function<T, T, bool> {
    constexpr bool operator()(const T &a, const T &b) const {
        return a || b;
    }
};
template <> struct logical_or<void> {
    using is_transparent = void;
    template <class T, class U>
    constexpr auto operator()(T &&a, U &&b) const
        -> decltype(std::forward<T>(a) || std::forward<U>(b)) {
        return std::forward<T>(a) || std::forward<U>(b);
    }
};
} // namespace std

// provides: std::negate
// needs: std::unary_function
namespace std {
template <class T = void> struct negate : unary_function<T, T> {
    constexpr T operator()(const T &a) const {
        return -a;
    }
};
template <> struct negate<void> {
    using is_transparent = void;
    template <class T> constexpr auto operator()(T &&a) const -> decltype(-std::forward<T>(a)) {
        return -std::forward<T>(a);
    }
};
} // namespace std

// provides: std::bit_not
// needs: std::unary_function
namespace std {
template <class T = void> struct bit_not : unary_function<T, T> {
    constexpr T operator()(const T &a) const {
        return ~a;
    }
};
template <> struct bit_not<void> {
    using is_transparent = void;
    template <class T> constexpr auto operator()(T &&a) const -> decltype(~std::forward<T>(a)) {
        return ~std::forward<T>(a);
    }
};
} // namespace std

// provides: std::logical_not
// needs: std::unary_function
namespace std {
template <class T = void> struct logical_not : unary_function<T, bool> {
    constexpr bool operator()(const T &a) const {
        return !a;
    }
};
template <> struct logical_not<void> {
    using is_transparent = void;
    template <class T> constexpr auto operator()(T &&a) const -> decltype(!std::forward<T>(a)) {
        return !std::forward<T>(a);
    }
};
} // namespace std

// provides: std::unary_function std::binary_function
namespace std {
template <class A, class R> struct unary_function {
    using argument_type = A;
    using result_type = R;
};
template <class A, class B, class R> struct binary_function {
    using first_argument_type = A;
    using second_argument_type = B;
    using result_type = R;
};
} // namespace std

// provides: std::identity
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
struct identity {
    using is_transparent = void;
    template <class T> constexpr T &&operator()(T &&x) const noexcept {
        return std::forward<T>(x);
    }
};
} // namespace std
#endif

// provides: std::hash
// needs: std::is_scalar
namespace std {
/* Only host code can call libstdc++'s, so this one has no body. A project may specialise it. */
template <class T, bool = is_scalar<T>::value> struct kiln_hash_ {
    size_t operator()(T) const noexcept;
};
template <class T> struct kiln_hash_<T, false> {};
template <class T> struct hash : kiln_hash_<T> {};
} // namespace std

// provides: std::kiln_invoke_ std::kiln_call_
// needs: std::declval std::is_same std::kiln_if_ std::kiln_plain_ std::kiln_unwrapped_
// needs: std::kiln_void_
namespace std {
/* The object of a member pointer is given itself, in a reference_wrapper, or by a pointer. */
template <class C, class T,
          kiln_if_<__is_base_of(C, kiln_plain_<T>) || is_same<C, kiln_plain_<T>>::value> = 0>
constexpr T &&kiln_object_(T &&x, int) noexcept {
    return std::forward<T>(x);
}
template <class C, class T> constexpr T &kiln_object_(reference_wrapper<T> x, int) noexcept {
    return x.get();
}
template <class C, class T>
constexpr auto kiln_object_(T &&x, long) noexcept(noexcept(*x)) -> decltype(*std::forward<T>(x)) {
    return *std::forward<T>(x);
}

#define KILN_RETURNS(...) \
    noexcept(noexcept(__VA_ARGS__))->decltype(__VA_ARGS__) { \
        return __VA_ARGS__; \
    }
/* clang-format off */
template <class F, class... A>
constexpr auto kiln_invoke_(F &&f, A &&...a)
    KILN_RETURNS(std::forward<F>(f)(std::forward<A>(a)...))
template <class M, class C, class T, class... A, kiln_if_<__is_function(M)> = 0>
constexpr auto kiln_invoke_(M C::*f, T &&x, A &&...a)
    KILN_RETURNS((std::kiln_object_<C>(std::forward<T>(x), 0).*f)(std::forward<A>(a)...))
template <class M, class C, class T, kiln_if_<!__is_function(M)> = 0>
constexpr auto kiln_invoke_(M C::*f, T &&x)
    KILN_RETURNS(std::kiln_object_<C>(std::forward<T>(x), 0).*f)
/* clang-format on */
#undef KILN_RETURNS

            template <class, class F, class... A>
            struct kiln_call_ {
};
template <class F, class... A>
struct kiln_call_<kiln_void_<decltype(std::kiln_invoke_(std::declval<F>(), std::declval<A>()...))>,
                  F, A...> {
    using type = decltype(std::kiln_invoke_(std::declval<F>(), std::declval<A>()...));
};
} // namespace std

// provides: std::result_of std::result_of_t
// needs: std::kiln_call_
// flags: everywhere
namespace std {
template <class> struct result_of;
template <class F, class... A> struct result_of<F(A...)> : kiln_call_<void, F, A...> {};
template <class T> using result_of_t = typename result_of<T>::type;
} // namespace std

// provides: std::invoke_result std::invoke_result_t
// needs: std::kiln_call_
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class F, class... A> struct invoke_result : kiln_call_<void, F, A...> {};
template <class F, class... A> using invoke_result_t = typename invoke_result<F, A...>::type;
} // namespace std
#endif

// provides: std::is_invocable std::is_invocable_r std::is_invocable_r_v std::is_nothrow_invocable
// provides: std::is_nothrow_invocable_r std::is_nothrow_invocable_r_v std::is_invocable_v
// provides: std::is_nothrow_invocable_v
// needs: std::declval std::invoke_result_t std::is_convertible_v std::is_void_v std::kiln_bool_
// needs: std::kiln_converts_safely_ std::kiln_invoke_ std::kiln_void_
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class, class R, class F, class... A> struct kiln_gives_ {
    static constexpr bool can = false, safely = false;
};
template <class R, class F, class... A>
struct kiln_gives_<kiln_void_<invoke_result_t<F, A...>>, R, F, A...> {
    static constexpr bool can = is_void_v<R> || is_convertible_v<invoke_result_t<F, A...>, R>;
    static constexpr bool safely =
        noexcept(std::kiln_invoke_(std::declval<F>(), std::declval<A>()...)) &&
        (is_void_v<R> || kiln_converts_safely_<invoke_result_t<F, A...>, R>::value);
};
template <class R, class F, class... A>
struct is_invocable_r : kiln_bool_<kiln_gives_<void, R, F, A...>::can> {};
template <class R, class F, class... A>
struct is_nothrow_invocable_r : kiln_bool_<kiln_gives_<void, R, F, A...>::safely> {};
template <class F, class... A> struct is_invocable : is_invocable_r<void, F, A...> {};
template <class F, class... A>
struct is_nothrow_invocable : is_nothrow_invocable_r<void, F, A...> {};
template <class R, class F, class... A>
constexpr bool is_invocable_r_v = is_invocable_r<R, F, A...>::value;
template <class R, class F, class... A>
constexpr bool is_nothrow_invocable_r_v = is_nothrow_invocable_r<R, F, A...>::value;
template <class T, class... A> constexpr bool is_invocable_v = is_invocable<T, A...>::value;
template <class T, class... A>
constexpr bool is_nothrow_invocable_v = is_nothrow_invocable<T, A...>::value;
} // namespace std
#endif

// provides: std::invoke
// needs: std::invoke_result_t std::is_nothrow_invocable_v std::kiln_invoke_
// with: _GLIBCXX_FUNCTIONAL
#if __cplusplus >= 201703L
namespace std {
template <class F, class... A>
constexpr invoke_result_t<F, A...> invoke(F &&f,
                                          A &&...a) noexcept(is_nothrow_invocable_v<F, A...>) {
    return std::kiln_invoke_(std::forward<F>(f), std::forward<A>(a)...);
}
} // namespace std
#endif

// provides: std::reference_wrapper std::ref std::cref
// needs: std::kiln_call_
// flags: everywhere
namespace std {
template <class T> class reference_wrapper {
    T *__target;

  public:
    using type = T;
    constexpr reference_wrapper(T &x) noexcept : __target(__builtin_addressof(x)) {}
    constexpr operator T &() const noexcept {
        return *__target;
    }
    constexpr T &get() const noexcept {
        return *__target;
    }
    template <class... A>
    constexpr typename kiln_call_<void, T &, A...>::type operator()(A &&...a) const {
        return std::kiln_invoke_(get(), std::forward<A>(a)...);
    }
};
template <class T> constexpr reference_wrapper<T> ref(T &x) noexcept {
    return x;
}
template <class T> constexpr reference_wrapper<const T> cref(const T &x) noexcept {
    return x;
}
} // namespace std

// provides: std::unwrap_reference std::unwrap_ref_decay std::unwrap_reference_t
// provides: std::unwrap_ref_decay_t
// needs: std::kiln_unwrapped_
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T> struct unwrap_reference : kiln_unwrap_<T> {};
template <class T> struct unwrap_ref_decay { using type = kiln_unwrapped_<T>; };
template <class T> using unwrap_reference_t = typename unwrap_reference<T>::type;
template <class T> using unwrap_ref_decay_t = typename unwrap_ref_decay<T>::type;
} // namespace std
#endif
