/* Its functions are in keyboard.h and microsoft.h, under other names, since many programs define their own. */
#ifndef JUEZ_CONIO_H
#define JUEZ_CONIO_H
#include <stdio.h>

/* A program's own macro or enum for a colour would clash with these, so they come only if it uses one as Borland's. */
#ifdef JUEZ_BORLAND_COLOURS
enum {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED,
    LIGHTMAGENTA, YELLOW, WHITE, BLINK = 128
};
#endif
#endif
