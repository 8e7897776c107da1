// Starts a program with every restriction in force, or not at all.
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { OPEN_FILES = 256, COMPILERS_OPEN_FILES = 1024, QUEUED_SIGNALS = 256, SPARE_CPU_SECONDS = 2 };

// The child shares the supervisor's memory until exec, and leaves here what went wrong.
struct launch {
    const struct request *request;
    struct child *child;
    int input, landlock_version;
    pid_t supervisor;
    const char *failed;
    int error;
};

int64_t now_us(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static bool limit(pid_t id, int resource, rlim_t amount, bool may_raise) {
    struct rlimit limits;
    if (prlimit(id, resource, NULL, &limits) != 0) {
        return false;
    }
    limits.rlim_cur = amount < limits.rlim_max ? amount : limits.rlim_max;
    limits.rlim_max = may_raise ? limits.rlim_max : limits.rlim_cur;
    return prlimit(id, resource, &limits, NULL) == 0;
}

bool set_stack_and_core_limits(pid_t id, const struct request *request) {
    // Programs often ask for more stack, and what they touch of it counts as memory anyway.
    // A core size of 1, unlike 0, also keeps a crash from the system's crash reporter.
    return limit(id, RLIMIT_STACK, request->stack_bytes, true) && limit(id, RLIMIT_CORE, 1, false);
}

bool set_limits(pid_t id, const struct request *request) {
    // The limit on CPU matters only if the supervisor is killed.
    return set_stack_and_core_limits(id, request) && limit(id, RLIMIT_FSIZE, request->output_bytes + 1, false) &&
           limit(id, RLIMIT_SIGPENDING, QUEUED_SIGNALS, false) &&
           limit(id, RLIMIT_NOFILE, request->may_fork ? COMPILERS_OPEN_FILES : OPEN_FILES, false) &&
           limit(id, RLIMIT_CPU, request->cpu_us / 1000000 + SPARE_CPU_SECONDS, false);
}

static const char *become_program(const struct launch *launch) {
    const struct request *request = launch->request;
    if (setpgid(0, 0) != 0 || prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != launch->supervisor) {
        return "setpgid";
    }
    if (dup2(launch->input, 0) < 0 || dup2(launch->child->output, 1) < 0 || dup2(launch->child->errors_writer, 2) < 0) {
        return "dup2";
    }
    if (chdir(request->folder) != 0) {
        return "chdir";
    }
    if (!restrict_files(request, launch->landlock_version)) {
        return "landlock";
    }
    if (!set_limits(0, request)) {
        return "setrlimit";
    }
    if (!restrict_calls(request->may_fork)) {
        return "seccomp";
    }
    // All the above may have been done while another run still had this one's job slot.
    if (!await_permission()) {
        return "permission";
    }
    launch->child->started_us = now_us();
    execve(request->command[0], request->command, request->environment);
    return "exec";
}

static int run_child(void *argument) {
    struct launch *launch = argument;
    launch->failed = become_program(launch);
    launch->error = errno;
    _exit(127);
}

const char *start_program(const struct request *request, int version, struct child *child) {
    static char stack[64 << 10] __attribute__((aligned(16)));
    struct launch launch = {.request = request, .child = child, .landlock_version = version, .supervisor = getpid()};
    int ends[2] = {-1, -1};
    launch.input = open(request->input, O_RDONLY | O_CLOEXEC);
    *child = (struct child){.handle = -1, .output = open(request->output, O_WRONLY | O_CREAT | O_CLOEXEC, 0600)};
    bool opened = launch.input >= 0 && child->output >= 0 && pipe2(ends, O_CLOEXEC) == 0 &&
                  fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
    child->errors = ends[0];
    child->errors_writer = ends[1];
    int flags = CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD;
    if (!opened) {
        launch.failed = "open";
    } else if (request->server.command[0] != NULL) {
        int streams[] = {launch.input, child->output, ends[1]};
        launch.failed = await_permission() && fork_from_server(request, version, streams, child) ? NULL : "fork-server";
    } else {
        child->id = clone(run_child, stack + sizeof stack, flags, &launch, &child->handle);
        launch.failed = child->id < 0 ? "clone" : launch.failed;
    }
    launch.error = child->id > 0 ? launch.error : errno;
    close(launch.input);
    // Only a file's size is watched. The reader of a pipe must see its end when the program closes it.
    struct stat output;
    if (fstat(child->output, &output) == 0 && S_ISFIFO(output.st_mode)) {
        close(child->output);
        child->output = -1;
    }
    if (launch.failed != NULL) {
        if (child->id > 0) {
            waitpid(child->id, NULL, 0);
        }
        close(child->handle);
        close(child->output);
        close(ends[0]);
        close(ends[1]);
        errno = launch.error;
    }
    return launch.failed;
}
