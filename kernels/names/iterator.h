/* <iterator> */

// provides: std::input_iterator_tag std::output_iterator_tag std::forward_iterator_tag
// provides: std::bidirectional_iterator_tag std::random_access_iterator_tag
// flags: everywhere
namespace std {
#ifdef KILN_HAS_CCCL_ITERATOR_TAGS
using ::cuda::std::bidirectional_iterator_tag;
using ::cuda::std::forward_iterator_tag;
using ::cuda::std::input_iterator_tag;
using ::cuda::std::output_iterator_tag;
using ::cuda::std::random_access_iterator_tag;
#else
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};
#endif
} // namespace std

// provides: std::contiguous_iterator_tag
// needs: std::random_access_iterator_tag
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
struct contiguous_iterator_tag : random_access_iterator_tag {};
} // namespace std
#endif

// provides: std::iterator
// flags: everywhere
namespace std {
template <class Category, class T, class Distance = ptrdiff_t, class Pointer = T *,
          class Reference = T &>
struct iterator {
    using iterator_category = Category;
    using value_type = T;
    using difference_type = Distance;
    using pointer = Pointer;
    using reference = Reference;
};
} // namespace std

// provides: std::iterator_traits std::kiln_distance_ std::kiln_value_
// needs: std::kiln_void_ std::random_access_iterator_tag std::remove_const_t
// flags: everywhere
namespace std {
template <class I, class = void> struct kiln_iterator_types_ {};
template <class I>
struct kiln_iterator_types_<
    I, kiln_void_<typename I::iterator_category, typename I::value_type,
                  typename I::difference_type, typename I::pointer, typename I::reference>> {
    using iterator_category = typename I::iterator_category;
    using value_type = typename I::value_type;
    using difference_type = typename I::difference_type;
    using pointer = typename I::pointer;
    using reference = typename I::reference;
};
template <class I> struct iterator_traits : kiln_iterator_types_<I> {};
template <class T> struct iterator_traits<T *> {
    using iterator_category = random_access_iterator_tag;
#if __cplusplus >= 202002L
    using value_type = remove_cv_t<T>;
#else
    using value_type = remove_const_t<T>;
#endif
    using difference_type = ptrdiff_t;
    using pointer = T *;
    using reference = T &;
};
template <class I> using kiln_distance_ = typename iterator_traits<I>::difference_type;
template <class I> using kiln_value_ = typename iterator_traits<I>::value_type;
} // namespace std

// provides: std::iter_value_t std::iter_reference_t std::iter_difference_t
// needs: std::declval std::kiln_distance_ std::kiln_plain_
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class I> using iter_value_t = kiln_value_<kiln_plain_<I>>;
template <class I> using iter_difference_t = kiln_distance_<kiln_plain_<I>>;
template <class I> using iter_reference_t = decltype(*std::declval<I &>());
} // namespace std
#endif

// provides: std::distance
// needs: std::input_iterator_tag std::iterator_traits
// flags: everywhere
namespace std {
template <class I>
constexpr kiln_distance_<I> kiln_steps_(I first, I last, random_access_iterator_tag) {
    return last - first;
}
template <class I> constexpr kiln_distance_<I> kiln_steps_(I first, I last, input_iterator_tag) {
    kiln_distance_<I> n = 0;
    for (; first != last; ++first)
        ++n;
    return n;
}
template <class I> constexpr kiln_distance_<I> distance(I first, I last) {
    return std::kiln_steps_(first, last, typename iterator_traits<I>::iterator_category());
}
} // namespace std

// provides: std::advance std::next std::prev
// needs: std::bidirectional_iterator_tag std::iterator_traits
// flags: everywhere
namespace std {
template <class I>
constexpr void kiln_step_(I &i, kiln_distance_<I> n, random_access_iterator_tag) {
    i += n;
}
template <class I>
constexpr void kiln_step_(I &i, kiln_distance_<I> n, bidirectional_iterator_tag) {
    for (; n > 0; --n)
        ++i;
    for (; n < 0; ++n)
        --i;
}
template <class I> constexpr void kiln_step_(I &i, kiln_distance_<I> n, input_iterator_tag) {
    for (; n > 0; --n)
        ++i;
}
template <class I, class N> constexpr void advance(I &i, N n) {
    std::kiln_step_(i, n, typename iterator_traits<I>::iterator_category());
}
template <class I> constexpr I next(I i, kiln_distance_<I> n = 1) {
    std::advance(i, n);
    return i;
}
template <class I> constexpr I prev(I i, kiln_distance_<I> n = 1) {
    std::advance(i, -n);
    return i;
}
} // namespace std

// provides: std::begin std::end
// flags: everywhere
namespace std {
template <class C> constexpr auto begin(C &c) -> decltype(c.begin()) {
    return c.begin();
}
template <class C> constexpr auto begin(const C &c) -> decltype(c.begin()) {
    return c.begin();
}
template <class T, size_t N> constexpr T *begin(T (&a)[N]) noexcept {
    return a;
}
template <class C> constexpr auto end(C &c) -> decltype(c.end()) {
    return c.end();
}
template <class C> constexpr auto end(const C &c) -> decltype(c.end()) {
    return c.end();
}
template <class T, size_t N> constexpr T *end(T (&a)[N]) noexcept {
    return a + N;
}
} // namespace std

