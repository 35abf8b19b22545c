/* Links Kiln the usual way:  cc double.c $(pkg-config --cflags --libs kiln) */
#include <kiln/builtin.h>

#include <stdio.h>

int main(void) {
    int32_t doubled;
    if (kiln_double_value(NULL, 5, &doubled) != KILN_OK) {
        fprintf(stderr, "%s\n", kiln_last_error());
        return 1;
    }
    printf("%d\n", doubled);
    return 0;
}
