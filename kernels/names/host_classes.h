/* Classes that only host code can use. A file may still name one in a signature, a member or a
 * specialisation, so each has the size, alignment and triviality that libstdc++ gives it on a
 * 64-bit host, and nothing else. With KILN_UNKNOWN_LAYOUTS they are only declared. */

// provides: std::kiln_owner_ std::kiln_sole_owner_ std::kiln_pinned_ std::kiln_plain_bytes_
namespace std {
/* Bases that give a class its size, and let it be copied, only moved, neither, or copied as bytes.
 */
template <size_t Size> class kiln_owner_ {
    size_t __words[Size / 8];

  public:
    kiln_owner_();
    kiln_owner_(const kiln_owner_ &);
    kiln_owner_(kiln_owner_ &&) noexcept;
    kiln_owner_ &operator=(const kiln_owner_ &);
    kiln_owner_ &operator=(kiln_owner_ &&) noexcept;
    ~kiln_owner_();
};
template <size_t Size> class kiln_sole_owner_ {
    size_t __words[Size / 8];

  public:
    kiln_sole_owner_() noexcept;
    kiln_sole_owner_(kiln_sole_owner_ &&) noexcept;
    kiln_sole_owner_ &operator=(kiln_sole_owner_ &&) noexcept;
    ~kiln_sole_owner_();
};
template <size_t Size, size_t Align = 8> class kiln_pinned_ {
    alignas(Align) char __bytes[Size];

  public:
    kiln_pinned_() noexcept;
    kiln_pinned_(const kiln_pinned_ &) = delete;
    kiln_pinned_ &operator=(const kiln_pinned_ &) = delete;
};
template <size_t Size, size_t Align = 8> class kiln_plain_bytes_ {
    alignas(Align) char __bytes[Size];

  public:
    kiln_plain_bytes_();
};
} // namespace std

// provides: std::kiln_if_stateless_
// needs: std::kiln_all_
namespace std {
/* An allocator, comparison or hash with state would change the size, so the class is then an error.
 */
template <class Base, class... Policy> struct kiln_stateless_ {
    static_assert(kiln_all_<(__is_empty(Policy) && !__is_final(Policy))...>::value,
                  "Kiln does not know the layout of a container whose policies have state");
    using type = Base;
};
template <class Base, class... Policy>
using kiln_if_stateless_ = typename kiln_stateless_<Base, Policy...>::type;
} // namespace std

// provides: std::allocator
// flags: opaque
namespace std {
template <class T> class allocator;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class allocator {
  public:
    allocator() noexcept;
    allocator(const allocator &) noexcept;
    ~allocator();
};
#endif
} // namespace std

// provides: std::vector
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
template <class T, class A = allocator<T>> class vector;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class A> class vector : kiln_if_stateless_<kiln_owner_<24>, A> {
  public:
    using value_type = T;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
};
template <class A> class vector<bool, A> : kiln_if_stateless_<kiln_owner_<40>, A> {};
#endif
} // namespace std

// provides: std::basic_string std::string std::wstring std::u16string std::u32string
// needs: std::allocator std::char_traits std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
inline namespace __cxx11 {
template <class C, class Traits = char_traits<C>, class A = allocator<C>> class basic_string;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits, class A>
class basic_string : kiln_if_stateless_<kiln_owner_<32>, A> {
  public:
    using value_type = C;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    static constexpr size_t npos = ~size_t();
};
#endif
} // namespace __cxx11
using string = basic_string<char>;
using wstring = basic_string<wchar_t>;
using u16string = basic_string<char16_t>;
using u32string = basic_string<char32_t>;
} // namespace std

// provides: std::list
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
inline namespace __cxx11 {
template <class T, class A = allocator<T>> class list;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class A> class list : kiln_if_stateless_<kiln_owner_<24>, A> {};
#endif
} // namespace __cxx11
} // namespace std

// provides: std::forward_list
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
template <class T, class A = allocator<T>> class forward_list;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class A> class forward_list : kiln_if_stateless_<kiln_owner_<8>, A> {};
#endif
} // namespace std

