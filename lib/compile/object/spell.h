/* Writes a name's tree as one would in source. */
#ifndef KILN_COMPILE_OBJECT_SPELL_H
#define KILN_COMPILE_OBJECT_SPELL_H

#include "compile/object/name_tree.h"

/* `style` is the one that the tree was built in. */
const char *spell(arena *a, const name_node *node, tree_style style);

#endif
