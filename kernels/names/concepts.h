/* <concepts>, and the results of `<=>` from <compare>. */

// provides: std::same_as
// needs: std::is_same_v
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U>
concept kiln_is_ = is_same_v<T, U>;
template <class T, class U>
concept same_as = kiln_is_<T, U> && kiln_is_<U, T>;
} // namespace std
#endif

// provides: std::convertible_to std::derived_from
// needs: std::declval std::is_convertible_v
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class From, class To>
concept convertible_to = is_convertible_v<From, To> && requires {
    static_cast<To>(std::declval<From>());
};
template <class T, class Base>
concept derived_from =
    __is_base_of(Base, T) && is_convertible_v<const volatile T *, const volatile Base *>;
} // namespace std
#endif

// provides: std::integral std::signed_integral std::unsigned_integral std::floating_point
// needs: std::is_floating_point_v std::is_signed_v
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T>
concept integral = is_integral_v<T>;
template <class T>
concept signed_integral = integral<T> && is_signed_v<T>;
template <class T>
concept unsigned_integral = integral<T> && !signed_integral<T>;
template <class T>
concept floating_point = is_floating_point_v<T>;
} // namespace std
#endif

// provides: std::common_reference_with std::common_with
// needs: std::common_reference_t std::common_type_t std::convertible_to std::same_as
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U>
concept common_reference_with = same_as<common_reference_t<T, U>, common_reference_t<U, T>> &&
    convertible_to<T, common_reference_t<T, U>> && convertible_to<U, common_reference_t<T, U>>;
template <class T, class U>
concept common_with = same_as<common_type_t<T, U>, common_type_t<U, T>> &&
    convertible_to<T, common_type_t<T, U>> && convertible_to<U, common_type_t<T, U>>;
} // namespace std
#endif

// provides: std::destructible std::constructible_from std::default_initializable
// provides: std::move_constructible std::copy_constructible
// needs: std::convertible_to std::is_constructible_v std::is_nothrow_destructible_v
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T>
concept destructible = is_nothrow_destructible_v<T>;
template <class T, class... A>
concept constructible_from = destructible<T> && is_constructible_v<T, A...>;
template <class T>
concept default_initializable = constructible_from<T> && requires {
    T{};
    ::new T;
};
template <class T>
concept move_constructible = constructible_from<T, T> && convertible_to<T, T>;
template <class T, class From>
concept kiln_copies_ = constructible_from<T, From> && convertible_to<From, T>;
template <class T>
concept copy_constructible = move_constructible<T> && kiln_copies_<T, T &> &&
    kiln_copies_<T, const T &> && kiln_copies_<T, const T>;
} // namespace std
#endif

// provides: std::assignable_from std::swappable std::movable std::copyable std::semiregular
// provides: std::regular
// needs: std::copy_constructible std::equality_comparable std::is_lvalue_reference_v
// needs: std::is_object_v std::is_swappable_v std::same_as
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U>
concept assignable_from = is_lvalue_reference_v<T> && requires(T a, U &&b) {
    { a = std::forward<U>(b) } -> same_as<T>;
};
template <class T>
concept swappable = is_swappable_v<T>;
template <class T>
concept movable =
    is_object_v<T> && move_constructible<T> && assignable_from<T &, T> && swappable<T>;
template <class T>
concept copyable = copy_constructible<T> && movable<T> && assignable_from<T &, T &> &&
    assignable_from<T &, const T &> && assignable_from<T &, const T>;
template <class T>
concept semiregular = copyable<T> && default_initializable<T>;
template <class T>
concept regular = semiregular<T> && equality_comparable<T>;
} // namespace std
#endif

// provides: std::equality_comparable std::equality_comparable_with std::totally_ordered
// provides: std::totally_ordered_with
// needs: std::common_reference_with std::convertible_to std::remove_reference_t
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class... T>
concept kiln_truths_ = (convertible_to<T, bool> && ...);
template <class T, class U>
concept kiln_equates_ = requires(const remove_reference_t<T> &a, const remove_reference_t<U> &b) {
    requires kiln_truths_<decltype(a == b), decltype(a != b)>;
};
template <class T, class U>
concept kiln_orders_ = requires(const remove_reference_t<T> &a, const remove_reference_t<U> &b) {
    requires kiln_truths_<decltype(a < b), decltype(a > b), decltype(a <= b), decltype(a >= b)>;
};
template <class T>
concept equality_comparable = kiln_equates_<T, T>;
template <class T>
concept totally_ordered = equality_comparable<T> && kiln_orders_<T, T>;
template <class T, class U>
concept equality_comparable_with = equality_comparable<T> && equality_comparable<U> &&
    common_reference_with<const T &, const U &> && kiln_equates_<T, U> && kiln_equates_<U, T>;
