// Added by juez: DMOJ does not buffer what an interactor prints.
#include <stdio.h>
__attribute__((constructor)) static void juez_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
