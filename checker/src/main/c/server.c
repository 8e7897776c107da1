// Keeps a few runtimes that have started and are waiting, and has them fork a process for each run.
//
// A server runs only juez's own launcher, and never sees a run: it forks first, and the new process then receives the
// run and restricts itself, before any of the program's code is loaded. On the socket that they share, in turn:
//
//   server      "ID\n", for the process that it has forked
//   supervisor  the run, with its three streams and its Landlock rules as descriptors
//   process     one byte, once it is restricted
//   supervisor  one byte, once it has killed the process
//   server      "STATUS CPU_MICROSECONDS PEAK_KIB\n"
#include "supervisor.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SERVERS = 4, SOCKET_NUMBER = 3, PATIENCE_MS = 20000, MOST_PATHS = 256, PIDFD_OPEN = 434 };

struct server {
    // 0 for one that could not start, and is not tried again.
    pid_t id;
    int socket;
    int64_t used_us, stack_bytes, start_cpu_us, start_memory_bytes;
    char *command;
};

static struct server servers[SERVERS];
static char message[1 << 16];

// Appends words that each end in NUL. The result is past the buffer's end if they do not fit.
static size_t append(size_t length, char *const *words) {
    for (; *words != NULL; words++) {
        size_t size = strlen(*words) + 1;
        if (length + size <= sizeof message) {
            memcpy(message + length, *words, size);
        }
        length += size;
    }
    return length;
}

static size_t count_words(char **words) {
    size_t count = 0;
    while (words[count] != NULL) {
        count++;
    }
    return count;
}

static bool receive(const struct server *server, char *text, size_t size) {
    struct pollfd event = {server->socket, POLLIN, 0};
    ssize_t length = poll(&event, 1, PATIENCE_MS) > 0 ? recv(server->socket, text, size - 1, 0) : 0;
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

static void stop(struct server *server) {
    if (server->id > 0) {
        kill(server->id, SIGKILL);
        waitpid(server->id, NULL, 0);
        close(server->socket);
    }
    server->id = 0;
}

// A process can only narrow its parent's rules, so the server's cover every working folder, and every process in /proc.
static void become_server(const struct request *request, int version, int socket, pid_t supervisor) {
    char *readable[MOST_PATHS + 2] = {"/proc"};
    size_t count = count_words(request->readable);
    memcpy(readable + 1, request->readable, (count < MOST_PATHS ? count : MOST_PATHS) * sizeof *readable);
    struct request wider = *request;
    wider.readable = readable;
    snprintf(message, sizeof message, "%s/../..", request->folder);
    wider.folder = message;
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = (rlim_t)request->stack_bytes < stack.rlim_max ? (rlim_t)request->stack_bytes : stack.rlim_max;
    int null = open("/dev/null", O_RDWR | O_CLOEXEC), unread[2];
    // The runtime looks at its streams as it starts, and must find the kinds that a run has: two files and a pipe.
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == supervisor &&
        pipe2(unread, O_CLOEXEC | O_NONBLOCK) == 0 && dup2(null, 0) == 0 && dup2(null, 1) == 1 &&
        dup2(unread[1], 2) == 2 && dup2(socket, SOCKET_NUMBER) >= 0 && fcntl(SOCKET_NUMBER, F_SETFD, 0) == 0 &&
        chdir(request->folder) == 0 && setrlimit(RLIMIT_STACK, &stack) == 0 && restrict_files(&wider, version)) {
        execve(request->server_command[0], request->server_command, request->environment);
    }
    _exit(127);
}

// The server's first message says what it had used when it was ready to run a program: "CPU_MICROSECONDS PEAK_KIB\n".
static void start(struct server *server, const struct request *request, int version) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
        return;
    }
    pid_t supervisor = getpid();
    server->id = fork();
    if (server->id == 0) {
        become_server(request, version, ends[1], supervisor);
    }
    close(ends[1]);
    server->socket = ends[0];
    char text[64];
    if (server->id < 0 || !receive(server, text, sizeof text) ||
        sscanf(text, "%" SCNd64 " %" SCNd64, &server->start_cpu_us, &server->start_memory_bytes) != 2) {
        stop(server);
    }
    server->start_memory_bytes *= 1024;
}