template <class T, class U>
concept totally_ordered_with = totally_ordered<T> && totally_ordered<U> &&
    equality_comparable_with<T, U> && kiln_orders_<T, U> && kiln_orders_<U, T>;
} // namespace std
#endif

// provides: std::invocable std::regular_invocable std::predicate std::relation
// provides: std::equivalence_relation std::strict_weak_order
// needs: std::convertible_to std::invoke_result_t std::is_invocable_v
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class F, class... A>
concept invocable = is_invocable_v<F, A...>;
template <class F, class... A>
concept regular_invocable = invocable<F, A...>;
template <class F, class... A>
concept predicate = regular_invocable<F, A...> && convertible_to < invoke_result_t<F, A...>,
bool > ;
template <class F, class T, class U>
concept relation =
    predicate<F, T, T> && predicate<F, U, U> && predicate<F, T, U> && predicate<F, U, T>;
template <class F, class T, class U>
concept equivalence_relation = relation<F, T, U>;
template <class F, class T, class U>
concept strict_weak_order = relation<F, T, U>;
} // namespace std
#endif

// provides: std::partial_ordering std::weak_ordering std::strong_ordering
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
/* Only a literal 0 may be compared with an ordering. */
struct kiln_zero_ {
    constexpr kiln_zero_(kiln_zero_ *) noexcept {}
};
#define KILN_ORDERING(T, partial) \
    signed char __value; \
    constexpr explicit T(int value) noexcept : __value(value) {} \
    friend constexpr bool operator==(T a, T b) noexcept { \
        return a.__value == b.__value; \
    } \
    friend constexpr bool operator==(T a, kiln_zero_) noexcept { \
        return a.__value == 0; \
    } \
    friend constexpr bool operator<(T a, kiln_zero_) noexcept { \
        return a.__value == -1; \
    } \
    friend constexpr bool operator>(T a, kiln_zero_) noexcept { \
        return a.__value == 1; \
    } \
    friend constexpr bool operator<=(T a, kiln_zero_) noexcept { \
        return a.__value <= 0; \
    } \
    friend constexpr bool operator>=(T a, kiln_zero_) noexcept { \
        return a.__value >= 0 && (!partial || a.__value != 2); \
    } \
    friend constexpr T operator<=>(T a, kiln_zero_) noexcept { \
        return a; \
    } \
    friend constexpr T operator<=>(kiln_zero_, T a) noexcept { \
        return a.__value & 1 ? T(-a.__value) : a; \
    }
struct partial_ordering {
    KILN_ORDERING(partial_ordering, true)
    static const partial_ordering less, equivalent, greater, unordered;
};
struct weak_ordering {
    KILN_ORDERING(weak_ordering, false)
    static const weak_ordering less, equivalent, greater;
    constexpr operator partial_ordering() const noexcept {
        return partial_ordering(__value);
    }
};
struct strong_ordering {
    KILN_ORDERING(strong_ordering, false)
    static const strong_ordering less, equal, equivalent, greater;
    constexpr operator partial_ordering() const noexcept {
        return partial_ordering(__value);
    }
    constexpr operator weak_ordering() const noexcept {
        return weak_ordering(__value);
    }
};
#undef KILN_ORDERING
inline constexpr partial_ordering partial_ordering::less(-1), partial_ordering::equivalent(0),
    partial_ordering::greater(1), partial_ordering::unordered(2);
inline constexpr weak_ordering weak_ordering::less(-1), weak_ordering::equivalent(0),
    weak_ordering::greater(1);
inline constexpr strong_ordering strong_ordering::less(-1), strong_ordering::equal(0),
    strong_ordering::equivalent(0), strong_ordering::greater(1);
} // namespace std
#endif
