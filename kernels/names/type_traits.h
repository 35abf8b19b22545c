/* <type_traits>: what kind of type a type is, and the types that can be made from it. A trait that
 * the standard defines by another asks that one, so that it follows a project's specialisation.
 *
 * nvcc's -std option turns GNU extensions off, and then __int128 is not an integer to libstdc++.
 * KILN_STRICT_ANSI says that the option was given. */

// provides: std::integral_constant std::true_type std::false_type std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, T V> struct integral_constant {
    static constexpr T value = V;
    using value_type = T;
    using type = integral_constant;
    constexpr operator T() const noexcept {
        return V;
    }
    constexpr T operator()() const noexcept {
        return V;
    }
};
#if __cplusplus < 201703L
template <class T, T V> constexpr T integral_constant<T, V>::value;
#endif
template <bool B> using kiln_bool_ = integral_constant<bool, B>;
using true_type = kiln_bool_<true>;
using false_type = kiln_bool_<false>;
} // namespace std

// provides: std::bool_constant
// needs: std::integral_constant
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <bool B> using bool_constant = integral_constant<bool, B>;
} // namespace std
#endif

// provides: std::enable_if std::enable_if_t std::kiln_if_
// flags: everywhere
namespace std {
template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> { using type = T; };
template <bool B, class T = void> using enable_if_t = typename enable_if<B, T>::type;
template <bool B> using kiln_if_ = typename enable_if<B, int>::type;
} // namespace std

// provides: std::conditional std::conditional_t
// flags: everywhere
namespace std {
template <bool, class T, class> struct conditional { using type = T; };
template <class T, class F> struct conditional<false, T, F> { using type = F; };
template <bool B, class T, class F> using conditional_t = typename conditional<B, T, F>::type;
} // namespace std

// provides: std::kiln_void_ std::kiln_type_
namespace std {
template <class...> using kiln_void_ = void;
template <class T> struct kiln_type_ { using type = T; };
} // namespace std

// provides: std::void_t
// flags: everywhere
namespace std {
#if __cplusplus >= 201703L || !defined(KILN_STRICT_ANSI)
template <class...> using void_t = void;
#endif
} // namespace std

// provides: std::type_identity std::type_identity_t
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T> struct type_identity { using type = T; };
template <class T> using type_identity_t = typename type_identity<T>::type;
} // namespace std
#endif

// provides: std::is_same std::is_same_v
// needs: std::false_type
// flags: everywhere
namespace std {
template <class, class> struct is_same : false_type {};
template <class T> struct is_same<T, T> : true_type {};
#if __cplusplus >= 201703L
template <class T, class U> constexpr bool is_same_v = is_same<T, U>::value;
#endif
} // namespace std

// provides: std::kiln_all_ std::kiln_among_
// needs: std::is_same std::kiln_bool_
namespace std {
template <bool...> struct kiln_bools_;
template <bool... B> using kiln_all_ = is_same<kiln_bools_<true, B...>, kiln_bools_<B..., true>>;
template <class T, class... List>
using kiln_among_ = kiln_bool_<!kiln_all_<!is_same<T, List>::value...>::value>;
} // namespace std

// provides: std::conjunction std::disjunction std::negation std::conjunction_v std::disjunction_v
// provides: std::negation_v
// needs: std::conditional_t std::false_type
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class...> struct conjunction : true_type {};
template <class B> struct conjunction<B> : B {};
template <class B, class... Rest>
struct conjunction<B, Rest...> : conditional_t<bool(B::value), conjunction<Rest...>, B> {};
template <class...> struct disjunction : false_type {};
template <class B> struct disjunction<B> : B {};
template <class B, class... Rest>
struct disjunction<B, Rest...> : conditional_t<bool(B::value), B, disjunction<Rest...>> {};
template <class B> struct negation : kiln_bool_<!bool(B::value)> {};
template <class... T> constexpr bool conjunction_v = conjunction<T...>::value;
template <class... T> constexpr bool disjunction_v = disjunction<T...>::value;
template <class T> constexpr bool negation_v = negation<T>::value;
} // namespace std
#endif

// provides: std::remove_const std::remove_volatile std::remove_cv std::remove_const_t
// provides: std::remove_volatile_t std::remove_cv_t
// flags: everywhere
namespace std {
template <class T> struct remove_const { using type = T; };
template <class T> struct remove_const<const T> { using type = T; };
template <class T> struct remove_volatile { using type = T; };
template <class T> struct remove_volatile<volatile T> { using type = T; };
template <class T> struct remove_cv : remove_const<typename remove_volatile<T>::type> {};
template <class T> using remove_const_t = typename remove_const<T>::type;
template <class T> using remove_volatile_t = typename remove_volatile<T>::type;
template <class T> using remove_cv_t = typename remove_cv<T>::type;
} // namespace std

// provides: std::add_const std::add_volatile std::add_cv std::add_const_t std::add_volatile_t
// provides: std::add_cv_t
// flags: everywhere
namespace std {
template <class T> struct add_const { using type = const T; };
template <class T> struct add_volatile { using type = volatile T; };
template <class T> struct add_cv { using type = const volatile T; };
template <class T> using add_const_t = typename add_const<T>::type;
template <class T> using add_volatile_t = typename add_volatile<T>::type;
template <class T> using add_cv_t = typename add_cv<T>::type;
} // namespace std