// The command names the program's own folder, so no two programs share a server.
static struct server *server_for(const struct request *request, int version) {
    size_t length = append(0, request->server_command);
    if (length >= sizeof message) {
        return NULL;
    }
    for (size_t at = 0; at + 1 < length; at++) {
        message[at] = message[at] == '\0' ? '\n' : message[at];
    }
    struct server *oldest = servers;
    for (struct server *each = servers; each < servers + SERVERS; each++) {
        if (each->command != NULL && each->stack_bytes == request->stack_bytes && strcmp(each->command, message) == 0) {
            return each;
        }
        oldest = each->used_us < oldest->used_us ? each : oldest;
    }
    stop(oldest);
    free(oldest->command);
    *oldest = (struct server){.stack_bytes = request->stack_bytes, .command = strdup(message)};
    start(oldest, request, version);
    return oldest;
}

// The filter's length in four bytes and the filter; then the folder, the environment, an empty word and the arguments.
static bool send_run(const struct server *server, const struct request *request, pid_t id, const int descriptors[4]) {
    struct sock_fprog filter = make_filter(id, false);
    uint32_t instructions = filter.len;
    size_t length = sizeof instructions + instructions * sizeof *filter.filter;
    memcpy(message, &instructions, sizeof instructions);
    memcpy(message + sizeof instructions, filter.filter, length - sizeof instructions);
    length = append(append(length, (char *[]){request->folder, NULL}), request->environment);
    length = append(append(length, (char *[]){"", NULL}), request->command + count_words(request->server_command));
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(4 * sizeof(int))];
    } control = {.header = {.cmsg_len = CMSG_LEN(4 * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
    memcpy(CMSG_DATA(&control.header), descriptors, 4 * sizeof(int));
    struct iovec body = {message, length};
    struct msghdr whole = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    return length <= sizeof message && sendmsg(server->socket, &whole, MSG_NOSIGNAL) == (ssize_t)length;
}

bool fork_from_server(const struct request *request, int version, const int streams[3], struct child *child) {
    struct server *server = request->server_command[0] == NULL ? NULL : server_for(request, version);
    if (server == NULL) {
        return false;
    }
    server->used_us = child->started_us = now_us();
    char text[32];
    pid_t id = server->id > 0 && receive(server, text, sizeof text) ? atoi(text) : 0;
    int handle = id > 0 ? (int)syscall(PIDFD_OPEN, id, 0) : -1;
    int ruleset = handle >= 0 ? make_ruleset(id, request, version) : -1;
    bool started = ruleset >= 0 && set_limits(id, request) &&
                   send_run(server, request, id, (int[]){streams[0], streams[1], streams[2], ruleset}) &&
                   receive(server, text, sizeof text) && strcmp(text, "r") == 0;
    close(ruleset);
    if (!started) {
        stop(server);
        // The process has become the supervisor's child, and was killed when its server ended.
        if (id > 0 && kill(id, SIGKILL) == 0) {
            waitpid(id, NULL, 0);
        }
        close(handle);
        return false;
    }
    child->id = id;
    child->handle = handle;
    child->server = server;
    child->start_cpu_us = server->start_cpu_us;
    child->start_memory_bytes = server->start_memory_bytes;
    return true;
}

bool collect_from_server(const struct child *child, struct outcome *outcome) {
    char text[96];
    int64_t cpu_us, peak_kib;
    if (send(child->server->socket, "c", 1, MSG_NOSIGNAL) != 1 || !receive(child->server, text, sizeof text) ||
        sscanf(text, "%d %" SCNd64 " %" SCNd64, &outcome->status, &cpu_us, &peak_kib) != 3) {
        return false;
    }
    // A forked process has in memory only those pages of its runtime's files that it touched again.
    int64_t peak = peak_kib * 1024 > child->start_memory_bytes ? peak_kib * 1024 : child->start_memory_bytes;
    outcome->cpu_us = cpu_us + child->start_cpu_us;
    outcome->memory_bytes = peak > outcome->memory_bytes ? peak : outcome->memory_bytes;
    return true;
}