// provides: std::cbegin std::cend
// needs: std::begin
// with: __cpp_lib_nonmember_container_access
namespace std {
template <class C> constexpr auto cbegin(const C &c) -> decltype(std::begin(c)) {
    return std::begin(c);
}
template <class C> constexpr auto cend(const C &c) -> decltype(std::end(c)) {
    return std::end(c);
}
} // namespace std

// provides: std::rbegin std::rend
// needs: std::reverse_iterator
// with: __cpp_lib_nonmember_container_access
namespace std {
template <class C> constexpr auto rbegin(C &&c) -> decltype(c.rbegin()) {
    return c.rbegin();
}
template <class T, size_t N> constexpr auto rbegin(T (&a)[N]) noexcept {
    return std::reverse_iterator<T *>(a + N);
}
template <class C> constexpr auto rend(C &&c) -> decltype(c.rend()) {
    return c.rend();
}
template <class T, size_t N> constexpr auto rend(T (&a)[N]) noexcept {
    return std::reverse_iterator<T *>(a);
}
} // namespace std

// provides: std::size
// with: __cpp_lib_nonmember_container_access
#if __cplusplus >= 201703L
namespace std {
template <class C> constexpr auto size(const C &c) -> decltype(c.size()) {
    return c.size();
}
template <class T, size_t N> constexpr size_t size(const T (&)[N]) noexcept {
    return N;
}
} // namespace std
#endif

// provides: std::ssize
// with: __cpp_lib_nonmember_container_access
#if __cplusplus >= 202002L
namespace std {
template <class C> constexpr auto ssize(const C &c) -> decltype(ptrdiff_t(c.size())) {
    return c.size();
}
template <class T, ptrdiff_t N> constexpr ptrdiff_t ssize(const T (&)[N]) noexcept {
    return N;
}
} // namespace std
#endif

// provides: std::empty
// with: __cpp_lib_nonmember_container_access
#if __cplusplus >= 201703L
namespace std {
template <class C> constexpr auto empty(const C &c) -> decltype(c.empty()) {
    return c.empty();
}
template <class T, size_t N> constexpr bool empty(const T (&)[N]) noexcept {
    return false;
}
template <class T> constexpr bool empty(initializer_list<T> list) noexcept {
    return list.size() == 0;
}
} // namespace std
#endif

// provides: std::data
// with: __cpp_lib_nonmember_container_access
#if __cplusplus >= 201703L
namespace std {
template <class C> constexpr auto data(C &c) -> decltype(c.data()) {
    return c.data();
}
template <class C> constexpr auto data(const C &c) -> decltype(c.data()) {
    return c.data();
}
template <class T, size_t N> constexpr T *data(T (&a)[N]) noexcept {
    return a;
}
template <class T> constexpr const T *data(initializer_list<T> list) noexcept {
    return list.begin();
}
} // namespace std
#endif

// provides: std::reverse_iterator std::make_reverse_iterator
// needs: std::iterator_traits
// flags: everywhere
namespace std {
template <class I> class reverse_iterator {
  protected:
    I current;

  public:
    using iterator_type = I;
    using iterator_category = typename iterator_traits<I>::iterator_category;
    using value_type = kiln_value_<I>;
    using difference_type = kiln_distance_<I>;
    using pointer = typename iterator_traits<I>::pointer;
    using reference = typename iterator_traits<I>::reference;

    constexpr reverse_iterator() : current() {}
    constexpr explicit reverse_iterator(I i) : current(i) {}
    template <class J>
    constexpr reverse_iterator(const reverse_iterator<J> &other) : current(other.base()) {}
    constexpr I base() const {
        return current;
    }
    constexpr reference operator*() const {
        I before = current;
        return *--before;
    }
    constexpr pointer operator->() const {
        return __builtin_addressof(**this);
    }
    constexpr reference operator[](difference_type n) const {
        return *(*this + n);
    }
    constexpr reverse_iterator &operator++() {
        --current;
        return *this;
    }
    constexpr reverse_iterator &operator--() {
        ++current;
        return *this;
    }
    constexpr reverse_iterator operator++(int) {
        return reverse_iterator(current--);
    }
    constexpr reverse_iterator operator--(int) {
        return reverse_iterator(current++);
    }
    constexpr reverse_iterator &operator+=(difference_type n) {
        current -= n;
        return *this;
    }
    constexpr reverse_iterator &operator-=(difference_type n) {
        current += n;
        return *this;
    }
    constexpr reverse_iterator operator+(difference_type n) const {
        return reverse_iterator(current - n);
    }
    constexpr reverse_iterator operator-(difference_type n) const {
        return reverse_iterator(current + n);
    }
};
template <class I> constexpr reverse_iterator<I> make_reverse_iterator(I i) {
    return reverse_iterator<I>(i);
}
#define KILN_REVERSED(op) \
    template <class I, class J> \
    constexpr auto operator op(const reverse_iterator<I> &a, const reverse_iterator<J> &b) { \
        return b.base() op a.base(); \
    }
KILN_REVERSED(-)
KILN_REVERSED(==)
KILN_REVERSED(!=)
KILN_REVERSED(<)
KILN_REVERSED(>)
KILN_REVERSED(<=)
KILN_REVERSED(>=)
#undef KILN_REVERSED
} // namespace std