// provides: std::is_const std::is_volatile std::is_const_v std::is_volatile_v
// needs: std::false_type
// flags: everywhere
namespace std {
template <class> struct is_const : false_type {};
template <class T> struct is_const<const T> : true_type {};
template <class> struct is_volatile : false_type {};
template <class T> struct is_volatile<volatile T> : true_type {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_const_v = is_const<T>::value;
template <class T> constexpr bool is_volatile_v = is_volatile<T>::value;
#endif
} // namespace std

// provides: std::remove_reference std::remove_reference_t
// flags: everywhere
namespace std {
template <class T> struct remove_reference { using type = T; };
template <class T> struct remove_reference<T &> { using type = T; };
template <class T> struct remove_reference<T &&> { using type = T; };
template <class T> using remove_reference_t = typename remove_reference<T>::type;
} // namespace std

// provides: std::kiln_plain_
// needs: std::remove_cv_t std::remove_reference_t
namespace std {
template <class T> using kiln_plain_ = remove_cv_t<remove_reference_t<T>>;
} // namespace std

// provides: std::remove_cvref std::remove_cvref_t
// needs: std::kiln_plain_
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T> struct remove_cvref { using type = kiln_plain_<T>; };
template <class T> using remove_cvref_t = typename remove_cvref<T>::type;
} // namespace std
#endif

// provides: std::add_lvalue_reference std::add_rvalue_reference std::add_pointer
// provides: std::add_lvalue_reference_t std::add_rvalue_reference_t std::add_pointer_t
// needs: std::kiln_void_ std::remove_reference_t
// flags: everywhere
namespace std {
/* There is no reference to void, nor to a function type such as `int() const`. */
template <class T, class = void> struct kiln_refer_ {
    using left = T;
    using right = T;
};
template <class T> struct kiln_refer_<T, kiln_void_<T &>> {
    using left = T &;
    using right = T &&;
};
template <class T, class = void> struct kiln_point_ { using type = T; };
template <class T> struct kiln_point_<T, kiln_void_<remove_reference_t<T> *>> {
    using type = remove_reference_t<T> *;
};
template <class T> struct add_lvalue_reference { using type = typename kiln_refer_<T>::left; };
template <class T> struct add_rvalue_reference { using type = typename kiln_refer_<T>::right; };
template <class T> struct add_pointer : kiln_point_<T> {};
template <class T> using add_lvalue_reference_t = typename add_lvalue_reference<T>::type;
template <class T> using add_rvalue_reference_t = typename add_rvalue_reference<T>::type;
template <class T> using add_pointer_t = typename add_pointer<T>::type;
} // namespace std

// provides: std::declval
// needs: std::add_rvalue_reference_t
// flags: everywhere
namespace std {
template <class T> add_rvalue_reference_t<T> declval() noexcept;
} // namespace std

// provides: std::is_lvalue_reference std::is_rvalue_reference std::is_reference
// provides: std::is_lvalue_reference_v std::is_rvalue_reference_v std::is_reference_v
// needs: std::false_type
// flags: everywhere
namespace std {
template <class> struct is_lvalue_reference : false_type {};
template <class T> struct is_lvalue_reference<T &> : true_type {};
template <class> struct is_rvalue_reference : false_type {};
template <class T> struct is_rvalue_reference<T &&> : true_type {};
template <class T>
struct is_reference : kiln_bool_<is_lvalue_reference<T>::value || is_rvalue_reference<T>::value> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_lvalue_reference_v = is_lvalue_reference<T>::value;
template <class T> constexpr bool is_rvalue_reference_v = is_rvalue_reference<T>::value;
template <class T> constexpr bool is_reference_v = is_reference<T>::value;
#endif
} // namespace std

// provides: std::is_pointer std::remove_pointer std::remove_pointer_t std::is_pointer_v
// needs: std::false_type std::remove_cv_t
// flags: everywhere
namespace std {
template <class T, class = remove_cv_t<T>> struct kiln_pointee_ {
    using type = T;
    using found = false_type;
};
template <class T, class U> struct kiln_pointee_<T, U *> {
    using type = U;
    using found = true_type;
};
template <class T> struct is_pointer : kiln_pointee_<T>::found {};
template <class T> struct remove_pointer { using type = typename kiln_pointee_<T>::type; };
template <class T> using remove_pointer_t = typename remove_pointer<T>::type;
#if __cplusplus >= 201703L
template <class T> constexpr bool is_pointer_v = is_pointer<T>::value;
#endif
} // namespace std

// provides: std::is_array std::remove_extent std::remove_all_extents std::remove_extent_t
// provides: std::remove_all_extents_t std::is_array_v
// needs: std::false_type
// flags: everywhere
namespace std {
template <class> struct is_array : false_type {};
template <class T> struct is_array<T[]> : true_type {};
template <class T, size_t N> struct is_array<T[N]> : true_type {};
template <class T> struct remove_extent { using type = T; };
template <class T> struct remove_extent<T[]> { using type = T; };
template <class T, size_t N> struct remove_extent<T[N]> { using type = T; };
template <class T> struct remove_all_extents { using type = T; };
template <class T> struct remove_all_extents<T[]> : remove_all_extents<T> {};
template <class T, size_t N> struct remove_all_extents<T[N]> : remove_all_extents<T> {};
template <class T> using remove_extent_t = typename remove_extent<T>::type;
template <class T> using remove_all_extents_t = typename remove_all_extents<T>::type;
#if __cplusplus >= 201703L
template <class T> constexpr bool is_array_v = is_array<T>::value;
#endif
} // namespace std

