#include "outer.h"

#include "foo.h"

int quadruple(int value) {
    return doubling::foo(doubling::foo(value));
}
