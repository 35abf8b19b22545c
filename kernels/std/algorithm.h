/* The part of <algorithm> that kernels use. CCCL's would add a second to the build. */
#ifndef KILN_STD_ALGORITHM_H
#define KILN_STD_ALGORITHM_H

namespace std {
template <class _T> __device__ constexpr const _T &min(const _T &__a, const _T &__b) {
    return __b < __a ? __b : __a;
}
template <class _T> __device__ constexpr const _T &max(const _T &__a, const _T &__b) {
    return __a < __b ? __b : __a;
}
template <class _T>
__device__ constexpr const _T &clamp(const _T &__x, const _T &__low, const _T &__high) {
    return __x < __low ? __low : __high < __x ? __high : __x;
}
} // namespace std

#endif
