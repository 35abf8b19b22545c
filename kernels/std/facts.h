/* Makes the compiler spell out types. The lowered name of kiln_facts_<...> holds each type, with
 * its size, its alignment and what it is made of: an enum's underlying type, or kiln_empty_. A
 * pointer's is followed by what it points at. */
template <class...> struct kiln_list_;
template <class, size_t, size_t, class> struct kiln_fact_;
template <class> __device__ char kiln_facts_;

struct kiln_empty_;
template <class _T, bool = __is_enum(_T), bool = __is_empty(_T)> struct kiln_underlying_ {
    typedef void __type;
};
template <class _T> struct kiln_underlying_<_T, true, false> {
    typedef __underlying_type(_T) __type;
};
template <class _T> struct kiln_underlying_<_T, false, true> { typedef kiln_empty_ __type; };

template <class _T, class = void> struct kiln_measure_ {
    typedef kiln_fact_<_T, 0, 0, void> __type;
};
template <class _T> struct kiln_measure_<_T, decltype(void(sizeof(_T)))> {
    typedef kiln_fact_<_T, sizeof(_T), alignof(_T), typename kiln_underlying_<_T>::__type> __type;
};

template <class _T> struct kiln_describe_ {
    typedef kiln_list_<typename kiln_measure_<_T>::__type> __type;
};
template <class _T> struct kiln_describe_<_T *> {
    typedef kiln_list_<kiln_fact_<_T *, 8, 8, void>, typename kiln_measure_<_T>::__type> __type;
};
template <class _T> struct kiln_describe_<_T &> : kiln_describe_<_T *> {};

template <class... _P>
__device__ kiln_list_<typename kiln_describe_<_P>::__type...> *kiln_params_(void (*)(_P...));
template <class _T>
__device__ kiln_list_<typename kiln_describe_<_T>::__type> *kiln_variable_(_T *);

/* Carries a field's offset as its size. */
struct kiln_offset_;
