/* Starts whether or not Kiln is installed:  cc double.c $(pkg-config --cflags kiln) -ldl
 * An argument is the path of the library. */
#include <kiln/dynload.h>

#include <stdio.h>

int main(int count, char **words) {
    kiln_dynload api;
    if (kiln_dynload_open(&api, count > 1 ? words[1] : NULL) != KILN_OK) {
        fprintf(stderr, "%s\n", api.error);
        return 1;
    }
    int32_t doubled;
    kiln_status status = api.kiln_double_value(NULL, 5, &doubled);
    if (status == KILN_OK)
        printf("%d\n", doubled);
    else
        fprintf(stderr, "%s\n", api.kiln_last_error());
    kiln_dynload_close(&api);
    return status != KILN_OK;
}