// provides: std::is_bounded_array std::is_unbounded_array std::is_bounded_array_v
// provides: std::is_unbounded_array_v
// needs: std::false_type
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class> struct is_bounded_array : false_type {};
template <class T, size_t N> struct is_bounded_array<T[N]> : true_type {};
template <class> struct is_unbounded_array : false_type {};
template <class T> struct is_unbounded_array<T[]> : true_type {};
template <class T> constexpr bool is_bounded_array_v = is_bounded_array<T>::value;
template <class T> constexpr bool is_unbounded_array_v = is_unbounded_array<T>::value;
} // namespace std
#endif

// provides: std::rank std::rank_v
// needs: std::integral_constant
// flags: everywhere
namespace std {
template <class> struct rank : integral_constant<size_t, 0> {};
template <class T> struct rank<T[]> : integral_constant<size_t, rank<T>::value + 1> {};
template <class T, size_t N> struct rank<T[N]> : integral_constant<size_t, rank<T>::value + 1> {};
#if __cplusplus >= 201703L
template <class T> constexpr size_t rank_v = rank<T>::value;
#endif
} // namespace std

// provides: std::extent std::extent_v
// needs: std::integral_constant
// flags: everywhere
namespace std {
template <class, unsigned = 0> struct extent : integral_constant<size_t, 0> {};
template <class T, unsigned I>
struct extent<T[], I> : integral_constant<size_t, I ? extent<T, I - 1>::value : 0> {};
template <class T, size_t N, unsigned I>
struct extent<T[N], I> : integral_constant<size_t, I ? extent<T, I - 1>::value : N> {};
#if __cplusplus >= 201703L
template <class T, unsigned I = 0> constexpr size_t extent_v = extent<T, I>::value;
#endif
} // namespace std

// provides: std::alignment_of std::alignment_of_v
// needs: std::integral_constant
// flags: everywhere
namespace std {
template <class T> struct alignment_of : integral_constant<size_t, alignof(T)> {};
#if __cplusplus >= 201703L
template <class T> constexpr size_t alignment_of_v = alignof(T);
#endif
} // namespace std

// provides: std::aligned_storage std::aligned_storage_t std::aligned_union std::aligned_union_t
// flags: everywhere
namespace std {
template <size_t Size, size_t Align = 16> struct aligned_storage {
    union type {
        alignas(Align) unsigned char __bytes[Size];
    };
};
template <size_t Size, size_t Align = 16>
using aligned_storage_t = typename aligned_storage<Size, Align>::type;
template <size_t Size, class... T> struct aligned_union {
    union type {
        unsigned char __bytes[Size ? Size : 1];
    };
    static constexpr size_t alignment_value = 1;
};
template <size_t Size, class T, class... Rest> struct aligned_union<Size, T, Rest...> {
    union type {
        aligned_storage_t<sizeof(T), alignof(T)> __first;
        typename aligned_union<Size, Rest...>::type __rest;
    };
    static constexpr size_t alignment_value = alignof(type);
};
template <size_t Size, class... T> using aligned_union_t = typename aligned_union<Size, T...>::type;
} // namespace std

// provides: std::is_void std::is_null_pointer std::is_void_v std::is_null_pointer_v
// needs: std::is_same std::remove_cv_t
// flags: everywhere
namespace std {
template <class T> struct is_void : is_same<remove_cv_t<T>, void> {};
template <class T> struct is_null_pointer : is_same<remove_cv_t<T>, decltype(nullptr)> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_void_v = is_void<T>::value;
template <class T> constexpr bool is_null_pointer_v = is_null_pointer<T>::value;
#endif
} // namespace std

// provides: std::kiln_integer_
// needs: std::false_type
namespace std {
template <class> struct kiln_integer_ : false_type {};
#define KILN_INTEGER(T) \
    template <> struct kiln_integer_<T> : true_type {}
KILN_INTEGER(bool);
KILN_INTEGER(char);
KILN_INTEGER(signed char);
KILN_INTEGER(unsigned char);
KILN_INTEGER(wchar_t);
KILN_INTEGER(char16_t);
KILN_INTEGER(char32_t);
KILN_INTEGER(short);
KILN_INTEGER(unsigned short);
KILN_INTEGER(int);
KILN_INTEGER(unsigned);
KILN_INTEGER(long);
KILN_INTEGER(unsigned long);
KILN_INTEGER(long long);
KILN_INTEGER(unsigned long long);
#ifdef __cpp_char8_t
KILN_INTEGER(char8_t);
#endif
#if defined(__CUDACC_RTC_INT128__) && !defined(KILN_STRICT_ANSI)
KILN_INTEGER(__int128);
KILN_INTEGER(unsigned __int128);
#endif
#undef KILN_INTEGER
} // namespace std

// provides: std::is_integral std::is_floating_point std::is_arithmetic std::is_integral_v
// provides: std::is_floating_point_v std::is_arithmetic_v
// needs: std::kiln_among_ std::kiln_bool_ std::kiln_integer_ std::remove_cv_t
// flags: everywhere
namespace std {
template <class T> struct is_integral : kiln_integer_<remove_cv_t<T>>::type {};
template <class T>
struct is_floating_point : kiln_among_<remove_cv_t<T>, float, double, long double> {};
template <class T>
struct is_arithmetic : kiln_bool_<is_integral<T>::value || is_floating_point<T>::value> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_integral_v = is_integral<T>::value;
template <class T> constexpr bool is_floating_point_v = is_floating_point<T>::value;
template <class T> constexpr bool is_arithmetic_v = is_arithmetic<T>::value;
#endif
} // namespace std

