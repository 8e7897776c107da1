// Added by juez: what a generator writes as its errors is the answer. It is sent after the input, with its length.
#include <stdio.h>
__attribute__((constructor)) static void juez_keep_answer(void) {
    if (!freopen("answer", "w+b", stderr)) __builtin_trap();
}
__attribute__((destructor)) static void juez_send_answer(void) {
    long length = 0;
    rewind(stderr);
    for (int next; (next = getc(stderr)) != EOF; length++) putchar(next);
    printf("%20ld", length);
}
