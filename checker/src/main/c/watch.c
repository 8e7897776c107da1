// Enforces the limits that no rlimit can on a running program, and ends it.
#include "supervisor.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// A compiler's processes are found by reading all of /proc, so a compiler is checked less often.
enum { PERIOD_US = 10000, COMPILERS_PERIOD_US = 50000 };

static enum limit check_files(const struct request *request, const struct child *child, int64_t unlinked_bytes) {
    struct stat output;
    struct contents contents = measure_folder(request->folder);
    if (contents.largest > request->output_bytes ||
        (fstat(child->output, &output) == 0 && output.st_size > request->output_bytes)) {
        return OUTPUT;
    }
    return contents.too_deep || contents.bytes + unlinked_bytes > request->folder_bytes ? FILES : WITHIN;
}

static enum limit check_usage(const struct request *request, const struct usage *usage) {
    if (usage->memory_bytes > request->memory_bytes || usage->page_table_bytes > request->memory_bytes) {
        return MEMORY;
    }
    if (usage->threads > request->threads) {
        return THREADS;
    }
    return usage->cpu_us > request->cpu_us ? CPU : WITHIN;
}

// Returns when the program ends, passes a limit, or the grader goes away.
static void follow(const struct request *request, const struct child *child, struct errors *errors,
                   struct outcome *outcome) {
    struct pollfd events[] = {{child->handle, POLLIN, 0}, {child->errors, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    int64_t period = request->may_fork ? COMPILERS_PERIOD_US : PERIOD_US;
    int64_t looked = child->started_us, asleep = 0;
    while (outcome->passed == WITHIN && !outcome->abandoned) {
        int64_t remaining = looked + period - now_us();
        if (poll(events, COUNT(events), remaining > 0 ? (int)(remaining / 1000 + 1) : 0) > 0) {
            if (events[0].revents != 0) {
                return;
            }
            outcome->abandoned = events[2].revents != 0;
            drain_errors(child->errors, errors);
        }
        int64_t now = now_us();
        if (now - looked < period) {
            continue;
        }
        struct usage usage = measure_usage(child->id, request->may_fork);
        // Waiting for a processor or for the disk is the machine's doing, so only sleep counts against the program.
        asleep += usage.awake || usage.cpu_us > outcome->cpu_us ? 0 : now - looked;
        looked = now;
        outcome->cpu_us = usage.cpu_us;
        if (usage.memory_bytes > outcome->memory_bytes) {
            outcome->memory_bytes = usage.memory_bytes;
        }
        outcome->passed = check_usage(request, &usage);
        if (outcome->passed == WITHIN) {
            bool waited = asleep > request->asleep_us || now - child->started_us > request->wall_us;
            outcome->passed = waited ? WAITING : check_files(request, child, usage.unlinked_bytes);
        }
    }
}

static int64_t microseconds(struct timeval time) {
    return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

// Orphans become the supervisor's children, so once it has none in the program's group, nothing is left.
static void end_all(const struct child *child, struct outcome *outcome) {
    kill(-child->id, SIGKILL);
    outcome->cpu_us = 0;
    struct rusage used;
    int status;
    for (pid_t ended; (ended = wait4(-child->id, &status, __WALL, &used)) > 0 || errno == EINTR;) {
        if (ended == child->id) {
            outcome->status = status;
        }
        if (ended > 0) {
            outcome->cpu_us += microseconds(used.ru_utime) + microseconds(used.ru_stime);
            if (used.ru_maxrss * 1024 > outcome->memory_bytes) {
                outcome->memory_bytes = used.ru_maxrss * 1024;
            }
        }
    }
}

struct outcome watch_program(const struct request *request, const struct child *child, struct errors *errors) {
    struct outcome outcome = {.passed = WITHIN};
    follow(request, child, errors, &outcome);
    end_all(child, &outcome);
    outcome.wall_us = now_us() - child->started_us;
    while (drain_errors(child->errors, errors)) {
    }
    // Usage since the last check counts too, so that a verdict does not depend on when that check ran.
    enum limit files = check_files(request, child, 0);
    if (outcome.passed == WITHIN) {
        struct usage total = {.cpu_us = outcome.cpu_us, .memory_bytes = outcome.memory_bytes};
        outcome.passed = files != WITHIN ? files : check_usage(request, &total);
    }
    if (files != WITHIN) {
        flatten_folder(request->folder);
    }
    close(child->handle);
    close(child->output);
    close(child->errors);
    close(child->errors_writer);
    return outcome;
}
