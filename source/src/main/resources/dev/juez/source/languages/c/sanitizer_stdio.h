/* Stands before the system's <stdio.h> in a sanitized build. The sanitizers do not see scanf overflow one member of a
   struct into the next, so each string that it reads is held here against its array's size. */
#include_next <stdio.h>

#if !defined __cplusplus && !defined JUEZ_SIZES
#define JUEZ_TARGETS 8
#define JUEZ_SIZE(target) __builtin_object_size(target, 1)
#define JUEZ_SIZES(format, a, b, c, d, e, f, g, h, ...) \
    (const size_t[]) { \
        JUEZ_SIZE(a), JUEZ_SIZE(b), JUEZ_SIZE(c), JUEZ_SIZE(d), JUEZ_SIZE(e), JUEZ_SIZE(f), JUEZ_SIZE(g), JUEZ_SIZE(h) \
    }

/* Reads from the text if there is one, and otherwise from the file. */
__attribute__((format(scanf, 4, 5)))
static int juez_scan(const size_t *sizes, FILE *file, const char *text, const char *format, ...) {
    __builtin_va_list targets;
    __builtin_va_start(targets, format);
    int assigned = text ? vsscanf(text, format, targets) : vfscanf(file, format, targets);
    __builtin_va_end(targets);

    __builtin_va_start(targets, format);
    for (int i = 0; i < assigned && i < JUEZ_TARGETS && (format = __builtin_strchr(format, '%')); format++) {
        int skipped = format[1] == '*' || format[1] == '%';
        format += 1 + __builtin_strspn(format + 1, "*0123456789");
        if (*format == 'n' || *format == '$' || *format == '\0') {
            break; /* From here on, conversions and targets are not in step. */
        }
        if (!skipped) {
            const char *target = __builtin_va_arg(targets, const char *);
            if ((*format == 's' || *format == '[') && __builtin_strlen(target) >= sizes[i]) {
                fputs("*** buffer overflow detected ***\n", stderr);
                __builtin_abort();
            }
            i++;
        }
        /* A set may hold a percent sign, and may start with its own closing bracket. */
        if (*format == '[' && !(format = __builtin_strchr(format + (format[1] == '^' ? 3 : 2), ']'))) {
            break;
        }
    }
    __builtin_va_end(targets);
    return assigned;
}

#define JUEZ_SCAN(file, text, ...) juez_scan(JUEZ_SIZES(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0), file, text, __VA_ARGS__)
#define scanf(...) JUEZ_SCAN(stdin, 0, __VA_ARGS__)
#define fscanf(file, ...) JUEZ_SCAN(file, 0, __VA_ARGS__)
#define sscanf(text, ...) JUEZ_SCAN(0, text, __VA_ARGS__)
#endif