// provides: std::is_signed std::is_unsigned std::is_signed_v std::is_unsigned_v
// needs: std::false_type std::is_arithmetic
// flags: everywhere
namespace std {
template <class T, bool = is_arithmetic<T>::value> struct kiln_signed_ : false_type {};
template <class T> struct kiln_signed_<T, true> : kiln_bool_<(T(0) > T(-1))> {};
template <class T> struct is_signed : kiln_signed_<T>::type {};
template <class T>
struct is_unsigned : kiln_bool_<is_arithmetic<T>::value && !is_signed<T>::value> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_signed_v = is_signed<T>::value;
template <class T> constexpr bool is_unsigned_v = is_unsigned<T>::value;
#endif
} // namespace std

// provides: std::is_enum std::is_union std::is_class std::is_function std::is_enum_v
// provides: std::is_union_v std::is_class_v std::is_function_v
// needs: std::kiln_bool_
// flags: everywhere
namespace std {
template <class T> struct is_enum : kiln_bool_<__is_enum(T)> {};
template <class T> struct is_union : kiln_bool_<__is_union(T)> {};
template <class T> struct is_class : kiln_bool_<__is_class(T)> {};
template <class T> struct is_function : kiln_bool_<__is_function(T)> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_enum_v = is_enum<T>::value;
template <class T> constexpr bool is_union_v = is_union<T>::value;
template <class T> constexpr bool is_class_v = is_class<T>::value;
template <class T> constexpr bool is_function_v = is_function<T>::value;
#endif
} // namespace std

// provides: std::is_member_pointer std::is_member_function_pointer std::is_member_object_pointer
// provides: std::is_member_pointer_v std::is_member_function_pointer_v
// provides: std::is_member_object_pointer_v
// needs: std::kiln_bool_ std::remove_cv_t
// flags: everywhere
namespace std {
template <class> struct kiln_member_ { static constexpr bool found = false, function = false; };
template <class T, class C> struct kiln_member_<T C::*> {
    static constexpr bool found = true, function = __is_function(T);
};
template <class T> struct is_member_pointer : kiln_bool_<kiln_member_<remove_cv_t<T>>::found> {};
template <class T>
struct is_member_function_pointer : kiln_bool_<kiln_member_<remove_cv_t<T>>::function> {};
template <class T>
struct is_member_object_pointer
    : kiln_bool_<is_member_pointer<T>::value && !is_member_function_pointer<T>::value> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_member_pointer_v = is_member_pointer<T>::value;
template <class T>
constexpr bool is_member_function_pointer_v = is_member_function_pointer<T>::value;
template <class T> constexpr bool is_member_object_pointer_v = is_member_object_pointer<T>::value;
#endif
} // namespace std

// provides: std::is_fundamental std::is_compound std::is_scalar std::is_object
// provides: std::is_fundamental_v std::is_compound_v std::is_scalar_v std::is_object_v
// needs: std::is_arithmetic std::is_enum std::is_member_pointer std::is_null_pointer
// needs: std::is_pointer std::is_reference std::kiln_bool_
// flags: everywhere
namespace std {
template <class T>
struct is_fundamental
    : kiln_bool_<is_arithmetic<T>::value || is_void<T>::value || is_null_pointer<T>::value> {};
template <class T> struct is_compound : kiln_bool_<!is_fundamental<T>::value> {};
template <class T>
struct is_scalar
    : kiln_bool_<is_arithmetic<T>::value || is_enum<T>::value || is_pointer<T>::value ||
                 is_member_pointer<T>::value || is_null_pointer<T>::value> {};
template <class T>
struct is_object
    : kiln_bool_<!is_function<T>::value && !is_reference<T>::value && !is_void<T>::value> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_fundamental_v = is_fundamental<T>::value;
template <class T> constexpr bool is_compound_v = is_compound<T>::value;
template <class T> constexpr bool is_scalar_v = is_scalar<T>::value;
template <class T> constexpr bool is_object_v = is_object<T>::value;
#endif
} // namespace std

// provides: std::is_trivial std::is_trivially_copyable std::is_standard_layout std::is_pod
// provides: std::is_literal_type std::is_trivial_v std::is_trivially_copyable_v
// provides: std::is_standard_layout_v std::is_pod_v std::is_literal_type_v
// needs: std::kiln_bool_
// flags: everywhere
namespace std {
template <class T> struct is_trivial : kiln_bool_<__is_trivial(T)> {};
template <class T> struct is_trivially_copyable : kiln_bool_<__is_trivially_copyable(T)> {};
template <class T> struct is_standard_layout : kiln_bool_<__is_standard_layout(T)> {};
template <class T> struct is_pod : kiln_bool_<__is_pod(T)> {};
template <class T> struct is_literal_type : kiln_bool_<__is_literal_type(T)> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_trivial_v = is_trivial<T>::value;
template <class T> constexpr bool is_trivially_copyable_v = is_trivially_copyable<T>::value;
template <class T> constexpr bool is_standard_layout_v = is_standard_layout<T>::value;
template <class T> constexpr bool is_pod_v = is_pod<T>::value;
template <class T> constexpr bool is_literal_type_v = is_literal_type<T>::value;
#endif
} // namespace std

