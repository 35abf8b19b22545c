/* <algorithm> and <numeric>: the parts that are constexpr, and so open to device code. */

// provides: std::kiln_less_ std::kiln_equal_
namespace std {
struct kiln_less_ {
    template <class T, class U> constexpr bool operator()(T &&a, U &&b) const {
        return a < b;
    }
};
struct kiln_equal_ {
    template <class T, class U> constexpr bool operator()(T &&a, U &&b) const {
        return a == b;
    }
};
} // namespace std

// provides: std::min
// needs: std::kiln_least_ std::kiln_less_
// flags: everywhere
namespace std {
template <class T> constexpr const T &min(const T &a, const T &b) {
    if (b < a) return b;
    return a;
}
template <class T, class Less> constexpr const T &min(const T &a, const T &b, Less before) {
    if (before(b, a)) return b;
    return a;
}
template <class T> constexpr T min(initializer_list<T> list) {
    return *std::kiln_least_(list.begin(), list.end(), kiln_less_());
}
template <class T, class Less> constexpr T min(initializer_list<T> list, Less before) {
    return *std::kiln_least_(list.begin(), list.end(), before);
}
} // namespace std

// provides: std::max
// needs: std::kiln_greatest_ std::kiln_less_
// flags: everywhere
namespace std {
template <class T> constexpr const T &max(const T &a, const T &b) {
    if (a < b) return b;
    return a;
}
template <class T, class Less> constexpr const T &max(const T &a, const T &b, Less before) {
    if (before(a, b)) return b;
    return a;
}
template <class T> constexpr T max(initializer_list<T> list) {
    return *std::kiln_greatest_(list.begin(), list.end(), kiln_less_());
}
template <class T, class Less> constexpr T max(initializer_list<T> list, Less before) {
    return *std::kiln_greatest_(list.begin(), list.end(), before);
}
} // namespace std

// provides: std::kiln_least_ std::kiln_greatest_
namespace std {
template <class I, class Less> constexpr I kiln_least_(I i, I last, Less before) {
    if (i == last) return i;
    I best = i;
    while (++i != last)
        if (before(*i, *best)) best = i;
    return best;
}
template <class I, class Less> constexpr I kiln_greatest_(I i, I last, Less before) {
    if (i == last) return i;
    I best = i;
    while (++i != last)
        if (before(*best, *i)) best = i;
    return best;
}
} // namespace std

// provides: std::min_element
// needs: std::kiln_least_ std::kiln_less_
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Less = kiln_less_>
constexpr I min_element(I first, I last, Less before = {}) {
    return std::kiln_least_(first, last, before);
}
} // namespace std

// provides: std::max_element
// needs: std::kiln_greatest_ std::kiln_less_
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Less = kiln_less_>
constexpr I max_element(I first, I last, Less before = {}) {
    return std::kiln_greatest_(first, last, before);
}
} // namespace std

// provides: std::minmax std::minmax_element
// needs: std::kiln_less_ std::pair
// with: _GLIBCXX_ALGORITHM
namespace std {
/* The first of the least, and the last of the greatest. */
template <class I, class Less = kiln_less_>
constexpr pair<I, I> minmax_element(I i, I last, Less before = {}) {
    I low = i, high = i;
    for (; i != last; ++i) {
        if (before(*i, *low)) low = i;
        if (!before(*i, *high)) high = i;
    }
    return {low, high};
}
template <class T> constexpr pair<const T &, const T &> minmax(const T &a, const T &b) {
    if (b < a) return {b, a};
    return {a, b};
}
template <class T, class Less>
constexpr pair<const T &, const T &> minmax(const T &a, const T &b, Less before) {
    if (before(b, a)) return {b, a};
    return {a, b};
}
template <class T, class Less = kiln_less_>
constexpr pair<T, T> minmax(initializer_list<T> list, Less before = {}) {
    auto ends = std::minmax_element(list.begin(), list.end(), before);
    return {*ends.first, *ends.second};
}
} // namespace std

// provides: std::clamp
// needs: std::max std::min
// with: __cpp_lib_clamp
#if __cplusplus >= 201703L
namespace std {
template <class T> constexpr const T &clamp(const T &x, const T &low, const T &high) {
    return std::min(std::max(x, low), high);
}
template <class T, class Less>
constexpr const T &clamp(const T &x, const T &low, const T &high, Less before) {
    return std::min(std::max(x, low, before), high, before);
}
} // namespace std
#endif

// provides: std::find std::find_if std::find_if_not
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class T> constexpr I find(I i, I last, const T &value) {
    while (i != last && !(*i == value))
        ++i;
    return i;
}
template <class I, class Test> constexpr I find_if(I i, I last, Test test) {
    while (i != last && !test(*i))
        ++i;
    return i;
}
template <class I, class Test> constexpr I find_if_not(I i, I last, Test test) {
    while (i != last && test(*i))
        ++i;
    return i;
}
} // namespace std

