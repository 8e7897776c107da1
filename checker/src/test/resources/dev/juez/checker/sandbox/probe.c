// Tries one thing, named by its first argument, and prints "done" or "denied". Every attempt is bounded, and touches
// only the file, port or process that the test names in the second argument.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define ON(name) if (strcmp(what, name) == 0)

static char block[1 << 20];
static long amount;

static void *spin(void *unused) {
    struct timespec used = {0};
    while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < amount) {
        for (volatile int i = 0; i < 10000; i++) {
        }
        clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    }
    return unused;
}

static void *rest(void *unused) {
    sleep(20);
    return unused;
}

static void *touch(void *unused) {
    volatile char *memory = malloc(amount << 20);
    for (long at = 0; at < amount << 20; at += 4096) {
        memory[at] = 1;
    }
    return unused;
}

static void *touch_and_rest(void *unused) {
    usleep(50000);
    return rest(touch(unused));
}

static int fill(int file, long mebibytes) {
    while (mebibytes-- > 0) {
        if (write(file, block, sizeof block) < 0) {
            return -1;
        }
    }
    return 0;
}

static int fill_files(int unlinked) {
    for (int i = 0; i < amount; i++) {
        char name[16];
        sprintf(name, "%d", i);
        fill(creat(name, 0600), 1);
        if (unlinked) {
            unlink(name);
        }
    }
    return unlinked ? sleep(20) : 0;
}

static int connect_to_loopback(int type) {
    struct sockaddr_in address = {AF_INET, htons(amount), {htonl(INADDR_LOOPBACK)}, {0}};
    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&address, sizeof address);
}

// Nothing listens at that name, so any error but the sandbox's own shows that the call was let through.
static int send_to_a_name(void) {
    struct sockaddr_un address = {AF_UNIX, "nobody"};
    int ends[2];
    socketpair(AF_UNIX, SOCK_DGRAM, 0, ends);
    return sendto(ends[0], "x", 1, 0, (struct sockaddr *)&address, sizeof address) < 0 && errno == EPERM ? -1 : 0;
}

static int leave_a_child(void) {
    pid_t child = fork();
    if (child == 0) {
        setsid();
        setpgid(0, 0);
        _exit(sleep(20));
    }
    usleep(20000);
    fprintf(stderr, "%d", child);
    return child;
}

static long try_files(const char *what, const char *path) {
    ON("read") return open(path, O_RDONLY);
    ON("list") return opendir(path) == NULL ? -1 : 0;
    ON("write") return write(open(path, O_WRONLY), "x", 1);
    ON("create") return creat(path, 0600);
    ON("truncate") return truncate(path, 0);
    ON("truncate-reading") return open(path, O_RDONLY | O_TRUNC);
    ON("truncate-neither") return open(path, O_ACCMODE | O_TRUNC);
    ON("truncate-open") return ftruncate(open(path, O_RDONLY), 0);
    ON("chmod") return chmod(path, 0777);
    ON("chmod-open") return fchmod(open(path, O_RDONLY), 0777);
    ON("chown") return chown(path, getuid(), getgid());
    ON("touch") return utime(path, NULL);
    ON("label") return setxattr(path, "user.probe", "x", 1, 0);
    ON("remove") return unlink(path);
    ON("move") return rename(path, "moved");
    ON("link") return link(path, "linked");
    ON("symlink") return symlink(path, "linked");
    ON("fifo") return mkfifo("pipe", 0600);
    ON("fill") return fill(1, amount);
    ON("fill-named") return fill(creat("id.out", 0600), amount);
    ON("fill-errors") return fputs("start", stderr), fill(2, amount), fputs("end", stderr);
    ON("fill-files") return fill_files(0);
    ON("fill-unlinked") return fill_files(1);
    ON("nest") {
        while (amount-- > 0 && mkdir("deeper-and-deeper", 0300) == 0 && chdir("deeper-and-deeper") == 0) {
        }
        return 0;
    }
    ON("copy") return write(1, block, read(0, block, sizeof block));
    abort();
}

static long try(const char *what, const char *argument) {
    pthread_t thread;
    struct rlimit none = {0, 0}, endless = {RLIM_INFINITY, RLIM_INFINITY};
    ON("nothing") return 0;
    ON("exit") exit(amount);
    ON("raise") return raise(amount);
    ON("environment") return printf("%s %s ", environ[0], environ[1] == NULL ? "alone" : environ[1]);
    ON("descriptors") return dup(0) == 3 ? 0 : -1;
    ON("sleep") return usleep(amount * 1000);
    ON("stop") return raise(SIGSTOP);
    ON("spin") return (long)spin(NULL);
    ON("spin-thread") return pthread_create(&thread, NULL, spin, NULL) || pthread_join(thread, NULL) ? -1 : 0;
    ON("memory") return (long)touch(NULL);
    ON("memory-thread") pthread_create(&thread, NULL, touch_and_rest, NULL), pthread_exit(NULL);
    ON("reserve") return malloc(amount << 20) == NULL ? -1 : 0;
    ON("share") return (long)mmap(NULL, 4096, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    ON("memory-file") return memfd_create("probe", 0);
    ON("threads") {
        while (amount-- > 0) {
            pthread_create(&thread, NULL, rest, NULL);
        }
        return usleep(200000);
    }
    ON("fork") return leave_a_child();
    ON("fork-and-rest") return leave_a_child(), sleep(20);
    ON("system") return system("exit 0") == 0 ? 0 : -1;
    ON("tcp") return connect_to_loopback(SOCK_STREAM);
    ON("udp") return connect_to_loopback(SOCK_DGRAM);
    ON("local-socket") return socket(AF_UNIX, SOCK_STREAM, 0);
    ON("send-to-a-name") return send_to_a_name();
    ON("signal") return kill(amount, SIGTERM);
    ON("signal-thread") return syscall(SYS_tgkill, amount, amount, SIGTERM);
    ON("signal-parent") return kill(getppid(), 0);
    ON("signal-by-file") return fcntl(2, F_SETOWN, amount);
    ON("trace") return ptrace(PTRACE_SEIZE, amount, NULL, NULL);
    ON("limit") return prlimit(amount, RLIMIT_CORE, &none, NULL);
    ON("slow-down") return setpriority(PRIO_PROCESS, amount, 19);
    ON("outlive") return prctl(PR_SET_PDEATHSIG, 0);
    ON("lift-limit") return setrlimit(RLIMIT_FSIZE, &endless);
    ON("lift-stack")
    return getrlimit(RLIMIT_STACK, &none), none.rlim_cur = none.rlim_max, setrlimit(RLIMIT_STACK, &none);
    return try_files(what, argument);
}

int main(int count, char **arguments) {
    const char *argument = count > 2 ? arguments[2] : "";
    amount = atol(argument);
    puts(try(arguments[1], argument) < 0 ? "denied" : "done");
}
