/* Functions that only the host has. A `__host__ __device__` function may mention one, as long as no
 * kernel runs it. Nothing defines them, so a call from a kernel is an unresolved symbol. */

// provides: ::stdin
// needs: ::FILE
// flags: everywhere
inline namespace kiln_streams_ {
__attribute__((unused)) constexpr FILE *stdin = nullptr;
}

// provides: ::stdout
// needs: ::FILE
// flags: everywhere
inline namespace kiln_streams_ {
__attribute__((unused)) constexpr FILE *stdout = nullptr;
}

// provides: ::stderr
// needs: ::FILE
// flags: everywhere
inline namespace kiln_streams_ {
__attribute__((unused)) constexpr FILE *stderr = nullptr;
}

// provides: ::rand
// flags: everywhere
extern "C" int rand();

// provides: std::rand
// needs: ::rand
// flags: everywhere
namespace std {
using ::rand;
} // namespace std

// provides: ::srand
// flags: everywhere
extern "C" void srand(unsigned);

// provides: std::srand
// needs: ::srand
// flags: everywhere
namespace std {
using ::srand;
} // namespace std

// provides: ::exit
// flags: everywhere
extern "C" void exit(int);

// provides: std::exit
// needs: ::exit
// flags: everywhere
namespace std {
using ::exit;
} // namespace std

// provides: ::abort
// flags: everywhere
extern "C" void abort();

// provides: std::abort
// needs: ::abort
// flags: everywhere
namespace std {
using ::abort;
} // namespace std

// provides: ::atoi
// flags: everywhere
extern "C" int atoi(const char *);

// provides: std::atoi
// needs: ::atoi
// flags: everywhere
namespace std {
using ::atoi;
} // namespace std

// provides: ::atol
// flags: everywhere
extern "C" long atol(const char *);

// provides: std::atol
// needs: ::atol
// flags: everywhere
namespace std {
using ::atol;
} // namespace std

// provides: ::atof
// flags: everywhere
extern "C" double atof(const char *);

// provides: std::atof
// needs: ::atof
// flags: everywhere
namespace std {
using ::atof;
} // namespace std

// provides: ::strtol
// flags: everywhere
extern "C" long strtol(const char *, char **, int);

// provides: std::strtol
// needs: ::strtol
// flags: everywhere
namespace std {
using ::strtol;
} // namespace std

// provides: ::strtod
// flags: everywhere
extern "C" double strtod(const char *, char **);

// provides: std::strtod
// needs: ::strtod
// flags: everywhere
namespace std {
using ::strtod;
} // namespace std

// provides: ::getenv
// flags: everywhere
extern "C" char *getenv(const char *);

// provides: std::getenv
// needs: ::getenv
// flags: everywhere
namespace std {
using ::getenv;
} // namespace std

// provides: ::calloc
// flags: everywhere
extern "C" void *calloc(size_t, size_t);

// provides: std::calloc
// needs: ::calloc
// flags: everywhere
namespace std {
using ::calloc;
} // namespace std

// provides: ::realloc
// flags: everywhere
extern "C" void *realloc(void *, size_t);

// provides: std::realloc
// needs: ::realloc
// flags: everywhere
namespace std {
using ::realloc;
} // namespace std

// provides: ::qsort
// flags: everywhere
extern "C" void qsort(void *, size_t, size_t, int (*)(const void *, const void *));

// provides: std::qsort
// needs: ::qsort
// flags: everywhere
namespace std {
using ::qsort;
} // namespace std

// provides: ::fprintf
// needs: ::FILE
// flags: everywhere
extern "C" int fprintf(FILE *, const char *, ...);

// provides: std::fprintf
// needs: ::fprintf
namespace std {
using ::fprintf;
} // namespace std

// provides: ::sprintf
// flags: everywhere
extern "C" int sprintf(char *, const char *, ...);

// provides: std::sprintf
// needs: ::sprintf
namespace std {
using ::sprintf;
} // namespace std

// provides: ::snprintf
// flags: everywhere
extern "C" int snprintf(char *, size_t, const char *, ...);

// provides: std::snprintf
// needs: ::snprintf
namespace std {
using ::snprintf;
} // namespace std

// provides: ::sscanf
// flags: everywhere
extern "C" int sscanf(const char *, const char *, ...);

// provides: std::sscanf
// needs: ::sscanf
namespace std {
using ::sscanf;
} // namespace std

// provides: ::fscanf
// needs: ::FILE
// flags: everywhere
extern "C" int fscanf(FILE *, const char *, ...);

// provides: std::fscanf
// needs: ::fscanf
namespace std {
using ::fscanf;
} // namespace std

// provides: ::puts
// flags: everywhere
extern "C" int puts(const char *);

// provides: std::puts
// needs: ::puts
namespace std {
using ::puts;
} // namespace std

// provides: ::fputs
// needs: ::FILE
// flags: everywhere
extern "C" int fputs(const char *, FILE *);

// provides: std::fputs
// needs: ::fputs
namespace std {
using ::fputs;
} // namespace std

