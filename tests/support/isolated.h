/* Runs each test in a new process, on the stand-in driver and with an empty cache, since Kiln
 * learns about the machine once. A test also fails if it leaves a driver object alive. */
#ifndef KILN_TESTS_ISOLATED_H
#define KILN_TESTS_ISOLATED_H

#include "stand_in_driver.h"
#include "support.h"

typedef struct isolated {
    void (*test)(void);
} isolated;

void run_isolated(void **state);
#define isolated_test(test) \
    { \
#test, run_isolated, NULL, NULL, &(isolated) { \
            test \
        } \
    }

/* Runs `work` in a forked child, which must exit with status 0 and must not hang. */
void in_child(void (*work)(void));

/* Makes the next call of the stand-in's `function` fail. */
void fail_next(const char *function, CUresult result);

kiln_device *device_named(const char *name);
CUcontext current_context(void);

#endif
