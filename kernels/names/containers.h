/* The containers and views that own no memory: array, span, optional and string_view. Where
 * libstdc++ would throw, these trap. */

// provides: std::array
// needs: std::integral_constant std::reverse_iterator std::swap std::tuple_element
namespace std {
/* An array of nothing is one byte long, whatever its type. */
template <class T, size_t N> struct kiln_elements_ { using type = T[N]; };
template <class T> struct kiln_elements_<T, 0> {
    struct type {
        constexpr operator T *() const noexcept {
            return nullptr;
        }
    };
};

template <class T, size_t N> struct array {
    using value_type = T;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using reference = T &;
    using const_reference = const T &;
    using pointer = T *;
    using const_pointer = const T *;
    using iterator = T *;
    using const_iterator = const T *;
    using reverse_iterator = std::reverse_iterator<T *>;
    using const_reverse_iterator = std::reverse_iterator<const T *>;
    typename kiln_elements_<T, N>::type _M_elems;

    constexpr size_t size() const noexcept {
        return N;
    }
    constexpr size_t max_size() const noexcept {
        return N;
    }
    constexpr bool empty() const noexcept {
        return N == 0;
    }
#define KILN_ACCESS(cv) \
    constexpr cv T *data() cv noexcept { \
        return _M_elems; \
    } \
    constexpr cv T *begin() cv noexcept { \
        return data(); \
    } \
    constexpr cv T *end() cv noexcept { \
        return data() + N; \
    } \
    constexpr std::reverse_iterator<cv T *> rbegin() cv noexcept { \
        return std::reverse_iterator<cv T *>(end()); \
    } \
    constexpr std::reverse_iterator<cv T *> rend() cv noexcept { \
        return std::reverse_iterator<cv T *>(begin()); \
    } \
    constexpr cv T &operator[](size_t i) cv noexcept { \
        return _M_elems[i]; \
    } \
    constexpr cv T &at(size_t i) cv { \
        if (i >= N) __trap(); \
        return _M_elems[i]; \
    } \
    constexpr cv T &front() cv noexcept { \
        return _M_elems[0]; \
    } \
    constexpr cv T &back() cv noexcept { \
        return _M_elems[N ? N - 1 : 0]; \
    }
    KILN_ACCESS()
    KILN_ACCESS(const)
#undef KILN_ACCESS
    constexpr const T *cbegin() const noexcept {
        return begin();
    }
    constexpr const T *cend() const noexcept {
        return end();
    }
    constexpr const_reverse_iterator crbegin() const noexcept {
        return rbegin();
    }
    constexpr const_reverse_iterator crend() const noexcept {
        return rend();
    }
    constexpr void fill(const T &value) {
        for (T &element : *this)
            element = value;
    }
    constexpr void swap(array &other) {
        using std::swap;
        for (size_t i = 0; i != N; ++i)
            swap(_M_elems[i], other._M_elems[i]);
    }
};
#if __cplusplus >= 201703L
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;
#endif

template <class T, size_t N> constexpr void swap(array<T, N> &a, array<T, N> &b) {
    a.swap(b);
}
template <class T, size_t N> constexpr bool operator==(const array<T, N> &a, const array<T, N> &b) {
    for (size_t i = 0; i != N; ++i)
        if (!(a[i] == b[i])) return false;
    return true;
}
template <class T, size_t N> constexpr bool operator<(const array<T, N> &a, const array<T, N> &b) {
    for (size_t i = 0; i != N; ++i) {
        if (a[i] < b[i]) return true;
        if (b[i] < a[i]) return false;
    }
    return false;
}
template <class T, size_t N> constexpr bool operator!=(const array<T, N> &a, const array<T, N> &b) {
    return !(a == b);
}
template <class T, size_t N> constexpr bool operator>(const array<T, N> &a, const array<T, N> &b) {
    return b < a;
}
template <class T, size_t N> constexpr bool operator<=(const array<T, N> &a, const array<T, N> &b) {
    return !(b < a);
}
template <class T, size_t N> constexpr bool operator>=(const array<T, N> &a, const array<T, N> &b) {
    return !(a < b);
}

template <class T, size_t N> struct tuple_size<array<T, N>> : integral_constant<size_t, N> {};
template <size_t I, class T, size_t N> struct tuple_element<I, array<T, N>> { using type = T; };
#define KILN_GET(cv, ref) \
    template <size_t I, class T, size_t N> constexpr cv T ref get(cv array<T, N> ref a) noexcept { \
        static_assert(I < N, "the index is past the end of the array"); \
        return static_cast<cv T ref>(a._M_elems[I]); \
    }
KILN_GET(, &)
KILN_GET(, &&)
KILN_GET(const, &)
KILN_GET(const, &&)
#undef KILN_GET
} // namespace std

