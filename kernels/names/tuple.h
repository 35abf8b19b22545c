/* <tuple>. As in libstdc++, the last element comes first in memory, and an empty one takes no room.
 */

// provides: std::tuple
// needs: std::false_type std::get std::index_sequence std::kiln_all_ std::kiln_if_ std::pair
// needs: std::swap std::tuple_element
// flags: everywhere
namespace std {
template <class...> class tuple;
template <class T> struct kiln_takes_no_room_ : kiln_bool_<__is_empty(T) && !__is_final(T)> {};
template <class T, class... Rest> struct kiln_takes_no_room_<tuple<T, Rest...>> : false_type {};
struct kiln_from_values_ {};

template <size_t I, class T, bool = kiln_takes_no_room_<T>::value> struct kiln_slot_ {
    T __value;
    constexpr kiln_slot_() : __value() {}
    template <class A>
    constexpr kiln_slot_(kiln_from_values_, A &&a) : __value(std::forward<A>(a)) {}
    static constexpr T &__of(kiln_slot_ &slot) noexcept {
        return slot.__value;
    }
    static constexpr const T &__of(const kiln_slot_ &slot) noexcept {
        return slot.__value;
    }
};
template <size_t I, class T> struct kiln_slot_<I, T, true> : private T {
    constexpr kiln_slot_() : T() {}
    template <class A> constexpr kiln_slot_(kiln_from_values_, A &&a) : T(std::forward<A>(a)) {}
    static constexpr T &__of(kiln_slot_ &slot) noexcept {
        return slot;
    }
    static constexpr const T &__of(const kiln_slot_ &slot) noexcept {
        return slot;
    }
};

template <size_t I, class... T> struct kiln_slots_ {};
template <size_t I, class T> struct kiln_slots_<I, T> : kiln_slot_<I, T> {
    constexpr kiln_slots_() {}
    template <class A>
    constexpr kiln_slots_(kiln_from_values_ tag, A &&a)
        : kiln_slot_<I, T>(tag, std::forward<A>(a)) {}
    kiln_slots_(const kiln_slots_ &) = default;
    /* Not trivial in libstdc++ either, which decides how a tuple is passed to a function. */
    constexpr kiln_slots_(kiln_slots_ &&other) noexcept(__is_nothrow_constructible(T, T &&))
        : kiln_slot_<I, T>(static_cast<kiln_slot_<I, T> &&>(other)) {}
};
template <size_t I, class T, class... Rest>
struct kiln_slots_<I, T, Rest...> : kiln_slots_<I + 1, Rest...>, kiln_slot_<I, T> {
    constexpr kiln_slots_() {}
    template <class A, class... More>
    constexpr kiln_slots_(kiln_from_values_ tag, A &&a, More &&...more)
        : kiln_slots_<I + 1, Rest...>(tag, std::forward<More>(more)...), kiln_slot_<I, T>(
                                                                             tag,
                                                                             std::forward<A>(a)) {}
};

template <class... T> struct tuple_size<tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <size_t I, class T, class... Rest>
struct tuple_element<I, tuple<T, Rest...>> : tuple_element<I - 1, tuple<Rest...>> {};
template <class T, class... Rest> struct tuple_element<0, tuple<T, Rest...>> { using type = T; };

template <class T, size_t I, bool Empty>
integral_constant<size_t, I> kiln_place_of_(const kiln_slot_<I, T, Empty> *);
#define KILN_GET(cv, ref) \
    template <size_t I, class... T> \
    constexpr cv tuple_element_t<I, tuple<T...>> ref get(cv tuple<T...> ref t) noexcept { \
        using E = tuple_element_t<I, tuple<T...>>; \
        return static_cast<cv E ref>(kiln_slot_<I, E>::__of(t)); \
    } \
    template <class E, class... T> constexpr cv E ref get(cv tuple<T...> ref t) noexcept { \
        using Place = decltype(std::kiln_place_of_<E>(&t)); \
        return static_cast<cv E ref>(kiln_slot_<Place::value, E>::__of(t)); \
    }
KILN_GET(, &)
KILN_GET(, &&)
KILN_GET(const, &)
KILN_GET(const, &&)
#undef KILN_GET

/* Whether each element of a tuple can be made from the argument in its place. */
template <bool SameCount, class Tuple, class... A> struct kiln_fits_ : false_type {};
template <class... T, class... A>
struct kiln_fits_<true, tuple<T...>, A...> : kiln_all_<__is_constructible(T, A)...> {};
template <class T> struct kiln_fits_<true, tuple<T>, tuple<T> &> : false_type {};
template <class T> struct kiln_fits_<true, tuple<T>, const tuple<T> &> : false_type {};
template <class T> struct kiln_fits_<true, tuple<T>, tuple<T> &&> : false_type {};

template <> class tuple<> {
  public:
    constexpr void swap(tuple &) noexcept {}
};
template <class... T> class tuple : public kiln_slots_<0, T...> {
    using __slots = kiln_slots_<0, T...>;
    using __places = index_sequence_for<T...>;
    template <class... A>
    using __from = kiln_if_<kiln_fits_<sizeof...(A) == sizeof...(T), tuple, A...>::value>;

    template <class Other, size_t... I>
    constexpr tuple(kiln_from_values_ tag, index_sequence<I...>, Other &&other)
        : __slots(tag, std::get<I>(std::forward<Other>(other))...) {}
    template <class Other, size_t... I>
    constexpr tuple &__assign(Other &&other, index_sequence<I...>) {
        (void)initializer_list<int>{
            ((void)(std::get<I>(*this) = std::get<I>(std::forward<Other>(other))), 0)...};
        return *this;
    }
    template <size_t... I> constexpr void __swap(tuple &other, index_sequence<I...>) {
        using std::swap;
        (void)initializer_list<int>{(swap(std::get<I>(*this), std::get<I>(other)), 0)...};
    }

  public:
    template <bool B = true, kiln_if_<kiln_all_<B, __is_constructible(T)...>::value> = 0>
    constexpr tuple() {}
    template <bool B = true, kiln_if_<kiln_fits_<B, tuple, const T &...>::value> = 0>
    constexpr tuple(const T &...a) : __slots(kiln_from_values_(), a...) {}
    template <class... A, __from<A &&...> = 0>
    constexpr tuple(A &&...a) : __slots(kiln_from_values_(), std::forward<A>(a)...) {}
    template <class... A, __from<const A &...> = 0>
    constexpr tuple(const tuple<A...> &t) : tuple(kiln_from_values_(), __places(), t) {}
    template <class... A, __from<A &&...> = 0>
    constexpr tuple(tuple<A...> &&t) : tuple(kiln_from_values_(), __places(), std::move(t)) {}
    template <class A, class B, __from<const A &, const B &> = 0>
    constexpr tuple(const pair<A, B> &p) : __slots(kiln_from_values_(), p.first, p.second) {}
    tuple(const tuple &) = default;
    tuple(tuple &&) = default;

    constexpr tuple &operator=(const tuple &t) {
        return __assign(t, __places());
    }
    constexpr tuple &operator=(tuple &&t) {
        return __assign(std::move(t), __places());
    }
    template <class... A> constexpr tuple &operator=(const tuple<A...> &t) {
        return __assign(t, __places());
    }
    template <class... A> constexpr tuple &operator=(tuple<A...> &&t) {
        return __assign(std::move(t), __places());
    }
    template <class A, class B> constexpr tuple &operator=(const pair<A, B> &p) {
        return __assign(p, __places());
    }
    constexpr void swap(tuple &t) {
        __swap(t, __places());
    }
};
#if __cplusplus >= 201703L
template <class... T> tuple(T...) -> tuple<T...>;
template <class T, class U> tuple(pair<T, U>) -> tuple<T, U>;
#endif
template <class... T> constexpr void swap(tuple<T...> &a, tuple<T...> &b) {
    a.swap(b);
}

template <size_t I, size_t N> struct kiln_compare_from_ {
    using next = kiln_compare_from_<I + 1, N>;
    template <class A, class B> static constexpr bool same(const A &a, const B &b) {
        return std::get<I>(a) == std::get<I>(b) && next::same(a, b);
    }
    template <class A, class B> static constexpr bool before(const A &a, const B &b) {
        return std::get<I>(a) < std::get<I>(b) ||
               (!(std::get<I>(b) < std::get<I>(a)) && next::before(a, b));
    }
};
template <size_t N> struct kiln_compare_from_<N, N> {
    template <class A, class B> static constexpr bool same(const A &, const B &) {
        return true;
    }
    template <class A, class B> static constexpr bool before(const A &, const B &) {
        return false;
    }
};
template <class... T, class... U>
constexpr bool operator==(const tuple<T...> &a, const tuple<U...> &b) {
    return kiln_compare_from_<0, sizeof...(T)>::same(a, b);
}
template <class... T, class... U>
constexpr bool operator<(const tuple<T...> &a, const tuple<U...> &b) {
    return kiln_compare_from_<0, sizeof...(T)>::before(a, b);
}
template <class... T, class... U>
constexpr bool operator!=(const tuple<T...> &a, const tuple<U...> &b) {
    return !(a == b);
}
template <class... T, class... U>
constexpr bool operator>(const tuple<T...> &a, const tuple<U...> &b) {
    return b < a;
}
template <class... T, class... U>
constexpr bool operator<=(const tuple<T...> &a, const tuple<U...> &b) {
    return !(b < a);
}
template <class... T, class... U>
constexpr bool operator>=(const tuple<T...> &a, const tuple<U...> &b) {
    return !(a < b);
}
} // namespace std

