// Tells the grader that it is ready, then answers each request on standard input with a reply on standard output.
#include "supervisor.h"

#include <errno.h>
#include <inttypes.h>
#include <linux/capability.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Drops root's capabilities. With no_new_privs, not even exec gives them back.
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[2] = {0};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

// Programs inherit these, and must not depend on how the grader was started, as under nohup.
static void reset_signals(void) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int number = 1; number < NSIG; number++) {
        signal(number, SIG_DFL);
    }
}

// Returns the name of the feature that this machine lacks, or NULL.
static const char *prepare(int version) {
    if (version < 1) {
        return "landlock";
    }
    if (!drop_privileges() || !can_filter_calls()) {
        return "seccomp";
    }
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || measure_usage(getpid(), false).memory_bytes == 0) {
        return "proc";
    }
    return NULL;
}

static void reply(const struct outcome *outcome, const struct errors *errors) {
    // As RunEnding.Resource names them.
    static const char *const limits[] = {
        [WITHIN] = "",       [CPU] = "TIME",    [WAITING] = "WAITING", [MEMORY] = "MEMORY",
        [OUTPUT] = "OUTPUT", [FILES] = "FILES", [THREADS] = "THREADS"};
    int status = outcome->status;
    printf("ended %s %d %d %" PRId64 " %" PRId64 " %" PRId64 " %d %zu\n", limits[outcome->passed],
           WIFEXITED(status) ? WEXITSTATUS(status) : 0, WIFSIGNALED(status) ? WTERMSIG(status) : 0, outcome->cpu_us,
           outcome->wall_us, outcome->memory_bytes, errors->cut, errors->length);
    fwrite(errors->kept, 1, errors->length, stdout);
}

// The one argument is the newest version of Landlock to use.
int main(int count, char **arguments) {
    // Detached from the terminal, the supervisor outlives a killed grader for long enough to end the program.
    setsid();
    reset_signals();
    int version = landlock_version();
    if (count > 1 && atoi(arguments[1]) < version) {
        version = atoi(arguments[1]);
    }
    const char *missing = prepare(version);
    if (missing != NULL) {
        printf("lacks %s\n", missing);
        return 1;
    }
    printf("ready %d\n", version);

    static struct errors errors;
    struct request request;
    while (fflush(stdout) == 0 && read_request(&request)) {
        struct child child;
        const char *failed = start_program(&request, version, &child);
        int error = errno;
        if (!await_permission()) {
            break;
        }
        if (failed != NULL) {
            printf("failed %s: %s\n", failed, strerror(error));
            continue;
        }
        request.memory_bytes += child.server_memory_bytes;
        errors.length = 0;
        errors.cut = false;
        struct outcome outcome = watch_program(&request, &child, &errors);
        if (outcome.abandoned) {
            break;
        }
        reply(&outcome, &errors);
    }
    stop_servers();
    return 0;
}