// provides: std::to_array
// needs: std::array std::index_sequence std::remove_cv_t
#if __cplusplus >= 202002L
namespace std {
template <class T, class A, size_t... I>
constexpr array<T, sizeof...(I)> kiln_to_array_(A &&a, index_sequence<I...>) {
    return {{std::forward<A>(a)[I]...}};
}
template <class T, size_t N> constexpr auto to_array(T (&a)[N]) {
    return std::kiln_to_array_<remove_cv_t<T>>(a, make_index_sequence<N>());
}
template <class T, size_t N> constexpr auto to_array(T (&&a)[N]) {
    return std::kiln_to_array_<remove_cv_t<T>>(std::move(a), make_index_sequence<N>());
}
} // namespace std
#endif

// provides: std::span std::dynamic_extent std::as_bytes std::as_writable_bytes
// needs: std::array std::byte std::declval std::is_convertible_v std::remove_cv_t
// needs: std::remove_pointer_t std::reverse_iterator std::type_identity_t
#if __cplusplus >= 202002L
namespace std {
inline constexpr size_t dynamic_extent = size_t(-1);
template <size_t N> struct kiln_length_ {
    constexpr kiln_length_(size_t) {}
    static constexpr size_t value = N;
};
template <> struct kiln_length_<dynamic_extent> {
    constexpr kiln_length_(size_t n) : value(n) {}
    size_t value;
};

template <class T, size_t N = dynamic_extent> class span {
    template <class U> static constexpr bool __holds = is_convertible_v<U (*)[], T (*)[]>;
    static constexpr bool __fixed = N != dynamic_extent;
    T *__data;
    [[no_unique_address]] kiln_length_<N> __length;

  public:
    using element_type = T;
    using value_type = remove_cv_t<T>;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using pointer = T *;
    using const_pointer = const T *;
    using reference = T &;
    using const_reference = const T &;
    using iterator = T *;
    using reverse_iterator = std::reverse_iterator<T *>;
    static constexpr size_t extent = N;

    constexpr span() noexcept requires(N == 0 || !__fixed) : __data(nullptr), __length(0) {}
    constexpr explicit(__fixed) span(T *first, size_t count) : __data(first), __length(count) {}
    template <class U>
    requires __holds<U>
    constexpr explicit(__fixed) span(T *first, U *last) : __data(first), __length(last - first) {}
    template <size_t M>
    requires(M == N || !__fixed) constexpr span(type_identity_t<T> (&a)[M]) noexcept
        : __data(a), __length(M) {}
    template <class R>
    requires __holds<remove_pointer_t<decltype(std::declval<R &>().data())>>
    constexpr span(R &&r) : __data(r.data()), __length(r.size()) {}

    constexpr T *data() const noexcept {
        return __data;
    }
    constexpr size_t size() const noexcept {
        return __length.value;
    }
    constexpr size_t size_bytes() const noexcept {
        return size() * sizeof(T);
    }
    constexpr bool empty() const noexcept {
        return size() == 0;
    }
    constexpr T &operator[](size_t i) const noexcept {
        return __data[i];
    }
    constexpr T &front() const noexcept {
        return __data[0];
    }
    constexpr T &back() const noexcept {
        return __data[size() - 1];
    }
    constexpr T *begin() const noexcept {
        return __data;
    }
    constexpr T *end() const noexcept {
        return __data + size();
    }
    constexpr reverse_iterator rbegin() const noexcept {
        return reverse_iterator(end());
    }
    constexpr reverse_iterator rend() const noexcept {
        return reverse_iterator(begin());
    }

    constexpr span<T> first(size_t count) const noexcept {
        return {__data, count};
    }
    constexpr span<T> last(size_t count) const noexcept {
        return {end() - count, count};
    }
    constexpr span<T> subspan(size_t from, size_t count = dynamic_extent) const noexcept {
        return {__data + from, count == dynamic_extent ? size() - from : count};
    }
    template <size_t Count> constexpr auto first() const noexcept {
        return span<T, Count>(__data, Count);
    }
    template <size_t Count> constexpr auto last() const noexcept {
        return span<T, Count>(end() - Count, Count);
    }
    template <size_t From, size_t Count = dynamic_extent> constexpr auto subspan() const noexcept {
        return span<T, (Count == dynamic_extent && __fixed ? N - From : Count)>(
            subspan(From, Count));
    }
};
template <class T, size_t N> span(T (&)[N]) -> span<T, N>;
template <class T, size_t N> span(array<T, N> &) -> span<T, N>;
template <class T, size_t N> span(const array<T, N> &) -> span<const T, N>;
template <class T, class End> span(T *, End) -> span<T>;
template <class R> span(R &&) -> span<remove_pointer_t<decltype(std::declval<R &>().data())>>;

template <class T, size_t N> auto as_bytes(span<T, N> s) noexcept {
    using Bytes = span<const std::byte, N == dynamic_extent ? N : N * sizeof(T)>;
    return Bytes(reinterpret_cast<const byte *>(s.data()), s.size_bytes());
}
template <class T, size_t N> auto as_writable_bytes(span<T, N> s) noexcept {
    using Bytes = span<byte, N == dynamic_extent ? N : N * sizeof(T)>;
    return Bytes(reinterpret_cast<byte *>(s.data()), s.size_bytes());
}
} // namespace std
#endif