// provides: std::deque
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
template <class T, class A = allocator<T>> class deque;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class A> class deque : kiln_if_stateless_<kiln_owner_<80>, A> {};
#endif
} // namespace std

// provides: std::map
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_ std::less std::pair
// flags: opaque
namespace std {
template <class K, class T, class Less = less<K>, class A = allocator<pair<const K, T>>> class map;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class T, class Less, class A>
class map : kiln_if_stateless_<kiln_owner_<48>, Less, A> {};
#endif
} // namespace std

// provides: std::multimap
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_ std::less std::pair
// flags: opaque
namespace std {
template <class K, class T, class Less = less<K>, class A = allocator<pair<const K, T>>>
class multimap;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class T, class Less, class A>
class multimap : kiln_if_stateless_<kiln_owner_<48>, Less, A> {};
#endif
} // namespace std

// provides: std::set
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_ std::less
// flags: opaque
namespace std {
template <class K, class Less = less<K>, class A = allocator<K>> class set;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class Less, class A> class set : kiln_if_stateless_<kiln_owner_<48>, Less, A> {};
#endif
} // namespace std

// provides: std::multiset
// needs: std::allocator std::kiln_if_stateless_ std::kiln_owner_ std::less
// flags: opaque
namespace std {
template <class K, class Less = less<K>, class A = allocator<K>> class multiset;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class Less, class A>
class multiset : kiln_if_stateless_<kiln_owner_<48>, Less, A> {};
#endif
} // namespace std

// provides: std::unordered_map
// needs: std::allocator std::equal_to std::hash std::kiln_if_stateless_ std::kiln_owner_ std::pair
// flags: opaque
namespace std {
template <class K, class T, class Hash = hash<K>, class Same = equal_to<K>,
          class A = allocator<pair<const K, T>>>
class unordered_map;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class T, class Hash, class Same, class A>
class unordered_map : kiln_if_stateless_<kiln_owner_<56>, Hash, Same, A> {};
#endif
} // namespace std

// provides: std::unordered_multimap
// needs: std::allocator std::equal_to std::hash std::kiln_if_stateless_ std::kiln_owner_ std::pair
// flags: opaque
namespace std {
template <class K, class T, class Hash = hash<K>, class Same = equal_to<K>,
          class A = allocator<pair<const K, T>>>
class unordered_multimap;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class T, class Hash, class Same, class A>
class unordered_multimap : kiln_if_stateless_<kiln_owner_<56>, Hash, Same, A> {};
#endif
} // namespace std

// provides: std::unordered_set
// needs: std::allocator std::equal_to std::hash std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
template <class K, class Hash = hash<K>, class Same = equal_to<K>, class A = allocator<K>>
class unordered_set;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class Hash, class Same, class A>
class unordered_set : kiln_if_stateless_<kiln_owner_<56>, Hash, Same, A> {};
#endif
} // namespace std

// provides: std::unordered_multiset
// needs: std::allocator std::equal_to std::hash std::kiln_if_stateless_ std::kiln_owner_
// flags: opaque
namespace std {
template <class K, class Hash = hash<K>, class Same = equal_to<K>, class A = allocator<K>>
class unordered_multiset;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class K, class Hash, class Same, class A>
class unordered_multiset : kiln_if_stateless_<kiln_owner_<56>, Hash, Same, A> {};
#endif
} // namespace std

// provides: std::queue
// needs: std::deque
// flags: opaque
namespace std {
template <class T, class C = deque<T>> class queue;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class C> class queue { C __items; };
#endif
} // namespace std

// provides: std::stack
// needs: std::deque
// flags: opaque
namespace std {
template <class T, class C = deque<T>> class stack;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class C> class stack { C __items; };
#endif
} // namespace std

// provides: std::priority_queue
// needs: std::less std::vector
// flags: opaque
namespace std {
template <class T, class C = vector<T>, class Less = less<T>> class priority_queue;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class C, class Less> class priority_queue {
    C __items;
    Less __order;
};
#endif
} // namespace std

