/* An array with its shape and strides, as one parameter of a kernel. In Python any array fills it,
 * transposed or sliced as it may be. */
#ifndef KILN_VIEW_H
#define KILN_VIEW_H

#include <stdint.h>

namespace kiln {

template <class T, int Rank> struct view {
    static_assert(Rank > 0, "a view has at least one axis; pass a single value by its pointer");

    T *data;
    int64_t shape[Rank];
    int64_t strides[Rank]; /**< In elements. They may be zero or negative. */

    /** The number of elements. */
    __host__ __device__ int64_t size() const {
        int64_t count = 1;
        for (int axis = 0; axis < Rank; axis++)
            count *= shape[axis];
        return count;
    }

    /** The element with one index for each axis, as in matrix(row, column). */
    template <class... Index> __host__ __device__ T &operator()(Index... index) const {
        static_assert(sizeof...(Index) == Rank, "give one index for each axis");
        const int64_t indexes[] = {static_cast<int64_t>(index)...};
        int64_t offset = 0;
        for (int axis = 0; axis < Rank; axis++)
            offset += indexes[axis] * strides[axis];
        return data[offset];
    }

    /** The element that a contiguous copy would have at `place`, from 0 to size() - 1. */
    __host__ __device__ T &operator[](int64_t place) const {
        int64_t offset = 0;
        for (int axis = Rank - 1; axis > 0; axis--) {
            offset += place % shape[axis] * strides[axis];
            place /= shape[axis];
        }
        return data[offset + place * strides[0]];
    }
};

} // namespace kiln

#endif