// provides: std::optional std::nullopt std::nullopt_t std::make_optional
// needs: std::decay_t std::in_place std::kiln_among_ std::kiln_if_ std::kiln_plain_ std::swap
#if __cplusplus >= 201703L
namespace std {
struct nullopt_t {
    constexpr explicit nullopt_t(int) {}
};
inline constexpr nullopt_t nullopt{0};

/* The value, then the flag. It is copied and destroyed trivially if the value is. */
template <class T, bool = __is_trivially_copyable(T)> struct kiln_maybe_ {
    union {
        char __nothing;
        T __value;
    };
    bool __full;
    constexpr kiln_maybe_() noexcept : __nothing(), __full(false) {}
    template <class... A>
    constexpr kiln_maybe_(in_place_t, A &&...a) : __value(std::forward<A>(a)...), __full(true) {}
    template <class... A> constexpr void __make(A &&...a) {
        if constexpr (__is_assignable(T &, T))
            *this = kiln_maybe_(std::in_place, std::forward<A>(a)...);
        else
            ::new (this) kiln_maybe_(in_place, std::forward<A>(a)...);
    }
    constexpr void __clear() noexcept {
        __full = false;
    }
};
template <class T> struct kiln_maybe_<T, false> {
    union {
        char __nothing;
        T __value;
    };
    bool __full = false;
    kiln_maybe_() noexcept {}
    template <class... A> kiln_maybe_(in_place_t, A &&...a) {
        __make(std::forward<A>(a)...);
    }
    kiln_maybe_(const kiln_maybe_ &other) {
        if (other.__full) __make(other.__value);
    }
    kiln_maybe_(kiln_maybe_ &&other) {
        if (other.__full) __make(std::move(other.__value));
    }
    kiln_maybe_ &operator=(const kiln_maybe_ &other) {
        if (!other.__full)
            __clear();
        else if (__full)
            __value = other.__value;
        else
            __make(other.__value);
        return *this;
    }
    kiln_maybe_ &operator=(kiln_maybe_ &&other) {
        if (!other.__full)
            __clear();
        else if (__full)
            __value = std::move(other.__value);
        else
            __make(std::move(other.__value));
        return *this;
    }
    ~kiln_maybe_() {
        __clear();
    }
    template <class... A> void __make(A &&...a) {
        ::new ((void *)__builtin_addressof(__value)) T(std::forward<A>(a)...);
        __full = true;
    }
    void __clear() noexcept {
        if (__full) __value.~T();
        __full = false;
    }
};

template <class> class optional;
template <class> constexpr bool kiln_is_optional_ = false;
template <class T> constexpr bool kiln_is_optional_<optional<T>> = true;

template <class T> class optional : kiln_maybe_<T> {
    using __base = kiln_maybe_<T>;

  public:
    using value_type = T;
    constexpr optional() noexcept {}
    constexpr optional(nullopt_t) noexcept {}
    template <class... A>
    constexpr explicit optional(in_place_t tag, A &&...a) : __base(tag, std::forward<A>(a)...) {}
    template <class U = T, kiln_if_<!kiln_among_<kiln_plain_<U>, optional, in_place_t>::value> = 0,
              kiln_if_<__is_constructible(T, U &&)> = 0>
    constexpr optional(U &&value) : __base(in_place_t(), std::forward<U>(value)) {}
    template <class U,
              kiln_if_<__is_constructible(T, const U &) && !__is_constructible(T, optional<U>)> = 0>
    constexpr optional(const optional<U> &other) {
        if (other) this->__make(*other);
    }

    constexpr bool has_value() const noexcept {
        return this->__full;
    }
    constexpr explicit operator bool() const noexcept {
        return this->__full;
    }
    constexpr T *operator->() noexcept {
        return __builtin_addressof(this->__value);
    }
    constexpr const T *operator->() const noexcept {
        return __builtin_addressof(this->__value);
    }
#define KILN_ACCESS(how) \
    constexpr T how operator*() how noexcept { \
        return static_cast<T how>(this->__value); \
    } \
    constexpr T how value() how { \
        if (!this->__full) __trap(); \
        return static_cast<T how>(this->__value); \
    }
    KILN_ACCESS(&)
    KILN_ACCESS(&&)
    KILN_ACCESS(const &)
#undef KILN_ACCESS
    template <class U> constexpr T value_or(U &&other) const {
        return this->__full ? this->__value : static_cast<T>(std::forward<U>(other));
    }
    constexpr void reset() noexcept {
        this->__clear();
    }
    template <class... A> constexpr T &emplace(A &&...a) {
        reset();
        this->__make(std::forward<A>(a)...);
        return **this;
    }
    constexpr void swap(optional &other) {
        std::swap(*this, other);
    }
};
template <class T> optional(T) -> optional<T>;
template <class T> constexpr optional<decay_t<T>> make_optional(T &&value) {
    return optional<decay_t<T>>(in_place_t(), std::forward<T>(value));
}
template <class T, class... A> constexpr optional<T> make_optional(A &&...a) {
    return optional<T>(in_place_t(), std::forward<A>(a)...);
}

/* Nothing comes before every value. */
#define KILN_COMPARE(op) \
    template <class T, class U> \
    constexpr bool operator op(const optional<T> &a, const optional<U> &b) { \
        return a && b ? bool(*a op * b) : int(bool(a)) op int(bool(b)); \
    } \
    template <class T, class U, kiln_if_<!kiln_is_optional_<U>> = 0> \
    constexpr bool operator op(const optional<T> &a, const U &b) { \
        return a ? bool(*a op b) : 0 op 1; \
    } \
    template <class T, class U, kiln_if_<!kiln_is_optional_<T>> = 0> \
    constexpr bool operator op(const T &a, const optional<U> &b) { \
        return b ? bool(a op * b) : 1 op 0; \
    } \
    template <class T> constexpr bool operator op(const optional<T> &a, nullopt_t) { \
        return int(bool(a)) op 0; \
    } \
    template <class T> constexpr bool operator op(nullopt_t, const optional<T> &b) { \
        return 0 op int(bool(b)); \
    }
KILN_COMPARE(==)
KILN_COMPARE(!=)
KILN_COMPARE(<)
KILN_COMPARE(>)
KILN_COMPARE(<=)
KILN_COMPARE(>=)
#undef KILN_COMPARE
} // namespace std
#endif