// provides: std::valarray
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class T> class valarray;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class valarray : kiln_owner_<16> {};
#endif
} // namespace std

// provides: std::bitset
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <size_t N> class bitset;
#ifndef KILN_UNKNOWN_LAYOUTS
template <size_t N> class bitset : kiln_plain_bytes_<N ? (N + 63) / 64 * 8 : 1, N ? 8 : 1> {};
#endif
} // namespace std

// provides: std::any
// needs: std::kiln_owner_
// flags: opaque
#if __cplusplus >= 201703L
namespace std {
class any;
#ifndef KILN_UNKNOWN_LAYOUTS
class any : kiln_owner_<16> {};
#endif
} // namespace std
#endif

// provides: std::shared_ptr
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class T> class shared_ptr;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class shared_ptr : kiln_owner_<16> {};
#endif
} // namespace std

// provides: std::weak_ptr
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class T> class weak_ptr;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class weak_ptr : kiln_owner_<16> {};
#endif
} // namespace std

// provides: std::enable_shared_from_this
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class T> class enable_shared_from_this;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class enable_shared_from_this : kiln_owner_<16> {};
#endif
} // namespace std

// provides: std::default_delete
// flags: opaque
namespace std {
template <class> struct default_delete {};
} // namespace std

// provides: std::unique_ptr
// needs: std::default_delete std::kiln_void_ std::remove_reference_t
// flags: opaque
namespace std {
template <class T, class D = default_delete<T>> class unique_ptr;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, class D, class = void> struct kiln_handle_ { using type = void *; };
template <class T, class D> struct kiln_handle_<T, D, kiln_void_<typename D::pointer>> {
    using type = typename D::pointer;
};

/* A deleter with state comes before the pointer. */
template <class P, class D, bool = __is_empty(D) && !__is_final(D)> struct kiln_owned_ : private D {
    P __pointer;
};
template <class P, class D> struct kiln_owned_<P, D, false> {
    D __deleter;
    P __pointer;
};
template <class T, class D> class unique_ptr {
    kiln_owned_<typename kiln_handle_<T, remove_reference_t<D>>::type, D> __owned;

  public:
    unique_ptr() noexcept;
    unique_ptr(unique_ptr &&) noexcept;
    unique_ptr &operator=(unique_ptr &&) noexcept;
    ~unique_ptr();
};
#endif
} // namespace std

// provides: std::function
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class Signature> class function;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class Signature> class function : kiln_owner_<32> {};
#endif
} // namespace std

// provides: std::mutex
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class mutex;
#ifndef KILN_UNKNOWN_LAYOUTS
class mutex : kiln_pinned_<40> {};
#endif
} // namespace std

// provides: std::recursive_mutex
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class recursive_mutex;
#ifndef KILN_UNKNOWN_LAYOUTS
class recursive_mutex : kiln_pinned_<40> {};
#endif
} // namespace std

// provides: std::timed_mutex
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class timed_mutex;
#ifndef KILN_UNKNOWN_LAYOUTS
class timed_mutex : kiln_pinned_<40> {};
#endif
} // namespace std

// provides: std::shared_mutex
// needs: std::kiln_pinned_
// flags: opaque
#if __cplusplus >= 201703L
namespace std {
class shared_mutex;
#ifndef KILN_UNKNOWN_LAYOUTS
class shared_mutex : kiln_pinned_<56> {};
#endif
} // namespace std
#endif

// provides: std::once_flag
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class once_flag;
#ifndef KILN_UNKNOWN_LAYOUTS
class once_flag : kiln_pinned_<4, 4> {};
#endif
} // namespace std

// provides: std::condition_variable
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class condition_variable;
#ifndef KILN_UNKNOWN_LAYOUTS
class condition_variable : kiln_pinned_<48> {
  public:
    ~condition_variable();
};
#endif
} // namespace std

// provides: std::lock_guard
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
template <class M> class lock_guard;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class M> class lock_guard : kiln_pinned_<8> {
  public:
    ~lock_guard();
};
#endif
} // namespace std

