// Reads files and folders of /proc without allocating memory.
#include "fork_library.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

const char *read_small_file(const char *path_format, int number) {
    static char text[4096];
    char path[64];
    snprintf(path, sizeof path, path_format, number);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    return text;
}

int list_numbers(const char *folder, int *numbers, int most) {
    static char entries[4096] __attribute__((aligned(8)));
    int listing = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC), count = 0;
    long length;
    while ((length = syscall(SYS_getdents64, listing, entries, sizeof entries)) > 0) {
        for (long at = 0; at < length; at += ((struct dirent64 *)(entries + at))->d_reclen) {
            const char *name = ((struct dirent64 *)(entries + at))->d_name;
            if (name[0] != '.' && count++ < most) {
                numbers[count - 1] = atoi(name);
            }
        }
    }
    close(listing);
    return length < 0 || count > most ? -1 : count;
}
