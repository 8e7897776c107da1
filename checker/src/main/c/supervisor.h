// The supervisor starts, limits and measures one program after another. docs/reference/sandbox.md gives the reasons.
#ifndef SUPERVISOR_H
#define SUPERVISOR_H

#include <linux/filter.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// How to start the fork server of a run. Each list ends in NULL.
struct server_settings {
    // Empty for a run that starts afresh.
    char **command;
    char **environment, **readable;
    // The server's own folder, and one that holds the folder of every run.
    char *folder, *writable_folder;
};

// One run, as SupervisorRequest.java writes it. Each list ends in NULL.
struct request {
    int64_t cpu_us, asleep_us, wall_us;
    int64_t memory_bytes, stack_bytes, output_bytes, folder_bytes;
    int64_t threads;
    bool may_fork;
    char *folder, *input, *output;
    // For a forked run, the command is what the server's launcher is told, and the memory is on top of the server's.
    char **command, **environment, **readable, **writable;
    struct server_settings server;
};

enum limit { WITHIN, CPU, WAITING, MEMORY, OUTPUT, FILES, THREADS };

// A program that has been started. Its id is also that of its process group, which it cannot leave.
struct child {
    pid_t id;
    int handle, output, errors, errors_writer;
    int64_t started_us;
    // The resident memory of the server that forked it, or 0.
    int64_t server_memory_bytes;
};

struct outcome {
    enum limit passed;
    int status;
    int64_t cpu_us, wall_us, memory_bytes;
    bool abandoned;
};

// What a running program and its children are using.
struct usage {
    int64_t cpu_us, memory_bytes, page_table_bytes, unlinked_bytes, threads;
    bool awake;
};

// What a working folder holds.
struct contents {
    int64_t bytes, largest;
    bool too_deep;
};

// The start and the end of a program's standard error.
enum { KEPT_EACH_END = 8192 };
struct errors {
    char kept[2 * KEPT_EACH_END];
    size_t length;
    bool cut;
};

// request.c: false once the grader has gone. The request is valid until the next is read.
bool read_request(struct request *request);
// Waits until the grader lets the request's run begin; false if it has gone. Later calls return at once.
bool await_permission(void);

// start.c: NULL, or else the step that failed, with errno set.
const char *start_program(const struct request *request, int landlock_version, struct child *child);
int64_t now_us(void);
// Of the process with this id, or of this one for 0.
bool set_limits(pid_t id, const struct request *request);
bool set_stack_and_core_limits(pid_t id, const struct request *request);

// server.c: false if the run cannot be forked. `streams` are its input, its output and its error output.
bool fork_from_server(const struct request *request, int landlock_version, const int streams[3], struct child *child);
void stop_servers(void);

// landlock.c
int landlock_version(void);
bool restrict_files(const struct request *request, int version);
// The rules for the process with this id, or for this one for 0, as a descriptor; -1 if they cannot be made.
int make_ruleset(pid_t id, const struct request *request, int version);

// filter.c
bool can_filter_calls(void);
bool restrict_calls(bool may_fork);
// For a fork server, which must not come to rely on what the kernel offers it but denies to the runs that it forks.
bool hide_optional_features(void);
// The filter for the process with this id, which is valid until the next is made.
struct sock_fprog make_filter(pid_t id, bool may_fork);

// watch.c: returns once the program and all that it started are gone.
struct outcome watch_program(const struct request *request, const struct child *child, struct errors *errors);

// usage.c
struct usage measure_usage(pid_t group, bool may_fork);

// folder.c: flattening removes the folders inside it.
struct contents measure_folder(const char *path);
void flatten_folder(const char *path);

// errors.c: false if there was nothing to read.
bool drain_errors(int pipe, struct errors *errors);

#endif
