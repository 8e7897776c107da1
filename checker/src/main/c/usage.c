// Reads from /proc what a running program is using.
#include "supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Fields of /proc/ID/stat, numbered as in proc(5).
enum { STATE = 3, GROUP = 5, USER_TICKS = 14, CHILDREN_SYSTEM_TICKS = 17, THREAD_COUNT = 20 };

static char text[8192];

static bool read_text(int folder, const char *entry, const char *name) {
    char path[300];
    snprintf(path, sizeof path, "%s/%s", entry, name);
    int file = openat(folder, path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

// The second field is a name that the program chooses, so fields are counted from its end.
static const char *field(int number) {
    const char *at = strrchr(text, ')');
    for (int passed = 2; at != NULL && passed < number; passed++) {
        at = strchr(at + 1, ' ');
    }
    return at == NULL ? "" : at + 1;
}

static int64_t bytes_of(const char *label) {
    const char *at = strstr(text, label);
    return at == NULL ? 0 : atoll(at + strlen(label)) * 1024;
}

static DIR *list(int folder, const char *entry, const char *name) {
    char path[300];
    snprintf(path, sizeof path, "%s/%s", entry, name);
    int opened = openat(folder, path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return opened < 0 ? NULL : fdopendir(opened);
}

static const char *next_number(DIR *listing) {
    for (struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9') {
            return entry->d_name;
        }
    }
    return NULL;
}

static void close_listing(DIR *listing) {
    if (listing != NULL) {
        closedir(listing);
    }
}

// A file that is open takes room though no folder lists it any more.
static int64_t unlinked_bytes(int threads, const char *thread) {
    int64_t bytes = 0;
    DIR *files = list(threads, thread, "fd");
    for (const char *name; (name = next_number(files)) != NULL;) {
        struct stat file;
        if (fstatat(dirfd(files), name, &file, 0) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0) {
            bytes += file.st_size;
        }
    }
    close_listing(files);
    return bytes;
}

// The first thread may have ended, and then it shows no memory and no files. Any other shows those of all.
static void add_threads(const char *process, struct usage *usage) {
    DIR *threads = list(AT_FDCWD, process, "task");
    bool measured = false;
    for (const char *thread; !(measured && usage->awake) && (thread = next_number(threads)) != NULL;) {
        if (!measured && read_text(dirfd(threads), thread, "status") && bytes_of("\nVmRSS:") > 0) {
            measured = true;
            usage->memory_bytes += bytes_of("\nVmRSS:") + bytes_of("\nVmSwap:");
            usage->page_table_bytes += bytes_of("\nVmPTE:");
            usage->unlinked_bytes += unlinked_bytes(dirfd(threads), thread);
        }
        if (!usage->awake && read_text(dirfd(threads), thread, "stat")) {
            usage->awake = *field(STATE) == 'R' || *field(STATE) == 'D';
        }
    }
    close_listing(threads);
}

static void add_process(pid_t id, pid_t group, struct usage *usage) {
    char process[32];
    snprintf(process, sizeof process, "/proc/%d", id);
    if (!read_text(AT_FDCWD, process, "stat") || (id != group && atoi(field(GROUP)) != group)) {
        return;
    }
    for (int number = USER_TICKS; number <= CHILDREN_SYSTEM_TICKS; number++) {
        usage->cpu_us += atoll(field(number)) * 1000000 / sysconf(_SC_CLK_TCK);
    }
    usage->threads += atoll(field(THREAD_COUNT));
    add_threads(process, usage);
}

struct usage measure_usage(pid_t group, bool may_fork) {
    struct usage usage = {0};
    if (!may_fork) {
        add_process(group, group, &usage);
        return usage;
    }
    DIR *processes = opendir("/proc");
    for (const char *name; (name = next_number(processes)) != NULL;) {
        if (getpgid(atoi(name)) == group) {
            add_process(atoi(name), group, &usage);
        }
    }
    close_listing(processes);
    return usage;
}
