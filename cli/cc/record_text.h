/* Writes a unit's record, as lib/cc/record.h describes it, in assembly.
 *
 * The ordinary linker is the device linker. Each symbol that a unit offers gets a marker, which is
 * another name for its record, and a record points at the markers of what it needs. */
#ifndef KILN_CLI_CC_RECORD_TEXT_H
#define KILN_CLI_CC_RECORD_TEXT_H

#include "device_half.h"

/* With these endings a linker still shows the C++ name. */
#define CODE_MARKER ".device_code"
#define TEMPLATE_MARKER ".kernel_template"

void record_write(tools *t, buffer *to, const char *path, const host_half *host,
                  const device_half *device, entry_list entries);

#endif