// provides: std::char_traits
// needs: std::is_same
// flags: everywhere
namespace std {
template <class C> struct char_traits {
    using char_type = C;
    static constexpr bool eq(C a, C b) noexcept {
        return a == b;
    }
    static constexpr bool lt(C a, C b) noexcept {
        return is_same<C, char>::value ? (unsigned char)a < (unsigned char)b : a < b;
    }
    static constexpr size_t length(const C *text) {
        size_t n = 0;
        while (text[n] != C())
            ++n;
        return n;
    }
    static constexpr int compare(const C *a, const C *b, size_t n) {
        for (size_t i = 0; i < n; ++i)
            if (!eq(a[i], b[i])) return lt(a[i], b[i]) ? -1 : 1;
        return 0;
    }
};
} // namespace std

// provides: std::basic_string_view std::string_view std::wstring_view std::u16string_view
// provides: std::u32string_view
// needs: std::char_traits
#if __cplusplus >= 201703L
namespace std {
template <class C, class Traits = char_traits<C>> class basic_string_view {
    using __view = basic_string_view;
    size_t __length;
    const C *__text;

    template <class Test> constexpr size_t __forward(size_t i, Test test) const {
        for (; i < __length; ++i)
            if (test(i)) return i;
        return npos;
    }
    template <class Test> constexpr size_t __backward(size_t from, Test test) const {
        for (size_t i = from < __length ? from + 1 : __length; i--;)
            if (test(i)) return i;
        return npos;
    }

  public:
    using traits_type = Traits;
    using value_type = C;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using pointer = C *;
    using const_pointer = const C *;
    using reference = C &;
    using const_reference = const C &;
    using iterator = const C *;
    using const_iterator = const C *;
    static constexpr size_t npos = size_t(-1);

    constexpr basic_string_view() noexcept : __length(0), __text(nullptr) {}
    constexpr basic_string_view(const C *text) noexcept
        : __length(Traits::length(text)), __text(text) {}
    constexpr basic_string_view(const C *text, size_t n) noexcept : __length(n), __text(text) {}

    constexpr const C *data() const noexcept {
        return __text;
    }
    constexpr size_t size() const noexcept {
        return __length;
    }
    constexpr size_t length() const noexcept {
        return __length;
    }
    constexpr bool empty() const noexcept {
        return __length == 0;
    }
    constexpr const C *begin() const noexcept {
        return __text;
    }
    constexpr const C *end() const noexcept {
        return __text + __length;
    }
    constexpr const C *cbegin() const noexcept {
        return begin();
    }
    constexpr const C *cend() const noexcept {
        return end();
    }
    constexpr const C &operator[](size_t i) const noexcept {
        return __text[i];
    }
    constexpr const C &at(size_t i) const {
        if (i >= __length) __trap();
        return __text[i];
    }
    constexpr const C &front() const noexcept {
        return __text[0];
    }
    constexpr const C &back() const noexcept {
        return __text[__length - 1];
    }

    constexpr void remove_prefix(size_t n) noexcept {
        __text += n;
        __length -= n;
    }
    constexpr void remove_suffix(size_t n) noexcept {
        __length -= n;
    }
    constexpr __view substr(size_t from = 0, size_t n = npos) const {
        if (from > __length) __trap();
        return {__text + from, n < __length - from ? n : __length - from};
    }
    constexpr int compare(__view v) const noexcept {
        int order =
            Traits::compare(__text, v.__text, __length < v.__length ? __length : v.__length);
        return order ? order : int(__length - v.__length);
    }
    constexpr int compare(size_t from, size_t n, __view v) const {
        return substr(from, n).compare(v);
    }
#if __cplusplus >= 202002L
    constexpr bool starts_with(__view v) const noexcept {
        return substr(0, v.size()) == v;
    }
    constexpr bool starts_with(C c) const noexcept {
        return !empty() && Traits::eq(front(), c);
    }
    constexpr bool ends_with(__view v) const noexcept {
        return size() >= v.size() && substr(size() - v.size()) == v;
    }
    constexpr bool ends_with(C c) const noexcept {
        return !empty() && Traits::eq(back(), c);
    }
#endif

    /* An empty text is found at the very end too. */
    constexpr size_t find(__view v, size_t from = 0) const noexcept {
        if (v.empty()) return from <= __length ? from : npos;
        return __forward(from, [&](size_t i) { return substr(i, v.size()) == v; });
    }
    constexpr size_t rfind(__view v, size_t from = npos) const noexcept {
        if (v.empty()) return from < __length ? from : __length;
        return __backward(from, [&](size_t i) { return substr(i, v.size()) == v; });
    }
    constexpr size_t find(C c, size_t from = 0) const noexcept {
        return find(__view(&c, 1), from);
    }
    constexpr size_t rfind(C c, size_t from = npos) const noexcept {
        return rfind(__view(&c, 1), from);
    }
#define KILN_FIND(name, walk, start, op) \
    constexpr size_t name(__view v, size_t from = start) const noexcept { \
        return walk(from, [&](size_t i) { return v.find(__text[i]) op npos; }); \
    } \
    constexpr size_t name(C c, size_t from = start) const noexcept { \
        return name(__view(&c, 1), from); \
    }
    KILN_FIND(find_first_of, __forward, 0, !=)
    KILN_FIND(find_first_not_of, __forward, 0, ==)
    KILN_FIND(find_last_of, __backward, npos, !=)
    KILN_FIND(find_last_not_of, __backward, npos, ==)
#undef KILN_FIND

#define KILN_COMPARE(op) \
    friend constexpr bool operator op(__view a, __view b) noexcept { \
        return a.compare(b) op 0; \
    }
    KILN_COMPARE(==)
    KILN_COMPARE(!=)
    KILN_COMPARE(<)
    KILN_COMPARE(>)
    KILN_COMPARE(<=)
    KILN_COMPARE(>=)
#undef KILN_COMPARE
};
using string_view = basic_string_view<char>;
using wstring_view = basic_string_view<wchar_t>;
using u16string_view = basic_string_view<char16_t>;
using u32string_view = basic_string_view<char32_t>;
} // namespace std
#endif

// provides: std::literals std::string_view_literals
// needs: std::string_view
#if __cplusplus >= 201703L
namespace std {
inline namespace literals {
inline namespace string_view_literals {
#pragma nv_diagnostic push
#pragma nv_diag_suppress 2506, 20208
constexpr string_view operator""sv(const char *text, size_t n) noexcept {
    return {text, n};
}
#pragma nv_diagnostic pop
} // namespace string_view_literals
} // namespace literals
} // namespace std
#endif