// provides: std::all_of std::any_of std::none_of
// needs: std::find_if
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Test> constexpr bool all_of(I first, I last, Test test) {
    return std::find_if_not(first, last, test) == last;
}
template <class I, class Test> constexpr bool none_of(I first, I last, Test test) {
    return std::find_if(first, last, test) == last;
}
template <class I, class Test> constexpr bool any_of(I first, I last, Test test) {
    return !std::none_of(first, last, test);
}
} // namespace std

// provides: std::count std::count_if
// needs: std::kiln_distance_
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class T> constexpr kiln_distance_<I> count(I i, I last, const T &value) {
    kiln_distance_<I> n = 0;
    for (; i != last; ++i)
        if (*i == value) ++n;
    return n;
}
template <class I, class Test> constexpr kiln_distance_<I> count_if(I i, I last, Test test) {
    kiln_distance_<I> n = 0;
    for (; i != last; ++i)
        if (test(*i)) ++n;
    return n;
}
} // namespace std

// provides: std::for_each
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class F> constexpr F for_each(I i, I last, F f) {
    for (; i != last; ++i)
        f(*i);
    return f;
}
} // namespace std

// provides: std::equal
// needs: std::kiln_equal_
// flags: everywhere
namespace std {
template <class I, class J, class Same = kiln_equal_>
constexpr bool equal(I i, I last, J j, Same same = {}) {
    for (; i != last; ++i, (void)++j)
        if (!same(*i, *j)) return false;
    return true;
}
template <class I, class J, class Same>
constexpr bool equal(I i, I last, J j, J j_last, Same same) {
    for (; i != last && j != j_last; ++i, (void)++j)
        if (!same(*i, *j)) return false;
    return i == last && j == j_last;
}
template <class I, class J> constexpr bool equal(I i, I last, J j, J j_last) {
    return std::equal(i, last, j, j_last, kiln_equal_());
}
} // namespace std

// provides: std::mismatch
// needs: std::pair
// flags: everywhere
namespace std {
template <class I, class J> constexpr pair<I, J> mismatch(I i, I last, J j) {
    while (i != last && *i == *j)
        ++i, (void)++j;
    return {i, j};
}
} // namespace std

// provides: std::lexicographical_compare
// needs: std::kiln_less_
// flags: everywhere
namespace std {
template <class I, class J, class Less = kiln_less_>
constexpr bool lexicographical_compare(I i, I last, J j, J j_last, Less before = {}) {
    for (; i != last && j != j_last; ++i, (void)++j) {
        if (before(*i, *j)) return true;
        if (before(*j, *i)) return false;
    }
    return j != j_last;
}
} // namespace std

// provides: std::copy std::copy_backward
// flags: everywhere
namespace std {
template <class I, class O> constexpr O copy(I i, I last, O out) {
    for (; i != last; ++i, (void)++out)
        *out = *i;
    return out;
}
template <class I, class O> constexpr O copy_backward(I first, I i, O out) {
    while (i != first)
        *--out = *--i;
    return out;
}
} // namespace std

// provides: std::copy_n std::copy_if
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class N, class O> constexpr O copy_n(I i, N n, O out) {
    for (; n > 0; --n, (void)++i, (void)++out)
        *out = *i;
    return out;
}
template <class I, class O, class Test> constexpr O copy_if(I i, I last, O out, Test test) {
    for (; i != last; ++i)
        if (test(*i)) *out++ = *i;
    return out;
}
} // namespace std

// provides: std::move std::move_backward
// flags: everywhere
namespace std {
template <class I, class O> constexpr O move(I i, I last, O out) {
    for (; i != last; ++i, (void)++out)
        *out = std::move(*i);
    return out;
}
template <class I, class O> constexpr O move_backward(I first, I i, O out) {
    while (i != first)
        *--out = std::move(*--i);
    return out;
}
} // namespace std

// provides: std::fill std::fill_n
// flags: everywhere
namespace std {
template <class O, class T> constexpr void fill(O out, O last, const T &value) {
    for (; out != last; ++out)
        *out = value;
}
template <class O, class N, class T> constexpr O fill_n(O out, N n, const T &value) {
    for (; n > 0; --n, (void)++out)
        *out = value;
    return out;
}
} // namespace std

// provides: std::generate std::generate_n
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class O, class F> constexpr void generate(O out, O last, F f) {
    for (; out != last; ++out)
        *out = f();
}
template <class O, class N, class F> constexpr O generate_n(O out, N n, F f) {
    for (; n > 0; --n, (void)++out)
        *out = f();
    return out;
}
} // namespace std