// provides: std::unique_lock
// needs: std::kiln_sole_owner_
// flags: opaque
namespace std {
template <class M> class unique_lock;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class M> class unique_lock : kiln_sole_owner_<8> { bool __owns; };
#endif
} // namespace std

// provides: std::thread
// needs: std::kiln_sole_owner_
// flags: opaque
namespace std {
class thread;
#ifndef KILN_UNKNOWN_LAYOUTS
class thread : kiln_sole_owner_<8> {};
#endif
} // namespace std

// provides: std::future
// needs: std::kiln_sole_owner_
// flags: opaque
namespace std {
template <class T> class future;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class future : kiln_sole_owner_<16> {};
#endif
} // namespace std

// provides: std::shared_future
// needs: std::kiln_owner_
// flags: opaque
namespace std {
template <class T> class shared_future;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class shared_future : kiln_owner_<16> {};
#endif
} // namespace std

// provides: std::promise
// needs: std::kiln_sole_owner_
// flags: opaque
namespace std {
template <class T> class promise;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class promise : kiln_sole_owner_<24> {};
#endif
} // namespace std

// provides: std::atomic std::atomic_bool std::atomic_int std::atomic_uint std::atomic_long
// provides: std::atomic_ulong std::atomic_llong std::atomic_ullong std::atomic_size_t
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
template <class T> struct atomic;
#ifndef KILN_UNKNOWN_LAYOUTS
/* A value that one instruction could load is aligned to its size. */
template <class T>
struct atomic
    : private kiln_pinned_<
          sizeof(T), (sizeof(T) <= 16 && !(sizeof(T) & (sizeof(T) - 1)) ? sizeof(T) : alignof(T))> {
};
#endif
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_long = atomic<long>;
using atomic_ulong = atomic<unsigned long>;
using atomic_llong = atomic<long long>;
using atomic_ullong = atomic<unsigned long long>;
using atomic_size_t = atomic<size_t>;
} // namespace std

// provides: std::atomic_flag
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class atomic_flag;
#ifndef KILN_UNKNOWN_LAYOUTS
class atomic_flag : kiln_pinned_<1, 1> {};
#endif
} // namespace std

// provides: std::ios_base
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class ios_base;
#ifndef KILN_UNKNOWN_LAYOUTS
class ios_base : kiln_pinned_<208> {
  public:
    virtual ~ios_base();
};
#endif
} // namespace std

// provides: std::basic_ios std::ios std::wios
// needs: std::char_traits std::ios_base
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_ios;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_ios : public ios_base { size_t __words[6]; };
#endif
using ios = basic_ios<char>;
using wios = basic_ios<wchar_t>;
} // namespace std

// provides: std::basic_ostream std::ostream std::wostream
// needs: std::basic_ios std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_ostream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_ostream : public virtual basic_ios<C, Traits> {};
#endif
using ostream = basic_ostream<char>;
using wostream = basic_ostream<wchar_t>;
} // namespace std

// provides: std::basic_istream std::istream std::wistream
// needs: std::basic_ios std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_istream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_istream : public virtual basic_ios<C, Traits> {
    size_t __words[1];
};
#endif
using istream = basic_istream<char>;
using wistream = basic_istream<wchar_t>;
} // namespace std

// provides: std::basic_iostream std::iostream std::wiostream
// needs: std::basic_istream std::basic_ostream std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_iostream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits>
class basic_iostream : public basic_istream<C, Traits>, public basic_ostream<C, Traits> {};
#endif
using iostream = basic_iostream<char>;
using wiostream = basic_iostream<wchar_t>;
} // namespace std

// provides: std::basic_ofstream std::ofstream std::wofstream
// needs: std::basic_ostream std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_ofstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_ofstream : public basic_ostream<C, Traits> {
    size_t __words[30];
};
#endif
using ofstream = basic_ofstream<char>;
using wofstream = basic_ofstream<wchar_t>;
} // namespace std

