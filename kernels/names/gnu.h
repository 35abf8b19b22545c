/* What the front end writes in place of the GNU forms that NVRTC lacks. */

// provides: ::kiln_same_
/* Makes one word of any type, so that `(int[2]){1, 2}` can become `kiln_same_<int[2]>{1, 2}`. */
template <class T> using kiln_same_ = T;

// provides: ::kiln_typeof_
/* `typeof(x)` is `kiln_typeof_<decltype(x)>`: it is never a reference. */
template <class T> struct kiln_referred_ { using type = T; };
template <class T> struct kiln_referred_<T &> { using type = T; };
template <class T> struct kiln_referred_<T &&> { using type = T; };
template <class T> using kiln_typeof_ = typename kiln_referred_<T>::type;

// provides: ::kiln_thrown_
/* Stands for a throw-expression. It is not constexpr, so reaching it while compiling is an error.
 */
struct kiln_never_ {
    template <class T> [[noreturn]] operator T() const {
        __trap();
        __builtin_unreachable();
    }
};
[[noreturn]] inline kiln_never_ kiln_thrown_() {
    __trap();
    __builtin_unreachable();
}