// provides: std::make_tuple
// needs: std::kiln_unwrapped_ std::tuple
// with: _GLIBCXX_TUPLE
namespace std {
template <class... T> constexpr tuple<kiln_unwrapped_<T>...> make_tuple(T &&...a) {
    return tuple<kiln_unwrapped_<T>...>(std::forward<T>(a)...);
}
} // namespace std

// provides: std::tie
// needs: std::tuple
// with: _GLIBCXX_TUPLE
namespace std {
template <class... T> constexpr tuple<T &...> tie(T &...a) noexcept {
    return tuple<T &...>(a...);
}
} // namespace std

// provides: std::forward_as_tuple
// needs: std::tuple
// with: _GLIBCXX_TUPLE
namespace std {
template <class... T> constexpr tuple<T &&...> forward_as_tuple(T &&...a) noexcept {
    return tuple<T &&...>(std::forward<T>(a)...);
}
} // namespace std

// provides: std::ignore
namespace std {
struct kiln_ignore_ {
    template <class T> constexpr const kiln_ignore_ &operator=(const T &) const {
        return *this;
    }
};
__attribute__((unused)) constexpr kiln_ignore_ ignore{};
} // namespace std

// provides: std::kiln_places_
// needs: std::kiln_plain_ std::make_index_sequence std::tuple_size
namespace std {
template <class T> using kiln_places_ = make_index_sequence<tuple_size<kiln_plain_<T>>::value>;
} // namespace std