// provides: std::basic_ostringstream std::ostringstream std::wostringstream
// needs: std::allocator std::basic_ostream std::char_traits
// flags: opaque
namespace std {
inline namespace __cxx11 {
template <class C, class Traits = char_traits<C>, class A = allocator<C>> class basic_ostringstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits, class A>
class basic_ostringstream : public basic_ostream<C, Traits> {
    size_t __words[13];
};
#endif
} // namespace __cxx11
using ostringstream = basic_ostringstream<char>;
using wostringstream = basic_ostringstream<wchar_t>;
} // namespace std

// provides: std::basic_ifstream std::ifstream std::wifstream
// needs: std::basic_istream std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_ifstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_ifstream : public basic_istream<C, Traits> {
    size_t __words[30];
};
#endif
using ifstream = basic_ifstream<char>;
using wifstream = basic_ifstream<wchar_t>;
} // namespace std

// provides: std::basic_istringstream std::istringstream std::wistringstream
// needs: std::allocator std::basic_istream std::char_traits
// flags: opaque
namespace std {
inline namespace __cxx11 {
template <class C, class Traits = char_traits<C>, class A = allocator<C>> class basic_istringstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits, class A>
class basic_istringstream : public basic_istream<C, Traits> {
    size_t __words[13];
};
#endif
} // namespace __cxx11
using istringstream = basic_istringstream<char>;
using wistringstream = basic_istringstream<wchar_t>;
} // namespace std

// provides: std::basic_fstream std::fstream std::wfstream
// needs: std::basic_iostream std::char_traits
// flags: opaque
namespace std {
template <class C, class Traits = char_traits<C>> class basic_fstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits> class basic_fstream : public basic_iostream<C, Traits> {
    size_t __words[30];
};
#endif
using fstream = basic_fstream<char>;
using wfstream = basic_fstream<wchar_t>;
} // namespace std

// provides: std::basic_stringstream std::stringstream std::wstringstream
// needs: std::allocator std::basic_iostream std::char_traits
// flags: opaque
namespace std {
inline namespace __cxx11 {
template <class C, class Traits = char_traits<C>, class A = allocator<C>> class basic_stringstream;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class C, class Traits, class A>
class basic_stringstream : public basic_iostream<C, Traits> {
    size_t __words[13];
};
#endif
} // namespace __cxx11
using stringstream = basic_stringstream<char>;
using wstringstream = basic_stringstream<wchar_t>;
} // namespace std

// provides: std::exception
// flags: everywhere opaque
namespace std {
class exception;
#ifndef KILN_UNKNOWN_LAYOUTS
class exception {
  public:
    exception() noexcept;
    virtual ~exception();
    virtual const char *what() const noexcept;
};
#endif
} // namespace std

// provides: std::bad_alloc
// needs: std::exception
// flags: everywhere opaque
namespace std {
class bad_alloc;
#ifndef KILN_UNKNOWN_LAYOUTS
class bad_alloc : public exception {};
#endif
} // namespace std

// provides: std::bad_cast
// needs: std::exception
// flags: opaque
namespace std {
class bad_cast;
#ifndef KILN_UNKNOWN_LAYOUTS
class bad_cast : public exception {};
#endif
} // namespace std

// provides: std::logic_error
// needs: std::exception
// flags: opaque
namespace std {
class logic_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class logic_error : public exception {
    const char *__text;
};
#endif
} // namespace std

// provides: std::runtime_error
// needs: std::exception
// flags: opaque
namespace std {
class runtime_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class runtime_error : public exception {
    const char *__text;
};
#endif
} // namespace std

// provides: std::invalid_argument
// needs: std::logic_error
// flags: opaque
namespace std {
class invalid_argument;
#ifndef KILN_UNKNOWN_LAYOUTS
class invalid_argument : public logic_error {};
#endif
} // namespace std

// provides: std::domain_error
// needs: std::logic_error
// flags: opaque
namespace std {
class domain_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class domain_error : public logic_error {};
#endif
} // namespace std

