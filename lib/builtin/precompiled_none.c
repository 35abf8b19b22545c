#include "builtin/precompiled.h"

const precompiled_bundle precompiled_bundles[] = {{0}};