// provides: std::is_empty std::is_polymorphic std::is_abstract std::is_final
// provides: std::has_virtual_destructor std::is_empty_v std::is_polymorphic_v std::is_abstract_v
// provides: std::is_final_v std::has_virtual_destructor_v
// needs: std::kiln_bool_
// flags: everywhere
namespace std {
template <class T> struct is_empty : kiln_bool_<__is_empty(T)> {};
template <class T> struct is_polymorphic : kiln_bool_<__is_polymorphic(T)> {};
template <class T> struct is_abstract : kiln_bool_<__is_abstract(T)> {};
template <class T> struct is_final : kiln_bool_<__is_final(T)> {};
template <class T> struct has_virtual_destructor : kiln_bool_<__has_virtual_destructor(T)> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_empty_v = is_empty<T>::value;
template <class T> constexpr bool is_polymorphic_v = is_polymorphic<T>::value;
template <class T> constexpr bool is_abstract_v = is_abstract<T>::value;
template <class T> constexpr bool is_final_v = is_final<T>::value;
template <class T> constexpr bool has_virtual_destructor_v = has_virtual_destructor<T>::value;
#endif
} // namespace std

// provides: std::is_aggregate std::has_unique_object_representations std::is_aggregate_v
// provides: std::has_unique_object_representations_v
// needs: std::kiln_bool_
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class T> struct is_aggregate : kiln_bool_<__is_aggregate(T)> {};
template <class T>
struct has_unique_object_representations : kiln_bool_<__has_unique_object_representations(T)> {};
template <class T> constexpr bool is_aggregate_v = is_aggregate<T>::value;
template <class T>
constexpr bool has_unique_object_representations_v = has_unique_object_representations<T>::value;
} // namespace std
#endif

// provides: std::is_base_of std::is_base_of_v
// needs: std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class U> struct is_base_of : kiln_bool_<__is_base_of(T, U)> {};
#if __cplusplus >= 201703L
template <class T, class U> constexpr bool is_base_of_v = is_base_of<T, U>::value;
#endif
} // namespace std

// provides: std::is_convertible std::kiln_accept_ std::is_convertible_v
// needs: std::declval std::is_void std::kiln_bool_ std::kiln_void_
// flags: everywhere
namespace std {
template <class T> void kiln_accept_(T) noexcept;
template <class From, class To, class = void>
struct kiln_converts_ : kiln_bool_<is_void<From>::value && is_void<To>::value> {};
template <class From, class To>
struct kiln_converts_<From, To,
                      kiln_void_<To (*)(), decltype(std::kiln_accept_<To>(std::declval<From>()))>>
    : true_type {};
template <class T, class U> struct is_convertible : kiln_converts_<T, U>::type {};
#if __cplusplus >= 201703L
template <class T, class U> constexpr bool is_convertible_v = is_convertible<T, U>::value;
#endif
} // namespace std

// provides: std::kiln_converts_safely_
// needs: std::declval std::is_convertible std::is_void std::kiln_bool_
namespace std {
template <class From, class To, bool = is_convertible<From, To>::value && !is_void<To>::value>
struct kiln_converts_safely_ : is_convertible<From, To> {};
template <class From, class To>
struct kiln_converts_safely_<From, To, true>
    : kiln_bool_<noexcept(std::kiln_accept_<To>(std::declval<From>()))> {};
} // namespace std

// provides: std::is_nothrow_convertible std::is_nothrow_convertible_v
// needs: std::kiln_converts_safely_
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U> struct is_nothrow_convertible : kiln_converts_safely_<T, U>::type {};
template <class T, class U>
constexpr bool is_nothrow_convertible_v = is_nothrow_convertible<T, U>::value;
} // namespace std
#endif

// provides: std::is_constructible std::is_default_constructible std::is_copy_constructible
// provides: std::is_move_constructible std::is_constructible_v std::is_default_constructible_v
// provides: std::is_copy_constructible_v std::is_move_constructible_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class... A> struct is_constructible : kiln_bool_<__is_constructible(T, A...)> {};
template <class T> struct is_default_constructible : kiln_bool_<__is_constructible(T)> {};
template <class T>
struct is_copy_constructible : kiln_bool_<__is_constructible(T, add_lvalue_reference_t<const T>)> {
};
template <class T>
struct is_move_constructible : kiln_bool_<__is_constructible(T, add_rvalue_reference_t<T>)> {};
#if __cplusplus >= 201703L
template <class T, class... A> constexpr bool is_constructible_v = is_constructible<T, A...>::value;
template <class T> constexpr bool is_default_constructible_v = is_default_constructible<T>::value;
template <class T> constexpr bool is_copy_constructible_v = is_copy_constructible<T>::value;
template <class T> constexpr bool is_move_constructible_v = is_move_constructible<T>::value;
#endif
} // namespace std

// provides: std::is_assignable std::is_copy_assignable std::is_move_assignable std::is_assignable_v
// provides: std::is_copy_assignable_v std::is_move_assignable_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class U> struct is_assignable : kiln_bool_<__is_assignable(T, U)> {};
template <class T>
struct is_copy_assignable
    : kiln_bool_<__is_assignable(add_lvalue_reference_t<T>, add_lvalue_reference_t<const T>)> {};
template <class T>
struct is_move_assignable
    : kiln_bool_<__is_assignable(add_lvalue_reference_t<T>, add_rvalue_reference_t<T>)> {};
#if __cplusplus >= 201703L
template <class T, class U> constexpr bool is_assignable_v = is_assignable<T, U>::value;
template <class T> constexpr bool is_copy_assignable_v = is_copy_assignable<T>::value;
template <class T> constexpr bool is_move_assignable_v = is_move_assignable<T>::value;
#endif
} // namespace std