// provides: std::length_error
// needs: std::logic_error
// flags: opaque
namespace std {
class length_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class length_error : public logic_error {};
#endif
} // namespace std

// provides: std::out_of_range
// needs: std::logic_error
// flags: opaque
namespace std {
class out_of_range;
#ifndef KILN_UNKNOWN_LAYOUTS
class out_of_range : public logic_error {};
#endif
} // namespace std

// provides: std::range_error
// needs: std::runtime_error
// flags: opaque
namespace std {
class range_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class range_error : public runtime_error {};
#endif
} // namespace std

// provides: std::overflow_error
// needs: std::runtime_error
// flags: opaque
namespace std {
class overflow_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class overflow_error : public runtime_error {};
#endif
} // namespace std

// provides: std::underflow_error
// needs: std::runtime_error
// flags: opaque
namespace std {
class underflow_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class underflow_error : public runtime_error {};
#endif
} // namespace std

// provides: std::system_error
// needs: std::runtime_error
// flags: opaque
namespace std {
class system_error;
#ifndef KILN_UNKNOWN_LAYOUTS
class system_error : public runtime_error {
    size_t __code[2];
};
#endif
} // namespace std

// provides: std::mersenne_twister_engine std::mt19937 std::mt19937_64
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <class T, size_t W, size_t N, size_t M, size_t R, T A, size_t U, T D, size_t S, T B,
          size_t Tt, T C, size_t L, T F>
class mersenne_twister_engine;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, size_t W, size_t N, size_t M, size_t R, T A, size_t U, T D, size_t S, T B,
          size_t Tt, T C, size_t L, T F>
class mersenne_twister_engine : kiln_plain_bytes_<(N * sizeof(T) + 7) / 8 * 8 + 8> {};
#endif
using mt19937 = mersenne_twister_engine<unsigned long, 32, 624, 397, 31, 0x9908b0df, 11, 0xffffffff,
                                        7, 0x9d2c5680, 15, 0xefc60000, 18, 1812433253>;
using mt19937_64 = mersenne_twister_engine<size_t, 64, 312, 156, 31, 0xb5026f5aa96619e9, 29,
                                           0x5555555555555555, 17, 0x71d67fffeda60000, 37,
                                           0xfff7eee000000000, 43, 6364136223846793005>;
} // namespace std

// provides: std::linear_congruential_engine std::minstd_rand0 std::minstd_rand
// provides: std::default_random_engine
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <class T, T A, T C, T M> class linear_congruential_engine;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T, T A, T C, T M>
class linear_congruential_engine : kiln_plain_bytes_<sizeof(T), alignof(T)> {};
#endif
using minstd_rand0 = linear_congruential_engine<unsigned long, 16807, 0, 2147483647>;
using minstd_rand = linear_congruential_engine<unsigned long, 48271, 0, 2147483647>;
using default_random_engine = minstd_rand0;
} // namespace std

// provides: std::random_device
// needs: std::kiln_pinned_
// flags: opaque
namespace std {
class random_device;
#ifndef KILN_UNKNOWN_LAYOUTS
class random_device : kiln_pinned_<5000> {
  public:
    ~random_device();
};
#endif
} // namespace std

// provides: std::uniform_int_distribution
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <class T = int> class uniform_int_distribution;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class uniform_int_distribution : kiln_plain_bytes_<2 * sizeof(T), alignof(T)> {};
#endif
} // namespace std

// provides: std::uniform_real_distribution
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <class T = double> class uniform_real_distribution;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T>
class uniform_real_distribution : kiln_plain_bytes_<2 * sizeof(T), alignof(T)> {};
#endif
} // namespace std

// provides: std::normal_distribution
// needs: std::kiln_plain_bytes_
// flags: opaque
namespace std {
template <class T = double> class normal_distribution;
#ifndef KILN_UNKNOWN_LAYOUTS
template <class T> class normal_distribution : kiln_plain_bytes_<3 * sizeof(T), alignof(T)> {
    bool __has_spare;
};
#endif
} // namespace std
