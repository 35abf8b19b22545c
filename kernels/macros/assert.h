/* <assert.h>, which is read anew each time that it is included. */
#undef assert
#ifdef NDEBUG
#define assert(...) (static_cast<void>(0))
#else
#define assert(...) \
    (static_cast<bool>(__VA_ARGS__) \
         ? void(0) \
         : __assertfail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__, sizeof(char)))
#endif