// provides: std::transform
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class O, class F> constexpr O transform(I i, I last, O out, F f) {
    for (; i != last; ++i, (void)++out)
        *out = f(*i);
    return out;
}
template <class I, class J, class O, class F> constexpr O transform(I i, I last, J j, O out, F f) {
    for (; i != last; ++i, (void)++j, (void)++out)
        *out = f(*i, *j);
    return out;
}
} // namespace std

// provides: std::replace std::replace_if
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class T> constexpr void replace(I i, I last, const T &old, const T &value) {
    for (; i != last; ++i)
        if (*i == old) *i = value;
}
template <class I, class Test, class T>
constexpr void replace_if(I i, I last, Test test, const T &value) {
    for (; i != last; ++i)
        if (test(*i)) *i = value;
}
} // namespace std

// provides: std::remove std::remove_if
// needs: std::find
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Test> constexpr I remove_if(I i, I last, Test test) {
    I out = i = std::find_if(i, last, test);
    if (i == last) return out;
    while (++i != last)
        if (!test(*i)) *out++ = std::move(*i);
    return out;
}
template <class I, class T> constexpr I remove(I i, I last, const T &value) {
    I out = i = std::find(i, last, value);
    if (i == last) return out;
    while (++i != last)
        if (!(*i == value)) *out++ = std::move(*i);
    return out;
}
} // namespace std

// provides: std::unique
// needs: std::kiln_equal_
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Same = kiln_equal_> constexpr I unique(I i, I last, Same same = {}) {
    if (i == last) return i;
    I kept = i;
    while (++i != last)
        if (!same(*kept, *i) && ++kept != i) *kept = std::move(*i);
    return ++kept;
}
} // namespace std

// provides: std::iter_swap std::swap_ranges
// needs: std::swap
// flags: everywhere
namespace std {
template <class I, class J> constexpr void iter_swap(I i, J j) {
    swap(*i, *j);
}
template <class I, class J> constexpr J swap_ranges(I i, I last, J j) {
    for (; i != last; ++i, (void)++j)
        swap(*i, *j);
    return j;
}
} // namespace std

// provides: std::reverse
// needs: std::iter_swap
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I> constexpr void reverse(I first, I last) {
    for (; first != last && first != --last; ++first)
        std::iter_swap(first, last);
}
} // namespace std

// provides: std::rotate
// needs: std::distance std::next std::reverse
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I> constexpr I rotate(I first, I middle, I last) {
    std::reverse(first, middle);
    std::reverse(middle, last);
    std::reverse(first, last);
    return std::next(first, std::distance(middle, last));
}
} // namespace std

// provides: std::lower_bound
// needs: std::distance std::kiln_less_ std::next
// flags: everywhere
namespace std {
template <class I, class T, class Less = kiln_less_>
constexpr I lower_bound(I first, I last, const T &value, Less before = {}) {
    for (auto n = std::distance(first, last); n > 0;) {
        auto half = n >> 1;
        I middle = std::next(first, half);
        if (before(*middle, value)) {
            first = ++middle;
            n -= half + 1;
        } else {
            n = half;
        }
    }
    return first;
}
} // namespace std

// provides: std::upper_bound
// needs: std::distance std::kiln_less_ std::next
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class T, class Less = kiln_less_>
constexpr I upper_bound(I first, I last, const T &value, Less before = {}) {
    for (auto n = std::distance(first, last); n > 0;) {
        auto half = n >> 1;
        I middle = std::next(first, half);
        if (before(value, *middle)) {
            n = half;
        } else {
            first = ++middle;
            n -= half + 1;
        }
    }
    return first;
}
} // namespace std

// provides: std::binary_search std::equal_range
// needs: std::kiln_less_ std::lower_bound std::pair std::upper_bound
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class T, class Less = kiln_less_>
constexpr bool binary_search(I first, I last, const T &value, Less before = {}) {
    I found = std::lower_bound(first, last, value, before);
    return found != last && !before(value, *found);
}
template <class I, class T, class Less = kiln_less_>
constexpr pair<I, I> equal_range(I first, I last, const T &value, Less before = {}) {
    return {std::lower_bound(first, last, value, before),
            std::upper_bound(first, last, value, before)};
}
} // namespace std

// provides: std::is_sorted
// needs: std::kiln_less_
// with: _GLIBCXX_ALGORITHM
namespace std {
template <class I, class Less = kiln_less_>
constexpr bool is_sorted(I i, I last, Less before = {}) {
    if (i == last) return true;
    for (I earlier = i; ++i != last; earlier = i)
        if (before(*i, *earlier)) return false;
    return true;
}
} // namespace std