// provides: std::is_trivially_constructible std::is_trivially_default_constructible
// provides: std::is_trivially_copy_constructible std::is_trivially_move_constructible
// provides: std::is_trivially_constructible_v std::is_trivially_default_constructible_v
// provides: std::is_trivially_copy_constructible_v std::is_trivially_move_constructible_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class... A>
struct is_trivially_constructible : kiln_bool_<__is_trivially_constructible(T, A...)> {};
template <class T>
struct is_trivially_default_constructible : kiln_bool_<__is_trivially_constructible(T)> {};
template <class T>
struct is_trivially_copy_constructible
    : kiln_bool_<__is_trivially_constructible(T, add_lvalue_reference_t<const T>)> {};
template <class T>
struct is_trivially_move_constructible
    : kiln_bool_<__is_trivially_constructible(T, add_rvalue_reference_t<T>)> {};
#if __cplusplus >= 201703L
template <class T, class... A>
constexpr bool is_trivially_constructible_v = is_trivially_constructible<T, A...>::value;
template <class T>
constexpr bool is_trivially_default_constructible_v = is_trivially_default_constructible<T>::value;
template <class T>
constexpr bool is_trivially_copy_constructible_v = is_trivially_copy_constructible<T>::value;
template <class T>
constexpr bool is_trivially_move_constructible_v = is_trivially_move_constructible<T>::value;
#endif
} // namespace std

// provides: std::is_trivially_assignable std::is_trivially_copy_assignable
// provides: std::is_trivially_move_assignable std::is_trivially_assignable_v
// provides: std::is_trivially_copy_assignable_v std::is_trivially_move_assignable_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class U>
struct is_trivially_assignable : kiln_bool_<__is_trivially_assignable(T, U)> {};
template <class T>
struct is_trivially_copy_assignable
    : kiln_bool_<__is_trivially_assignable(add_lvalue_reference_t<T>,
                                           add_lvalue_reference_t<const T>)> {};
template <class T>
struct is_trivially_move_assignable
    : kiln_bool_<__is_trivially_assignable(add_lvalue_reference_t<T>, add_rvalue_reference_t<T>)> {
};
#if __cplusplus >= 201703L
template <class T, class U>
constexpr bool is_trivially_assignable_v = is_trivially_assignable<T, U>::value;
template <class T>
constexpr bool is_trivially_copy_assignable_v = is_trivially_copy_assignable<T>::value;
template <class T>
constexpr bool is_trivially_move_assignable_v = is_trivially_move_assignable<T>::value;
#endif
} // namespace std

// provides: std::is_nothrow_constructible std::is_nothrow_default_constructible
// provides: std::is_nothrow_copy_constructible std::is_nothrow_move_constructible
// provides: std::is_nothrow_constructible_v std::is_nothrow_default_constructible_v
// provides: std::is_nothrow_copy_constructible_v std::is_nothrow_move_constructible_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class... A>
struct is_nothrow_constructible : kiln_bool_<__is_nothrow_constructible(T, A...)> {};
template <class T>
struct is_nothrow_default_constructible : kiln_bool_<__is_nothrow_constructible(T)> {};
template <class T>
struct is_nothrow_copy_constructible
    : kiln_bool_<__is_nothrow_constructible(T, add_lvalue_reference_t<const T>)> {};
template <class T>
struct is_nothrow_move_constructible
    : kiln_bool_<__is_nothrow_constructible(T, add_rvalue_reference_t<T>)> {};
#if __cplusplus >= 201703L
template <class T, class... A>
constexpr bool is_nothrow_constructible_v = is_nothrow_constructible<T, A...>::value;
template <class T>
constexpr bool is_nothrow_default_constructible_v = is_nothrow_default_constructible<T>::value;
template <class T>
constexpr bool is_nothrow_copy_constructible_v = is_nothrow_copy_constructible<T>::value;
template <class T>
constexpr bool is_nothrow_move_constructible_v = is_nothrow_move_constructible<T>::value;
#endif
} // namespace std

// provides: std::is_nothrow_assignable std::is_nothrow_copy_assignable
// provides: std::is_nothrow_move_assignable std::is_nothrow_assignable_v
// provides: std::is_nothrow_copy_assignable_v std::is_nothrow_move_assignable_v
// needs: std::add_lvalue_reference_t std::kiln_bool_
// flags: everywhere
namespace std {
template <class T, class U>
struct is_nothrow_assignable : kiln_bool_<__is_nothrow_assignable(T, U)> {};
template <class T>
struct is_nothrow_copy_assignable
    : kiln_bool_<__is_nothrow_assignable(add_lvalue_reference_t<T>,
                                         add_lvalue_reference_t<const T>)> {};
template <class T>
struct is_nothrow_move_assignable
    : kiln_bool_<__is_nothrow_assignable(add_lvalue_reference_t<T>, add_rvalue_reference_t<T>)> {};
#if __cplusplus >= 201703L
template <class T, class U>
constexpr bool is_nothrow_assignable_v = is_nothrow_assignable<T, U>::value;
template <class T>
constexpr bool is_nothrow_copy_assignable_v = is_nothrow_copy_assignable<T>::value;
template <class T>
constexpr bool is_nothrow_move_assignable_v = is_nothrow_move_assignable<T>::value;
#endif
} // namespace std

// provides: std::is_destructible std::is_trivially_destructible std::is_nothrow_destructible
// provides: std::is_destructible_v std::is_trivially_destructible_v std::is_nothrow_destructible_v
// needs: std::kiln_bool_
// flags: everywhere
namespace std {
template <class T> struct is_destructible : kiln_bool_<__is_destructible(T)> {};
template <class T> struct is_trivially_destructible : kiln_bool_<__is_trivially_destructible(T)> {};
template <class T> struct is_nothrow_destructible : kiln_bool_<__is_nothrow_destructible(T)> {};
#if __cplusplus >= 201703L
template <class T> constexpr bool is_destructible_v = is_destructible<T>::value;
template <class T> constexpr bool is_trivially_destructible_v = is_trivially_destructible<T>::value;
template <class T> constexpr bool is_nothrow_destructible_v = is_nothrow_destructible<T>::value;
#endif
} // namespace std

