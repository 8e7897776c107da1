/* Functions of Microsoft's and Borland's libraries. The compiler's command gives a program those that it calls and does
   not define. Built-in functions stand for string.h, whose names the program may use for something else. */
#ifndef JUEZ_MICROSOFT_H
#define JUEZ_MICROSOFT_H
#include "keyboard.h"

#ifdef __cplusplus
static inline int juez_ignore(...) { return 1; }
#else
static __inline__ int juez_discard(int first, ...) { return first; }
#define juez_ignore(...) juez_discard(1, ##__VA_ARGS__)
#endif

typedef int errno_t;

#define juez_printf_s printf
#define juez_cprintf printf
#define juez_fprintf_s fprintf
#define juez_stricmp __builtin_strcasecmp
#define juez_strcmpi __builtin_strcasecmp
#define juez_strnicmp __builtin_strncasecmp
#define juez_countof(array) (sizeof(array) / sizeof *(array))
#define juez_scanf_s(...) juez_note_scan(#__VA_ARGS__, juez_scan_sized(stdin, 0, __VA_ARGS__))
#define juez_fscanf_s(file, ...) juez_scan_sized(file, 0, __VA_ARGS__)
#define juez_sscanf_s(text, ...) juez_scan_sized(0, text, __VA_ARGS__)

/* Reads from the text if there is one, and otherwise from the file. A size follows each target of %s, %c and %[. */
static __inline__ int juez_scan_sized(FILE *file, const char *text, const char *format, ...) {
    void *t[16] = {0};
    int count = 0;
    const char *at = format;
    __builtin_va_list rest;
    __builtin_va_start(rest, format);
    while (count < 16 && at && (at = __builtin_strchr(at, '%'))) {
        int skipped = at[1] == '*' || at[1] == '%';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLzjt");
        if (!skipped) {
            t[count++] = __builtin_va_arg(rest, void *);
            if (*at == 's' || *at == 'c' || *at == '[') {
                (void) __builtin_va_arg(rest, unsigned);
            }
        }
        at = *at == '[' ? __builtin_strchr(at + (at[1] == '^' ? 3 : 2), ']') : *at ? at + 1 : 0;
    }
    __builtin_va_end(rest);
#define JUEZ_ALL t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11], t[12], t[13], t[14], t[15]
    return text ? (sscanf)(text, format, JUEZ_ALL) : (fscanf)(file, format, JUEZ_ALL);
}

static __inline__ char *juez_gets_s(char *line, size_t size) {
    if (!fgets(line, (int) size, stdin)) {
        return 0;
    }
    if (!__builtin_strchr(line, '\n')) {
        juez_drop_blanks();
    }
    line[__builtin_strcspn(line, "\r\n")] = 0;
    return line;
}

static __inline__ int juez_strncat_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = __builtin_strlen(to);
    for (; most > 0 && *from && length + 1 < size; most--) {
        to[length++] = *from++;
    }
    to[length] = 0;
    return 0;
}

static __inline__ int juez_strncpy_s(char *to, size_t size, const char *from, size_t most) {
    *to = 0;
    return juez_strncat_s(to, size, from, most);
}

static __inline__ int juez_strcat_s(char *to, size_t size, const char *from) {
    return juez_strncat_s(to, size, from, size);
}

static __inline__ int juez_strcpy_s(char *to, size_t size, const char *from) {
    return juez_strncpy_s(to, size, from, size);
}

static __inline__ int juez_memcpy_s(void *to, size_t size, const void *from, size_t count) {
    __builtin_memcpy(to, from, count < size ? count : size);
    return 0;
}

static __inline__ size_t juez_strnlen_s(const char *text, size_t most) {
    size_t length = 0;
    while (text && length < most && text[length]) {
        length++;
    }
    return length;
}

static __inline__ char *juez_strtok_s(char *text, const char *separators, char **rest) {
    char *token = text ? text : *rest;
    token += __builtin_strspn(token, separators);
    *rest = token + __builtin_strcspn(token, separators);
    if (**rest) {
        *(*rest)++ = 0;
    }
    return *token ? token : 0;
}

static __inline__ int juez_fopen_s(FILE **file, const char *name, const char *mode) {
    return (*file = fopen(name, mode)) ? 0 : 2;
}

static __inline__ int juez_sprintf_s(char *to, size_t size, const char *format, ...) {
    int length;
    __builtin_va_list values;
    __builtin_va_start(values, format);
    length = vsnprintf(to, size, format, values);
    __builtin_va_end(values);
    return length;
}

static __inline__ char *juez_change_case(char *text, char from, char to) {
    char *at;
    for (at = text; *at; at++) {
        if (*at >= from && *at < from + 26) {
            *at = (char) (*at - from + to);
        }
    }
    return text;
}
#define juez_strupr(text) juez_change_case(text, 'a', 'A')
#define juez_strlwr(text) juez_change_case(text, 'A', 'a')
#define juez_strupr_s(text, ...) (!juez_strupr(text))
#define juez_strlwr_s(text, ...) (!juez_strlwr(text))

static __inline__ char *juez_strrev(char *text) {
    size_t left = 0, right = __builtin_strlen(text);
    while (left + 1 < right) {
        char kept = text[left];
        text[left++] = text[--right];
        text[right] = kept;
    }
    return text;
}

static __inline__ char *juez_itoa(int value, char *text, int base) {
    int negative = value < 0 && base == 10;
    unsigned rest = negative ? 0u - (unsigned) value : (unsigned) value;
    char *at = text;
    do {
        *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
    } while (rest /= base);
    if (negative) {
        *at++ = '-';
    }
    *at = 0;
    return juez_strrev(text);
}

static __inline__ int juez_itoa_s(int value, char *text, size_t size, int base) {
    char digits[40];
    return juez_strcpy_s(text, size, juez_itoa(value, digits, base));
}

/* In C++, the size of an array may be left out. */
#ifdef __cplusplus
template <size_t N> char *juez_gets_s(char (&line)[N]) { return juez_gets_s(line, N); }
template <size_t N> int juez_strcpy_s(char (&to)[N], const char *from) { return juez_strcpy_s(to, N, from); }
template <size_t N> int juez_strcat_s(char (&to)[N], const char *from) { return juez_strcat_s(to, N, from); }
template <size_t N> int juez_itoa_s(int value, char (&to)[N], int base) { return juez_itoa_s(value, to, N, base); }
template <size_t N> int juez_strncpy_s(char (&to)[N], const char *from, size_t most) {
    return juez_strncpy_s(to, N, from, most);
}
#if __cplusplus >= 201103L
template <size_t N, class... Values> int juez_sprintf_s(char (&to)[N], const char *format, Values... values) {
    return juez_sprintf_s(to, N, format, values...);
}
#endif
#endif
#endif
