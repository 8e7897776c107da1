// The fork library turns a runtime that has started into a fork server: the runtime loads it, and calls one function,
// which returns in a new process for each run. ../server.c is the other side.
//
// Once the other threads are paused, nothing here may allocate memory, since one of them may hold the allocator's lock.
#ifndef FORK_LIBRARY_H
#define FORK_LIBRARY_H

#include "../fork_protocol.h"

#include <stdbool.h>
#include <stddef.h>

// The environment of a run, an empty word, and its arguments. Each word ends in NUL.
struct words {
    char *bytes;
    size_t length;
};

// serve.c: returns only in a new process that has been restricted for one run. On any failure, the process exits.
struct words serve_runs(void);

// threads.c: a fork copies only the calling thread, so the others are paused before it, and made again in the copy.
bool pause_other_threads(void);
void adopt_calling_thread(void);
bool resume_other_threads(void);

// descriptors.c: a fork shares open files with its parent, so each copy replaces them with its own.
bool list_descriptors(void);
bool replace_descriptors(void);

// proc_files.c
// The text of a small file, which is valid until the next is read; empty if it cannot be read.
const char *read_small_file(const char *path_format, int number);
// Fills in the entries of a folder that are numbers, and returns their count; -1 on failure, or if they do not fit.
int list_numbers(const char *folder, int *numbers, int most);

#endif
