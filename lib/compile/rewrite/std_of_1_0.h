/* In release 1.0, std::complex, std::tuple and their kin were CCCL's, which have other layouts and
 * other symbols than the host's. A file that `kiln bind` wrote then has those built in. */
#ifndef KILN_COMPILE_REWRITE_STD_OF_1_0_H
#define KILN_COMPILE_REWRITE_STD_OF_1_0_H

#include "compile/rewrite/std_names.h"

/* Respells those names as cuda::std's, and returns the headers that they need. */
string_list std_take_from_cccl(const std_supply *supply, const parsed_unit *u, edits *e);

#endif