// provides: std::is_swappable std::is_swappable_with std::is_nothrow_swappable
// provides: std::is_nothrow_swappable_with std::is_swappable_with_v
// provides: std::is_nothrow_swappable_with_v std::is_swappable_v std::is_nothrow_swappable_v
// needs: std::add_lvalue_reference_t std::declval std::kiln_bool_ std::kiln_void_ std::swap
// flags: everywhere
#if __cplusplus >= 201703L
namespace std {
template <class T, class U, class = void> struct kiln_swaps_ {
    static constexpr bool can = false, safely = false;
};
template <class T, class U>
struct kiln_swaps_<T, U,
                   kiln_void_<decltype(swap(std::declval<T>(), std::declval<U>())),
                              decltype(swap(std::declval<U>(), std::declval<T>()))>> {
    static constexpr bool can = true, safely = noexcept(swap(std::declval<T>(), std::declval<U>()));
};
template <class T, class U> struct is_swappable_with : kiln_bool_<kiln_swaps_<T, U>::can> {};
template <class T, class U>
struct is_nothrow_swappable_with : kiln_bool_<kiln_swaps_<T, U>::safely> {};
template <class T>
struct is_swappable : is_swappable_with<add_lvalue_reference_t<T>, add_lvalue_reference_t<T>> {};
template <class T>
struct is_nothrow_swappable
    : is_nothrow_swappable_with<add_lvalue_reference_t<T>, add_lvalue_reference_t<T>> {};
template <class T, class U> constexpr bool is_swappable_with_v = is_swappable_with<T, U>::value;
template <class T, class U>
constexpr bool is_nothrow_swappable_with_v = is_nothrow_swappable_with<T, U>::value;
template <class T> constexpr bool is_swappable_v = is_swappable<T>::value;
template <class T> constexpr bool is_nothrow_swappable_v = is_nothrow_swappable<T>::value;
} // namespace std
#endif

// provides: std::kiln_copy_cv_
namespace std {
template <class From, class To> struct kiln_copy_cv_ { using type = To; };
template <class From, class To> struct kiln_copy_cv_<const From, To> { using type = const To; };
template <class From, class To> struct kiln_copy_cv_<volatile From, To> {
    using type = volatile To;
};
template <class From, class To> struct kiln_copy_cv_<const volatile From, To> {
    using type = const volatile To;
};
} // namespace std

// provides: std::make_signed std::make_unsigned std::make_signed_t std::make_unsigned_t
// needs: std::is_integral std::kiln_copy_cv_ std::remove_cv_t
// flags: everywhere
namespace std {
template <class S, class U> struct kiln_twins_ {
    using with_sign = S;
    using without_sign = U;
};
template <size_t> struct kiln_twins_sized_;
template <> struct kiln_twins_sized_<1> : kiln_twins_<signed char, unsigned char> {};
template <> struct kiln_twins_sized_<2> : kiln_twins_<short, unsigned short> {};
template <> struct kiln_twins_sized_<4> : kiln_twins_<int, unsigned> {};
template <> struct kiln_twins_sized_<8> : kiln_twins_<ptrdiff_t, size_t> {};
#ifdef __CUDACC_RTC_INT128__
template <> struct kiln_twins_sized_<16> : kiln_twins_<__int128, unsigned __int128> {};
#endif

/* An enum or a character type takes the first integers of its size. */
template <class T> struct kiln_twins_of_ : kiln_twins_sized_<sizeof(T)> {
    static_assert(is_integral<T>::value || __is_enum(T),
                  "this type has no signed or unsigned form");
};
template <> struct kiln_twins_of_<long> : kiln_twins_<long, unsigned long> {};
template <> struct kiln_twins_of_<unsigned long> : kiln_twins_of_<long> {};
template <> struct kiln_twins_of_<long long> : kiln_twins_<long long, unsigned long long> {};
template <> struct kiln_twins_of_<unsigned long long> : kiln_twins_of_<long long> {};

template <class T>
struct make_signed : kiln_copy_cv_<T, typename kiln_twins_of_<remove_cv_t<T>>::with_sign> {};
template <class T>
struct make_unsigned : kiln_copy_cv_<T, typename kiln_twins_of_<remove_cv_t<T>>::without_sign> {};
template <class T> using make_signed_t = typename make_signed<T>::type;
template <class T> using make_unsigned_t = typename make_unsigned<T>::type;
} // namespace std

// provides: ::kiln_enum_sign_
template <bool HasNegative> struct kiln_enum_sign_ { static constexpr bool value = HasNegative; };