// provides: ::putchar
// flags: everywhere
extern "C" int putchar(int);

// provides: std::putchar
// needs: ::putchar
namespace std {
using ::putchar;
} // namespace std

// provides: ::fputc
// needs: ::FILE
// flags: everywhere
extern "C" int fputc(int, FILE *);

// provides: std::fputc
// needs: ::fputc
namespace std {
using ::fputc;
} // namespace std

// provides: ::fflush
// needs: ::FILE
// flags: everywhere
extern "C" int fflush(FILE *);

// provides: std::fflush
// needs: ::fflush
namespace std {
using ::fflush;
} // namespace std

// provides: ::perror
// flags: everywhere
extern "C" void perror(const char *);

// provides: std::perror
// needs: ::perror
namespace std {
using ::perror;
} // namespace std

// provides: ::fopen
// needs: ::FILE
// flags: everywhere
extern "C" FILE *fopen(const char *, const char *);

// provides: std::fopen
// needs: ::fopen
namespace std {
using ::fopen;
} // namespace std

// provides: ::fclose
// needs: ::FILE
// flags: everywhere
extern "C" int fclose(FILE *);

// provides: std::fclose
// needs: ::fclose
namespace std {
using ::fclose;
} // namespace std

// provides: ::fread
// needs: ::FILE
// flags: everywhere
extern "C" size_t fread(void *, size_t, size_t, FILE *);

// provides: std::fread
// needs: ::fread
namespace std {
using ::fread;
} // namespace std

// provides: ::fwrite
// needs: ::FILE
// flags: everywhere
extern "C" size_t fwrite(const void *, size_t, size_t, FILE *);

// provides: std::fwrite
// needs: ::fwrite
namespace std {
using ::fwrite;
} // namespace std

// provides: ::strlen
// flags: everywhere
extern "C" size_t strlen(const char *);

// provides: std::strlen
// needs: ::strlen
namespace std {
using ::strlen;
} // namespace std

// provides: ::strcmp
// flags: everywhere
extern "C" int strcmp(const char *, const char *);

// provides: std::strcmp
// needs: ::strcmp
namespace std {
using ::strcmp;
} // namespace std

// provides: ::strncmp
// flags: everywhere
extern "C" int strncmp(const char *, const char *, size_t);

// provides: std::strncmp
// needs: ::strncmp
namespace std {
using ::strncmp;
} // namespace std

// provides: ::strcpy
// flags: everywhere
extern "C" char *strcpy(char *, const char *);

// provides: std::strcpy
// needs: ::strcpy
namespace std {
using ::strcpy;
} // namespace std

// provides: ::strncpy
// flags: everywhere
extern "C" char *strncpy(char *, const char *, size_t);

// provides: std::strncpy
// needs: ::strncpy
namespace std {
using ::strncpy;
} // namespace std

// provides: ::strcat
// flags: everywhere
extern "C" char *strcat(char *, const char *);

// provides: std::strcat
// needs: ::strcat
namespace std {
using ::strcat;
} // namespace std

// provides: ::memcmp
// flags: everywhere
extern "C" int memcmp(const void *, const void *, size_t);

// provides: std::memcmp
// needs: ::memcmp
namespace std {
using ::memcmp;
} // namespace std

// provides: ::memmove
// flags: everywhere
extern "C" void *memmove(void *, const void *, size_t);

// provides: std::memmove
// needs: ::memmove
namespace std {
using ::memmove;
} // namespace std

// provides: ::time
// needs: ::time_t
// flags: everywhere
extern "C" time_t time(time_t *);

// provides: std::time
// needs: ::time
namespace std {
using ::time;
} // namespace std

// provides: ::toupper
// flags: everywhere
extern "C" int toupper(int);

// provides: std::toupper
// needs: ::toupper
namespace std {
using ::toupper;
} // namespace std

// provides: ::tolower
// flags: everywhere
extern "C" int tolower(int);

// provides: std::tolower
// needs: ::tolower
namespace std {
using ::tolower;
} // namespace std

// provides: ::isdigit
// flags: everywhere
extern "C" int isdigit(int);

// provides: std::isdigit
// needs: ::isdigit
namespace std {
using ::isdigit;
} // namespace std

// provides: ::isalpha
// flags: everywhere
extern "C" int isalpha(int);

// provides: std::isalpha
// needs: ::isalpha
namespace std {
using ::isalpha;
} // namespace std

// provides: ::isspace
// flags: everywhere
extern "C" int isspace(int);

// provides: std::isspace
// needs: ::isspace
namespace std {
using ::isspace;
} // namespace std

// provides: ::random
// flags: everywhere
extern "C" long random();

// provides: ::drand48
// flags: everywhere
extern "C" double drand48();

// provides: ::lrand48
// flags: everywhere
extern "C" long lrand48();

// provides: ::srand48
// flags: everywhere
extern "C" void srand48(long);

// provides: ::rand_r
// flags: everywhere
extern "C" int rand_r(unsigned *);

// provides: ::posix_memalign
// flags: everywhere
extern "C" int posix_memalign(void **, size_t, size_t);
