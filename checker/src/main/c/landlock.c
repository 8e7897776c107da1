// Which files a program may open. The kernel's constants are repeated here, as the system's headers may be older.
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, PATH_BENEATH = 1 };

enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_DIR = 1 << 3,
    REMOVE_DIR = 1 << 4,
    REMOVE_FILE = 1 << 5,
    MAKE_DIR = 1 << 7,
    MAKE_FILE = 1 << 8,
    MOVE = 1 << 13,
    TRUNCATE = 1 << 14,
    DEVICE_IOCTL = 1 << 15,

    FIRST_VERSION = MOVE - 1,
    OF_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE,
    READING = EXECUTE | READ_FILE | READ_DIR,
    WRITING = READ_FILE | WRITE_FILE | TRUNCATE,
    // No links, pipes or devices: the grader opens what is left here.
    WORKING = WRITING | READ_DIR | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | MOVE,

    ALL_TCP = 3,
    SIGNALS_AND_ABSTRACT_SOCKETS = 3,
};

struct ruleset {
    uint64_t files, network, scopes;
};

struct __attribute__((packed)) rule {
    uint64_t rights;
    int32_t beneath;
};

int landlock_version(void) {
    return (int)syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

// A path that cannot be reached needs no rule.
static bool grant(int ruleset, const char *path, uint64_t rights) {
    struct rule rule = {.rights = rights, .beneath = open(path, O_PATH | O_CLOEXEC)};
    if (rule.beneath < 0) {
        return errno == ENOENT || errno == ENOTDIR || errno == EACCES || errno == ELOOP;
    }
    bool added = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
    if (!added && errno == EINVAL) {
        // The path is not a folder.
        rule.rights &= OF_FILES;
        added = syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
    }
    return close(rule.beneath) == 0 && added;
}

static bool grant_each(int ruleset, pid_t id, char **paths, uint64_t rights) {
    static const char own[] = "/proc/self/";
    for (; *paths != NULL; paths++) {
        char other[64];
        bool is_others = id != 0 && strncmp(*paths, own, strlen(own)) == 0;
        if (is_others) {
            snprintf(other, sizeof other, "/proc/%d/%s", id, *paths + strlen(own));
        }
        if (!grant(ruleset, is_others ? other : *paths, rights)) {
            return false;
        }
    }
    return true;
}

// The rights that later versions add are only a second defence: filter.c denies the same on every version.
int make_ruleset(pid_t id, const struct request *request, int version) {
    struct ruleset handled = {.files = FIRST_VERSION};
    handled.files |= (version >= 2 ? MOVE : 0) | (version >= 3 ? TRUNCATE : 0) | (version >= 5 ? DEVICE_IOCTL : 0);
    handled.network = version >= 4 ? ALL_TCP : 0;
    handled.scopes = version >= 6 ? SIGNALS_AND_ABSTRACT_SOCKETS : 0;
    int ruleset = (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    if (ruleset >= 0 && grant_each(ruleset, id, request->readable, READING) &&
        grant_each(ruleset, id, request->writable, WRITING & handled.files) &&
        grant(ruleset, request->folder, WORKING & handled.files)) {
        return ruleset;
    }
    int error = errno;
    close(ruleset);
    errno = error;
    return -1;
}

bool restrict_files(const struct request *request, int version) {
    int ruleset = make_ruleset(0, request, version);
    return ruleset >= 0 && syscall(RESTRICT_SELF, ruleset, 0) == 0;
}