// provides: std::underlying_type std::underlying_type_t
// needs: ::kiln_enum_sign_ std::conditional_t std::false_type std::is_same std::kiln_type_
// needs: std::make_unsigned std::remove_cv_t
// flags: everywhere
namespace std {
/* GCC makes `enum E { A }` unsigned, and NVRTC makes it int. The front end tells of a negative
 * enumerator by declaring `kiln_enum_sign_<true> kiln_sign_of_(E);` beside the enum. */
template <class E, class = void> struct kiln_has_negative_ : false_type {};
template <class E>
struct kiln_has_negative_<E, kiln_void_<decltype(kiln_sign_of_(E()))>>
    : is_same<decltype(kiln_sign_of_(E())), kiln_enum_sign_<true>> {};

/* From C++17, `E{0}` compiles only if E has a fixed type. Before that, `enum E : int` looks like
 * `enum E`, and needs the same declaration as an enum with a negative enumerator. */
template <class E, class = void>
struct kiln_is_fixed_ : kiln_bool_<!__is_convertible_to(E, int) || sizeof(E) < sizeof(int)> {};
template <class E>
struct kiln_is_fixed_<E, kiln_void_<decltype(E{__underlying_type(E)()})>> : true_type {};

template <class E, bool = __is_enum(E)> struct kiln_enum_type_ {};
#ifdef __LP64__
template <class E>
struct kiln_enum_type_<E, true>
    : conditional_t<kiln_is_fixed_<E>::value || kiln_has_negative_<E>::value,
                    kiln_type_<__underlying_type(E)>, make_unsigned<E>> {};
#else
template <class E> struct kiln_enum_type_<E, true> : kiln_type_<__underlying_type(E)> {};
#endif
template <class T> struct underlying_type : kiln_enum_type_<remove_cv_t<T>> {};
template <class T> using underlying_type_t = typename underlying_type<T>::type;
} // namespace std

// provides: std::decay std::decay_t
// needs: std::add_pointer_t std::conditional_t std::is_array std::remove_cv_t
// needs: std::remove_reference_t
// flags: everywhere
namespace std {
template <class T, class U = remove_reference_t<T>>
using kiln_decayed_ =
    conditional_t<is_array<U>::value, add_pointer_t<remove_extent_t<U>>,
                  conditional_t<__is_function(U), add_pointer_t<U>, remove_cv_t<U>>>;
template <class T> struct decay { using type = kiln_decayed_<T>; };
template <class T> using decay_t = typename decay<T>::type;
} // namespace std

// provides: std::common_type std::common_type_t std::kiln_either_
// needs: std::conditional_t std::decay std::declval std::is_same std::kiln_void_
// flags: everywhere
namespace std {
template <class...> struct common_type {};
template <class... T> using common_type_t = typename common_type<T...>::type;
template <class T, class U>
using kiln_either_ = decltype(false ? std::declval<T (&)()>()() : std::declval<U (&)()>()());

template <class T, class U, class = void> struct kiln_common_ {};
template <class T, class U>
struct kiln_common_<T, U, kiln_void_<kiln_either_<T &&, U &&>>> : decay<kiln_either_<T &&, U &&>> {
};
template <> struct kiln_common_<void, void> { using type = void; };
template <class, class First, class... Rest> struct kiln_common_rest_ {};
template <class First, class... Rest>
struct kiln_common_rest_<kiln_void_<typename First::type>, First, Rest...>
    : common_type<typename First::type, Rest...> {};

template <class T> struct common_type<T> : common_type<T, T> {};
template <class T, class U>
struct common_type<T, U>
    : conditional_t<is_same<T, decay_t<T>>::value && is_same<U, decay_t<U>>::value,
                    kiln_common_<T, U>, common_type<decay_t<T>, decay_t<U>>> {};
template <class T, class U, class V, class... Rest>
struct common_type<T, U, V, Rest...> : kiln_common_rest_<void, common_type<T, U>, V, Rest...> {};
} // namespace std

// provides: std::common_reference std::common_reference_t
// needs: std::common_type std::is_reference std::kiln_copy_cv_ std::remove_reference_t
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
template <class T, class U> using kiln_cv_of_ = typename kiln_copy_cv_<T, U>::type;
template <class T, class U>
using kiln_common_lvalue_ = kiln_either_<kiln_cv_of_<U, T> &, kiln_cv_of_<T, U> &>;
template <class T, class U>
concept kiln_share_lvalue_ = is_reference<kiln_common_lvalue_<T, U>>::value;

template <class T, class U> struct kiln_common_value_ : common_type<T, U> {};
template <class T, class U>
requires requires {
    typename kiln_either_<T, U>;
}
struct kiln_common_value_<T, U> {
    using type = kiln_either_<T, U>;
};

template <class...> struct common_reference {};
template <class... T> using common_reference_t = typename common_reference<T...>::type;
template <class T> struct common_reference<T> { using type = T; };
template <class T, class U> struct common_reference<T, U> : kiln_common_value_<T, U> {};
template <class T, class U>
requires kiln_share_lvalue_<T, U>
struct common_reference<T &, U &> {
    using type = kiln_common_lvalue_<T, U>;
};
template <class T, class U>
requires kiln_share_lvalue_<T, U>
struct common_reference<T &&, U &&> {
    using type = remove_reference_t<kiln_common_lvalue_<T, U>> &&;
};
template <class T, class U>
requires kiln_share_lvalue_<T, const U>
struct common_reference<T &, U &&> : common_reference<T &, const U &> {
};
template <class T, class U>
requires kiln_share_lvalue_<const T, U>
struct common_reference<T &&, U &> : common_reference<const T &, U &> {
};
template <class T, class U, class V, class... Rest>
requires requires {
    typename common_reference_t<T, U>;
}
struct common_reference<T, U, V, Rest...> : common_reference<common_reference_t<T, U>, V, Rest...> {
};
} // namespace std
#endif

// provides: std::is_constant_evaluated
// flags: everywhere
#if __cplusplus >= 202002L
namespace std {
constexpr bool is_constant_evaluated() noexcept {
    return __builtin_is_constant_evaluated();
}
} // namespace std
#endif
