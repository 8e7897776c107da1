// The server's loop, and how each process that it forks takes on a run and its restrictions.
#include "fork_library.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_VARIABLES = 256, LANDLOCK_RESTRICT_SELF = 446 };

static char message[MOST_MESSAGE_BYTES] __attribute__((aligned(8)));
static char *variables[MOST_VARIABLES + 1];

static void require(bool succeeded) {
    if (!succeeded) {
        _exit(1);
    }
}

// Node asks that its heap be left out of forks, which is undone here. Memory that forks would share is refused.
static bool make_memory_forkable(void) {
    FILE *maps = fopen("/proc/self/maps", "re");
    bool all_private = maps != NULL;
    unsigned long start, end;
    char rights[5];
    while (all_private && fscanf(maps, "%lx-%lx %4s%*[^\n]", &start, &end, rights) == 3) {
        all_private = rights[1] != 'w' || rights[3] == 'p';
        madvise((void *)start, end - start, MADV_DOFORK);
    }
    return maps != NULL && fclose(maps) == 0 && all_private;
}

// Returns the length of the message.
static size_t receive_run(int descriptors[DESCRIPTORS]) {
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(DESCRIPTORS * sizeof(int))];
    } control;
    struct iovec body = {message, sizeof message};
    struct msghdr whole = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    ssize_t length = recvmsg(SOCKET, &whole, 0);
    require(length > 0 && whole.msg_controllen == sizeof control && (whole.msg_flags & MSG_CTRUNC) == 0);
    memcpy(descriptors, CMSG_DATA(&control.header), DESCRIPTORS * sizeof(int));
    return (size_t)length;
}

static void set_environment(char *words) {
    for (int count = 0; *words != '\0'; words += strlen(words) + 1) {
        require(count < MOST_VARIABLES);
        variables[count++] = words;
    }
    environ = variables;
}

// The restrictions come before the other threads, which thus inherit them.
static struct words become_run(pid_t supervisor) {
    pid_t id = getpid();
    require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == supervisor);
    require(send(SOCKET, &id, sizeof id, MSG_NOSIGNAL) == sizeof id);
    adopt_calling_thread();
    require(replace_descriptors());

    int descriptors[DESCRIPTORS];
    size_t length = receive_run(descriptors);
    uint32_t instructions;
    memcpy(&instructions, message, sizeof instructions);
    struct sock_fprog filter = {instructions, (struct sock_filter *)(message + sizeof instructions)};
    char *folder = (char *)(filter.filter + instructions), *words = folder + strlen(folder) + 1;

    require(setpgid(0, 0) == 0 && chdir(folder) == 0);
    for (int stream = 0; stream < RULESET; stream++) {
        require(dup2(descriptors[stream], stream) == stream && close(descriptors[stream]) == 0);
    }
    set_environment(words);
    require(syscall(LANDLOCK_RESTRICT_SELF, descriptors[RULESET], 0) == 0 && close(descriptors[RULESET]) == 0);
    require(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) == 0);
    require(write(SOCKET, "r", 1) == 1 && close(SOCKET) == 0 && resume_other_threads());
    return (struct words){words, (size_t)(message + length - words)};
}

// Each process is the supervisor's child, like a fresh one, and the next is forked as soon as it has ended.
struct words serve_runs(void) {
    pid_t supervisor = getppid();
    require(make_memory_forkable() && pause_other_threads() && list_descriptors());
    for (;;) {
        struct pollfd ended = {.events = POLLIN};
        long id = syscall(SYS_clone, CLONE_PARENT | CLONE_PIDFD | SIGCHLD, NULL, &ended.fd, NULL, NULL);
        if (id == 0) {
            return become_run(supervisor);
        }
        require(id > 0 && poll(&ended, 1, -1) == 1 && close(ended.fd) == 0);
    }
}
