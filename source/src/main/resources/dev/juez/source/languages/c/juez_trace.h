/* Reports the values that a program compares; TracedSource describes the report. */
#include <stdio.h>
#include <stdlib.h>

static struct {
    double operand[2], closest;
    int waiting, relations, improvements;
} juez_sites[400];
static long juez_steps;

/* The operands may be evaluated in either order, so a comparison is complete at the second that arrives. */
static void juez_note(int site, int side, double value) {
    __typeof__(juez_sites[0]) *at = &juez_sites[site];
    at->operand[side % 2] = value;
    at->waiting = side == 2 ? 3 : at->waiting | 1 << side;
    if (at->waiting != 3) {
        return;
    }
    at->waiting = 0;
    double gap = at->operand[0] - at->operand[1], size = gap < 0 ? -gap : gap;
    int relation = gap == 0 ? 1 : (gap < 0 ? 2 : 8) << (size > 1);
    if (!(at->relations & relation) || (size < at->closest && at->improvements++ < 3)) {
        fprintf(stderr, "juez %d %.15g %.15g\n", site, at->operand[0], at->operand[1]);
        at->closest = at->relations && at->closest < size ? at->closest : size;
        at->relations |= relation;
    }
    if (++juez_steps > 1000000) {
        fputs("juez stopped\n", stderr);
        _Exit(0);
    }
}

#ifdef __cplusplus
#include <type_traits>
template <class T> static void juez_note_if(int site, int side, const T &value, std::true_type) { juez_note(site, side, (double)value); }
template <class T> static void juez_note_if(int, int, const T &, std::false_type) {}
template <class T> static T &&juez_pass(int site, int side, T &&value) {
    juez_note_if(site, side, value, std::is_arithmetic<typename std::decay<T>::type>());
    return static_cast<T &&>(value);
}
#define JUEZ_TRACE(site, side, value) juez_pass(site, side, value)
#else
#define JUEZ_IS_POINTER(value) (__builtin_classify_type(value) == 5)
#define JUEZ_TRACE(site, side, value) ({ \
    __auto_type juez_operand##site = (0, value); \
    juez_note(site, side, __builtin_choose_expr(JUEZ_IS_POINTER(juez_operand##site), !!juez_operand##site, juez_operand##site)); \
    juez_operand##site; })
#endif
