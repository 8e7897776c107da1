/* Reads a case's input as if it were typed at a Windows console. */
#ifndef JUEZ_KEYBOARD_H
#define JUEZ_KEYBOARD_H
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

/* Where in the input a read last refused what was typed. Weak, so that all of a program's files share it. */
__attribute__((weak)) long juez_refused_at = -2;

/* A scanf with no comma among its arguments has no target, so it assigns nothing even when it succeeds. */
static __inline__ int juez_note_scan(const char *arguments, int assigned) {
    if (assigned == 0 && __builtin_strchr(arguments, ',')) {
        juez_refused_at = ftell(stdin);
    }
    return assigned;
}
#ifdef __cplusplus
namespace std {
using ::juez_note_scan;
}
#endif
#ifndef scanf
#define scanf(...) juez_note_scan(#__VA_ARGS__, scanf(__VA_ARGS__))
#endif

static __inline__ int juez_is_blank(int key) {
    return key == ' ' || key == '\t' || key == '\r';
}

/* The character that the program read last; a line end if it has read none. */
static __inline__ int juez_last_read(void) {
    long position = ftell(stdin);
    return position == 0 ? '\n' : position > 0 && fseek(stdin, position - 1, SEEK_SET) == 0 ? getc(stdin) : ' ';
}

/* Drops blanks, and the line's end if nothing else comes before it. */
static __inline__ void juez_drop_blanks(void) {
    int key;
    while (juez_is_blank(key = getc(stdin))) {
    }
    if (key == EOF) {
        clearerr(stdin); /* At a console, only the program's own read finds the end. */
    } else if (key != '\n') {
        ungetc(key, stdin);
    }
}

/* fflush(stdin). Further values on the line stay, since the student would have typed each on a line of its own. */
static __inline__ int juez_drop_line(void) {
    int key, refused = juez_refused_at == ftell(stdin);
    if (feof(stdin)) {
        return 0;
    }
    key = juez_last_read();
    if (key == '\n' && !refused) {
        return 0; /* The next line has not been typed yet. */
    }
    if (refused || !juez_is_blank(key)) {
        while ((key = getc(stdin)) != EOF && key != '\n' && (refused || !juez_is_blank(key))) {
        }
        ungetc(key, stdin);
    }
    juez_drop_blanks();
    return 0;
}

/* Waits for an Enter that the case may not have. */
static __inline__ int juez_pause(void) {
    juez_drop_blanks();
    return '\n';
}

/* A key whose value the program uses. A line's end is a key only for a program that looks for Enter. */
static __inline__ int juez_getch(void) {
    static int keys_after_end;
    int key;
#ifdef JUEZ_READS_ENTER
    static long after_last_key = -1;
    if (ftell(stdin) != after_last_key) {
        juez_drop_line();
    }
    key = getc(stdin);
    after_last_key = ftell(stdin);
#else
    while (juez_is_blank(key = getc(stdin)) || key == '\n') {
    }
    juez_drop_blanks();
#endif
#ifdef JUEZ_KEY_FOR_NO
    /* After the input, "Again?" is answered with a no. */
    if (key == EOF && keys_after_end == 0) {
        keys_after_end = 2;
        return JUEZ_KEY_FOR_NO;
    }
#endif
    /* After the input, Enter and Escape in turn end a loop that waits for either. */
    return key == EOF ? (keys_after_end++ % 2 ? 27 : '\r') : key == '\n' ? '\r' : key;
}

static __inline__ int juez_getche(void) {
    int key = juez_getch();
    if (key >= ' ') {
        putc(key, stdout);
    }
    return key;
}

/* No and yes in turn, which ends both a loop that waits for a key and one that discards keys. */
static __inline__ int juez_kbhit(void) {
    static int calls;
    return calls++ % 2;
}
#endif
