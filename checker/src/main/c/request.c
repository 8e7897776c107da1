// A request is its length in 32 bits, big-endian, and then that many bytes of words, each ending in NUL.
// A list is its length and then its words. One more byte follows when the run may begin.
#include "supervisor.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 20, MOST_WORDS = 1 << 14 };

// wait4 reports the larger of the child's peak and its parent's, so these buffers are touched only as far as used.
static char bytes[MOST_BYTES];
static char *lists[MOST_WORDS];

// A copy of standard input, which a program's process can still read after it has taken on its own streams.
static FILE *from_grader;
static bool may_begin;

struct reader {
    char *next, *end;
    size_t listed;
};

static char *next_word(struct reader *reader) {
    if (reader->next >= reader->end) {
        exit(2);
    }
    char *found = reader->next;
    reader->next += strlen(found) + 1;
    return found;
}

static int64_t number(struct reader *reader) {
    return strtoll(next_word(reader), NULL, 10);
}

static char **list(struct reader *reader) {
    int64_t length = number(reader);
    if (length < 0 || length >= (int64_t)(MOST_WORDS - reader->listed)) {
        exit(2);
    }
    char **first = lists + reader->listed;
    while (length-- > 0) {
        lists[reader->listed++] = next_word(reader);
    }
    lists[reader->listed++] = NULL;
    return first;
}

bool read_request(struct request *request) {
    uint32_t length;
    from_grader = from_grader != NULL ? from_grader : fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "r");
    may_begin = false;
    if (from_grader == NULL || fread(&length, sizeof length, 1, from_grader) != 1) {
        return false;
    }
    length = ntohl(length);
    if (length >= MOST_BYTES || fread(bytes, 1, length, from_grader) != length) {
        return false;
    }
    bytes[length] = '\0';
    struct reader reader = {.next = bytes, .end = bytes + length};
    request->cpu_us = number(&reader);
    request->asleep_us = number(&reader);
    request->wall_us = number(&reader);
    request->memory_bytes = number(&reader);
    request->stack_bytes = number(&reader);
    request->output_bytes = number(&reader);
    request->folder_bytes = number(&reader);
    request->threads = number(&reader);
    request->may_fork = number(&reader) != 0;
    request->folder = next_word(&reader);
    request->input = next_word(&reader);
    request->output = next_word(&reader);
    request->command = list(&reader);
    request->environment = list(&reader);
    request->readable = list(&reader);
    request->writable = list(&reader);
    request->server.command = list(&reader);
    if (request->server.command[0] != NULL) {
        request->server.environment = list(&reader);
        request->server.readable = list(&reader);
        request->server.folder = next_word(&reader);
        request->server.writable_folder = next_word(&reader);
    }
    return true;
}

bool await_permission(void) {
    may_begin = may_begin || getc_unlocked(from_grader) != EOF;
    return may_begin;
}
