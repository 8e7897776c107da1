// Keeps a few fork servers: runtimes that have started and are waiting, and that fork a process for each run.
//
// A server runs only juez's own code, and never sees a program or a case. It forks first, and the new process then
// receives a run and restricts itself (fork_library/serve.c).
#include "fork_protocol.h"
#include "supervisor.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SERVERS = 8, PATIENCE_MS = 20000, PIDFD_OPEN = 434 };

struct server {
    // Also the id of its process group. It is 0 for a server that has failed, which is not started again.
    pid_t id;
    int socket;
    int64_t used_us, stack_bytes, memory_bytes;
    // Its words, each ending in NUL.
    char *command;
    size_t command_length;
};

static struct server servers[SERVERS];
static char message[MOST_MESSAGE_BYTES];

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

// It does not wait once the grader has gone.
static bool receive(const struct server *server, void *value, size_t size) {
    struct pollfd events[] = {{server->socket, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    return poll(events, COUNT(events), PATIENCE_MS) > 0 &&
           recv(server->socket, value, size, MSG_DONTWAIT) == (ssize_t)size;
}

// A process that is waiting for a run is still in its server's group, and so ends with it.
static void stop(struct server *server) {
    if (server->id > 0) {
        kill(-server->id, SIGKILL);
        while (waitpid(-server->id, NULL, __WALL) > 0) {
        }
        close(server->socket);
    }
    server->id = 0;
}

void stop_servers(void) {
    for (struct server *each = servers; each < servers + SERVERS; each++) {
        stop(each);
    }
}

// The runtime looks at its streams as it starts, and must find the kinds that a run has: two files and a pipe.
static bool set_streams(int socket) {
    int null = open("/dev/null", O_RDWR | O_CLOEXEC), unread[2];
    return pipe2(unread, O_CLOEXEC | O_NONBLOCK) == 0 && dup2(null, 0) == 0 && dup2(null, 1) == 1 &&
           dup2(unread[1], 2) == 2 && dup2(socket, SOCKET) >= 0 && fcntl(SOCKET, F_SETFD, 0) == 0;
}

// A process can only narrow its parent's rules, so the server's must cover those of every run.
static void become_server(const struct request *request, int version, int socket, pid_t supervisor) {
    struct request every_run = *request;
    every_run.readable = request->server.readable;
    every_run.folder = request->server.writable_folder;
    if (setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == supervisor && set_streams(socket) &&
        chdir(request->server.folder) == 0 && set_stack_and_core_limits(0, request) &&
        restrict_files(&every_run, version) && hide_optional_features()) {
        execve(request->server.command[0], request->server.command, request->server.environment);
    }
    _exit(127);
}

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
    if (server->id < 0) {
        close(ends[0]);
    } else {
        // The server does this too, but may not have yet when it has to be stopped.
        setpgid(server->id, server->id);
    }
}

// Starts it if need be, in place of the one that was used longest ago.
static struct server *server_for(const struct request *request, int version) {
    size_t length = append(0, request->server.command);
    if (length > sizeof message) {
        return NULL;
    }
    struct server *oldest = servers;
    for (struct server *each = servers; each < servers + SERVERS; each++) {
        if (each->command_length == length && each->stack_bytes == request->stack_bytes &&
            memcmp(each->command, message, length) == 0) {
            return each;
        }
        oldest = each->used_us < oldest->used_us ? each : oldest;
    }
    stop(oldest);
    free(oldest->command);
    *oldest = (struct server){.stack_bytes = request->stack_bytes, .command = malloc(length)};
    if (oldest->command != NULL) {
        memcpy(oldest->command, message, oldest->command_length = length);
        start(oldest, request, version);
    }
    return oldest;
}

// Returns the message's length.
static size_t write_run(const struct request *request, pid_t id) {
    struct sock_fprog filter = make_filter(id, request->may_fork);
    uint32_t instructions = filter.len;
    size_t length = sizeof instructions + instructions * sizeof *filter.filter;
    memcpy(message, &instructions, sizeof instructions);
    memcpy(message + sizeof instructions, filter.filter, length - sizeof instructions);
    length = append(append(length, (char *[]){request->folder, NULL}), request->environment);
    return append(append(length, (char *[]){"", NULL}), request->command);
}

static bool send_run(const struct server *server, size_t length, const int descriptors[DESCRIPTORS]) {
    union {
        struct cmsghdr header;
        char bytes[CMSG_SPACE(DESCRIPTORS * sizeof(int))];
    } control = {
        .header = {.cmsg_len = CMSG_LEN(DESCRIPTORS * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS}};
    memcpy(CMSG_DATA(&control.header), descriptors, DESCRIPTORS * sizeof(int));
    struct iovec body = {message, length};
    struct msghdr whole = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
    return sendmsg(server->socket, &whole, MSG_NOSIGNAL) == (ssize_t)length;
}

bool fork_from_server(const struct request *request, int version, const int streams[3], struct child *child) {
    struct server *server = write_run(request, 0) > sizeof message ? NULL : server_for(request, version);
    if (server == NULL) {
        return false;
    }
    server->used_us = now_us();
    pid_t id;
    if (server->id <= 0 || !receive(server, &id, sizeof id)) {
        stop(server);
        return false;
    }
    if (server->memory_bytes == 0) {
        server->memory_bytes = measure_usage(server->id, false).memory_bytes;
    }
    child->started_us = now_us();
    int handle = (int)syscall(PIDFD_OPEN, id, 0);
    int ruleset = make_ruleset(id, request, version);
    char restricted;
    bool started = handle >= 0 && ruleset >= 0 && set_limits(id, request) &&
                   send_run(server, write_run(request, id), (int[]){streams[0], streams[1], streams[2], ruleset}) &&
                   receive(server, &restricted, sizeof restricted);
    close(ruleset);
    if (!started) {
        kill(id, SIGKILL);
        waitpid(id, NULL, __WALL);
        stop(server);
        close(handle);
        return false;
    }
    child->id = id;
    child->handle = handle;
    child->server_memory_bytes = server->memory_bytes;
    return true;
}