// provides: std::sort
// needs: std::kiln_distance_ std::kiln_less_
// with: _GLIBCXX_ALGORITHM
namespace std {
/* Shell's sort, which needs no stack. Up to 16 elements it is one pass of insertion, and leaves
 * equal elements in their order as libstdc++ does. */
template <class I, class Less = kiln_less_> constexpr void sort(I first, I last, Less before = {}) {
    kiln_distance_<I> n = last - first, gap = 1;
    while (n > 16 && gap < n / 3)
        gap = 3 * gap + 1;

    for (; gap > 0; gap /= 3)
        for (auto i = gap; i < n; ++i) {
            kiln_value_<I> held = std::move(first[i]);
            auto j = i;
            for (; j >= gap && before(held, first[j - gap]); j -= gap)
                first[j] = std::move(first[j - gap]);
            first[j] = std::move(held);
        }
}
} // namespace std

// provides: std::iota
// with: _GLIBCXX_NUMERIC
namespace std {
template <class O, class T> constexpr void iota(O out, O last, T value) {
    for (; out != last; ++out, (void)++value)
        *out = value;
}
} // namespace std

// provides: std::accumulate
// with: _GLIBCXX_NUMERIC
namespace std {
template <class I, class T> constexpr T accumulate(I i, I last, T sum) {
    for (; i != last; ++i)
        sum = std::move(sum) + *i;
    return sum;
}
template <class I, class T, class F> constexpr T accumulate(I i, I last, T sum, F add) {
    for (; i != last; ++i)
        sum = add(std::move(sum), *i);
    return sum;
}
} // namespace std

// provides: std::inner_product
// with: _GLIBCXX_NUMERIC
namespace std {
template <class I, class J, class T> constexpr T inner_product(I i, I last, J j, T sum) {
    for (; i != last; ++i, (void)++j)
        sum = std::move(sum) + *i * *j;
    return sum;
}
template <class I, class J, class T, class F, class G>
constexpr T inner_product(I i, I last, J j, T sum, F add, G times) {
    for (; i != last; ++i, (void)++j)
        sum = add(std::move(sum), times(*i, *j));
    return sum;
}
} // namespace std

// provides: std::partial_sum
// needs: std::kiln_value_ std::plus
// with: _GLIBCXX_NUMERIC
namespace std {
template <class I, class O, class F> constexpr O partial_sum(I i, I last, O out, F add) {
    if (i == last) return out;
    kiln_value_<I> sum = *i;
    *out = sum;
    while (++i != last)
        *++out = sum = add(std::move(sum), *i);
    return ++out;
}
template <class I, class O> constexpr O partial_sum(I first, I last, O out) {
    return std::partial_sum(first, last, out, std::plus<>());
}
} // namespace std

// provides: std::gcd std::lcm
// needs: std::common_type_t std::make_unsigned_t
// with: _GLIBCXX_NUMERIC
#if __cplusplus >= 201703L
namespace std {
template <class U, class T> constexpr U kiln_magnitude_(T x) {
    return x > 0 ? U(x) : U(U(0) - U(x));
}
template <class T, class U> constexpr common_type_t<T, U> gcd(T m, U n) noexcept {
    using Unsigned = make_unsigned_t<common_type_t<T, U>>;
    Unsigned a = std::kiln_magnitude_<Unsigned>(m), b = std::kiln_magnitude_<Unsigned>(n);
    while (b) {
        Unsigned rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
template <class T, class U> constexpr common_type_t<T, U> lcm(T m, U n) noexcept {
    using R = common_type_t<T, U>;
    return m && n ? std::kiln_magnitude_<R>(m) / std::gcd(m, n) * std::kiln_magnitude_<R>(n) : 0;
}
} // namespace std
#endif

// provides: std::midpoint
// needs: std::is_arithmetic_v std::make_unsigned_t std::numeric_limits
// with: _GLIBCXX_NUMERIC
#if __cplusplus >= 202002L
namespace std {
template <class T>
requires is_arithmetic_v<T>
constexpr T midpoint(T a, T b) noexcept {
    if constexpr (is_integral_v<T>) {
        using U = make_unsigned_t<T>;
        return a > b ? T(a - T(U(U(a) - U(b)) / 2)) : T(a + T(U(U(b) - U(a)) / 2));
    } else {
        constexpr T safe = numeric_limits<T>::max() / 2;
        return -safe <= a && a <= safe && -safe <= b && b <= safe ? (a + b) / 2 : a / 2 + b / 2;
    }
}
template <class T> constexpr T *midpoint(T *a, T *b) noexcept {
    return a + (b - a) / 2;
}
} // namespace std
#endif
