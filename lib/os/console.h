/* The arguments and standard streams of a program. The library itself never touches them. */
#ifndef KILN_OS_CONSOLE_H
#define KILN_OS_CONSOLE_H

#ifdef _WIN32

/* Makes the streams carry bytes unchanged, and a console show them as UTF-8. Returns the arguments
 * of main() in UTF-8, or NULL if there is no memory for them. */
char **console_start(char **words);

#else

static inline char **console_start(char **words) {
    return words;
}

#endif

#endif