// provides: std::apply
// needs: std::get std::index_sequence std::kiln_invoke_ std::kiln_places_
// with: _GLIBCXX_TUPLE
#if __cplusplus >= 201703L
namespace std {
template <class F, class T, size_t... I>
constexpr decltype(auto) kiln_apply_(F &&f, T &&t, index_sequence<I...>) {
    return std::kiln_invoke_(std::forward<F>(f), get<I>(std::forward<T>(t))...);
}
template <class F, class T> constexpr decltype(auto) apply(F &&f, T &&t) {
    return std::kiln_apply_(std::forward<F>(f), std::forward<T>(t), kiln_places_<T>());
}
} // namespace std
#endif

// provides: std::make_from_tuple
// needs: std::get std::index_sequence std::kiln_places_
// with: _GLIBCXX_TUPLE
#if __cplusplus >= 201703L
namespace std {
template <class R, class T, size_t... I> constexpr R kiln_make_from_(T &&t, index_sequence<I...>) {
    return R(get<I>(std::forward<T>(t))...);
}
template <class R, class T> constexpr R make_from_tuple(T &&t) {
    return std::kiln_make_from_<R>(std::forward<T>(t), kiln_places_<T>());
}
} // namespace std
#endif

// provides: std::tuple_cat
// needs: std::forward_as_tuple std::index_sequence std::kiln_places_ std::kiln_plain_ std::tuple
// needs: std::tuple_element_t
// with: _GLIBCXX_TUPLE
namespace std {
/* Each step moves the elements of one argument into a list of references. */
template <class... Done> struct kiln_joined_ {
    template <class... A> static constexpr tuple<Done...> with(tuple<A...> done) {
        return tuple<Done...>(std::move(done));
    }
    template <class... A, class T, class... Rest>
    static constexpr auto with(tuple<A...> done, T &&t, Rest &&...rest) {
        return step(index_sequence_for<A...>(), kiln_places_<T>(), std::move(done),
                    std::forward<T>(t), std::forward<Rest>(rest)...);
    }
    template <size_t... I, size_t... J, class D, class T, class... Rest>
    static constexpr auto step(index_sequence<I...>, index_sequence<J...>, D &&done, T &&t,
                               Rest &&...rest) {
        using next = kiln_joined_<Done..., tuple_element_t<J, kiln_plain_<T>>...>;
        return next::with(
            std::forward_as_tuple(get<I>(std::move(done))..., get<J>(std::forward<T>(t))...),
            std::forward<Rest>(rest)...);
    }
};
template <class... T> constexpr auto tuple_cat(T &&...t) {
    return kiln_joined_<>::with(tuple<>(), std::forward<T>(t)...);
}
} // namespace std
