// Gives a forked process its own open files, pipes and event queues, in the state that the server's have. Shared ones
// would let a run leave something behind for the next.
#include "fork_library.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_DESCRIPTORS = 64, PIPE_BYTES = 1 << 16 };

// Event queues are last, since they refer to the other kinds.
enum kind { OPEN_FILE, PIPE_READER, PIPE_WRITER, EVENT_COUNTER, CLOSED_SOCKET, EVENT_QUEUE, UNKNOWN };

struct descriptor {
    int number, flags;
    bool closes_on_exec;
    enum kind kind;
    ino_t inode;
};

static struct descriptor descriptors[MOST_DESCRIPTORS];
static int count;

static const char *details(const struct descriptor *descriptor) {
    return read_small_file("/proc/self/fdinfo/%d", descriptor->number);
}

static enum kind kind_of(const struct descriptor *descriptor, mode_t mode) {
    char path[32], target[32] = "";
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor->number);
    bool only_reads = (descriptor->flags & O_ACCMODE) == O_RDONLY;
    if (readlink(path, target, sizeof target - 1) > 0 && target[0] == '/') {
        return only_reads ? OPEN_FILE : UNKNOWN;
    }
    if (S_ISFIFO(mode)) {
        return only_reads ? PIPE_READER : PIPE_WRITER;
    }
    if (S_ISSOCK(mode)) {
        // Java keeps a socket whose other end is closed, to put in the place of files that it closes.
        return recv(descriptor->number, target, 1, MSG_DONTWAIT | MSG_PEEK) == 0 ? CLOSED_SOCKET : UNKNOWN;
    }
    return strstr(target, "[eventfd]") ? EVENT_COUNTER : strstr(target, "[eventpoll]") ? EVENT_QUEUE : UNKNOWN;
}

bool list_descriptors(void) {
    int numbers[MOST_DESCRIPTORS];
    int listed = list_numbers("/proc/self/fd", numbers, MOST_DESCRIPTORS);
    for (int i = 0; i < listed; i++) {
        struct stat file;
        // The listing's own descriptor is closed by now.
        if (numbers[i] > SOCKET && fstat(numbers[i], &file) == 0) {
            struct descriptor *next = &descriptors[count++];
            *next = (struct descriptor){.number = numbers[i],
                                        .flags = fcntl(numbers[i], F_GETFL),
                                        .closes_on_exec = fcntl(numbers[i], F_GETFD) == FD_CLOEXEC,
                                        .inode = file.st_ino};
            next->kind = kind_of(next, file.st_mode);
            if (next->kind == UNKNOWN) {
                return false;
            }
        }
    }
    return listed >= 0;
}

static bool put_in_place(int replacement, const struct descriptor *old) {
    return replacement >= 0 && fcntl(replacement, F_SETFL, old->flags) == 0 &&
           dup3(replacement, old->number, old->closes_on_exec ? O_CLOEXEC : 0) >= 0;
}

static int reopen(const struct descriptor *file) {
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file->number);
    int opened = open(path, O_RDONLY);
    return opened >= 0 && lseek(opened, lseek(file->number, 0, SEEK_CUR), SEEK_SET) >= 0 ? opened : -1;
}

// Also puts the new pipe's other end in the place of the old one's.
static int copy_pipe(const struct descriptor *reader) {
    int ends[2];
    if (pipe(ends) != 0 || (tee(reader->number, ends[1], PIPE_BYTES, SPLICE_F_NONBLOCK) < 0 && errno != EAGAIN)) {
        return -1;
    }
    for (struct descriptor *each = descriptors; each < descriptors + count; each++) {
        if (each->kind == PIPE_WRITER && each->inode == reader->inode && !put_in_place(ends[1], each)) {
            return -1;
        }
    }
    close(ends[1]);
    return ends[0];
}

static int copy_event_counter(const struct descriptor *counter) {
    const char *value = strstr(details(counter), "eventfd-count:");
    unsigned int events;
    return value != NULL && sscanf(value, "eventfd-count: %x", &events) == 1 ? eventfd(events, 0) : -1;
}

static int copy_event_queue(const struct descriptor *queue) {
    int copy = epoll_create1(0);
    for (const char *line = details(queue); (line = strstr(line + 1, "tfd:")) != NULL;) {
        int watched;
        unsigned int events;
        unsigned long long data;
        if (sscanf(line, "tfd: %d events: %x data: %llx", &watched, &events, &data) != 3 ||
            epoll_ctl(copy, EPOLL_CTL_ADD, watched, &(struct epoll_event){events, {.u64 = data}}) != 0) {
            return -1;
        }
    }
    return copy;
}

static int closed_socket(void) {
    int ends[2];
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && close(ends[1]) == 0 ? ends[0] : -1;
}

static bool replace(const struct descriptor *old) {
    int copy = old->kind == OPEN_FILE       ? reopen(old)
               : old->kind == PIPE_READER   ? copy_pipe(old)
               : old->kind == EVENT_COUNTER ? copy_event_counter(old)
               : old->kind == EVENT_QUEUE   ? copy_event_queue(old)
                                            : closed_socket();
    return put_in_place(copy, old) && close(copy) == 0;
}

bool replace_descriptors(void) {
    for (enum kind kind = 0; kind < UNKNOWN; kind++) {
        for (struct descriptor *each = descriptors; each < descriptors + count; each++) {
            if (each->kind == kind && kind != PIPE_WRITER && !replace(each)) {
                return false;
            }
        }
    }
    return true;
}
