// Measures a working folder, and removes folders that are nested too deep for the grader to remove.
#include "supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Each entry counts as a block at least, so that a limit on bytes bounds their number too.
enum { BLOCK_BYTES = 4096, DEEPEST = 64, LONGEST_PATH = 2048 };

static bool is_dots(const char *name) {
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

// A program may make a folder that its owner cannot list.
static DIR *open_folder(int parent, const char *name) {
    int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    int folder = openat(parent, name, flags);
    if (folder < 0 && errno == EACCES && fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW) == 0) {
        folder = openat(parent, name, flags);
    }
    return folder < 0 ? NULL : fdopendir(folder);
}

static void add_folder(int parent, const char *name, int depth, size_t path_length, struct contents *contents) {
    DIR *listing = open_folder(parent, name);
    if (listing == NULL) {
        return;
    }
    for (struct dirent *entry; !contents->too_deep && (entry = readdir(listing)) != NULL;) {
        struct stat file;
        if (is_dots(entry->d_name) || fstatat(dirfd(listing), entry->d_name, &file, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        size_t length = path_length + 1 + strlen(entry->d_name);
        contents->too_deep = depth > DEEPEST || length > LONGEST_PATH;
        contents->bytes += BLOCK_BYTES + file.st_size;
        if (S_ISDIR(file.st_mode)) {
            add_folder(dirfd(listing), entry->d_name, depth + 1, length, contents);
        } else if (file.st_size > contents->largest) {
            contents->largest = file.st_size;
        }
    }
    closedir(listing);
}

struct contents measure_folder(const char *path) {
    struct contents contents = {0};
    add_folder(AT_FDCWD, path, 0, 0, &contents);
    return contents;
}

// Removes entries up to the first folder that is not empty, and enters that.
static DIR *clear_until_subfolder(DIR *listing, bool keep_files) {
    for (struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        const char *name = entry->d_name;
        if (is_dots(name) || (!keep_files && unlinkat(dirfd(listing), name, 0) == 0)) {
            continue;
        }
        if (unlinkat(dirfd(listing), name, AT_REMOVEDIR) != 0 && errno == ENOTEMPTY) {
            return open_folder(dirfd(listing), name);
        }
    }
    return NULL;
}

// It holds one folder open at a time, so no depth is too great. It gives up where a folder will not go.
void flatten_folder(const char *path) {
    DIR *listing = open_folder(AT_FDCWD, path);
    for (int depth = 0, steps = 0; listing != NULL; steps++) {
        DIR *next = steps < 1 << 20 ? clear_until_subfolder(listing, depth == 0) : NULL;
        if (next != NULL) {
            depth++;
        } else if (depth-- > 0) {
            next = open_folder(dirfd(listing), "..");
        }
        closedir(listing);
        listing = next;
    }
}
