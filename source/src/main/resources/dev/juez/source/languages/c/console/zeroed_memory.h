/* Makes allocated memory zero, except for the sanitizers, which are there to show what a program left unset. */
#if defined __has_feature
#if __has_feature(address_sanitizer)
#define JUEZ_ZEROED_MEMORY_H
#endif
#endif
#if !defined JUEZ_ZEROED_MEMORY_H && !defined __SANITIZE_ADDRESS__
#define JUEZ_ZEROED_MEMORY_H

/* Every header that declares malloc must come before the macro. */
#ifdef __cplusplus
#include <cstdlib>
#endif
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#define malloc(size) calloc(1, size)

#ifdef JUEZ_ZEROES_NEW
#include <new>
/* The library's new[] calls this, and its delete calls free. */
__attribute__((weak)) void *operator new(std::size_t size) {
    void *memory = calloc(1, size ? size : 1);
    if (!memory) {
        throw std::bad_alloc();
    }
    return memory;
}
#endif
#endif
