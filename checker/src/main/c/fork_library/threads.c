// Carries a runtime's threads, such as its garbage collector and its compilers, across a fork.
//
// Each thread is sent a signal, whose handler notes its place and then sleeps for ever. In a copy of the process, a new
// thread jumps to that place, on the copy of the same stack. It returns from the handler, and the kernel gives it back
// the registers that the old thread had.
#include "fork_library.h"

#include <errno.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    MOST_THREADS = 60,
    // The C library keeps this signal for itself, and so lets no thread block it.
    UNBLOCKABLE_SIGNAL = 33,
    GET_FS_REGISTER = 0x1003,
    PATIENCE_MS = 3000,
};

struct thread {
    jmp_buf place;
    void *local_storage, *spare_stack;
    // Where the C library keeps the thread's id. The kernel clears it when the thread ends, which is how it is joined.
    pid_t *id_address;
};

// What the kernel's own call for signal handlers takes. Its fields are only copied.
struct kernel_action {
    unsigned long fields[4];
};

static struct thread threads[MOST_THREADS];
static atomic_int signalled, paused;
static pid_t *callers_id_address;
static struct kernel_action earlier_action;

static void *local_storage(void) {
#ifdef __x86_64__
    void *address = NULL;
    syscall(SYS_arch_prctl, GET_FS_REGISTER, &address);
    return address;
#else
    return __builtin_thread_pointer();
#endif
}

// NULL if the kernel does not tell, or if the C library keeps something else there.
static pid_t *id_address(void) {
    pid_t *address = NULL;
    prctl(PR_GET_TID_ADDRESS, &address);
    return address != NULL && *address == syscall(SYS_gettid) ? address : NULL;
}

static void pause_here(int signal __attribute__((unused))) {
    char spare_stack[512] __attribute__((aligned(16)));
    volatile int error = errno;
    struct thread *self = &threads[signalled++];
    self->local_storage = local_storage();
    self->spare_stack = spare_stack + sizeof spare_stack;
    self->id_address = id_address();
    if (_setjmp(self->place) == 0) {
        paused += self->id_address != NULL;
        for (;;) {
            syscall(SYS_ppoll, NULL, 0, NULL, NULL, 0);
        }
    }
    errno = error;
}

static bool swap_action(int signal, const struct kernel_action *next, struct kernel_action *earlier) {
    return syscall(SYS_rt_sigaction, signal, next, earlier, _NSIG / 8) == 0;
}

// The C library refuses a handler for its own signal, so it prepares one for another signal, which is then moved.
static bool install_handler(void) {
    struct sigaction action = {.sa_handler = pause_here, .sa_flags = SA_RESTART};
    struct kernel_action borrowed, prepared;
    sigfillset(&action.sa_mask);
    return swap_action(SIGRTMAX, NULL, &borrowed) && sigaction(SIGRTMAX, &action, NULL) == 0 &&
           swap_action(SIGRTMAX, &borrowed, &prepared) && swap_action(UNBLOCKABLE_SIGNAL, &prepared, &earlier_action);
}

// Fills in the ids of the other threads, and returns their count, or -1.
static int list_others(pid_t ids[MOST_THREADS]) {
    int count = list_numbers("/proc/self/task", ids, MOST_THREADS);
    for (int i = 0; i < count; i++) {
        if (ids[i] == *callers_id_address) {
            ids[i] = ids[count - 1];
            return count - 1;
        }
    }
    return -1;
}

static bool are_others_asleep(void) {
    pid_t ids[MOST_THREADS];
    int count = list_others(ids);
    for (int i = 0; i < count; i++) {
        const char *after_name = strrchr(read_small_file("/proc/self/task/%d/stat", ids[i]), ')');
        if (after_name == NULL || strncmp(after_name, ") S", 3) != 0) {
            return false;
        }
    }
    return count >= 0;
}

// A thread that one of the others has started meanwhile is not paused, so this never holds, and the server gives up.
static bool are_others_paused(void) {
    pid_t ids[MOST_THREADS];
    return list_others(ids) == paused;
}

static bool await(bool (*condition)(void)) {
    for (int waited = 0; waited < PATIENCE_MS; waited++) {
        if (condition()) {
            return true;
        }
        usleep(1000);
    }
    return false;
}

// Work that a thread had left to do would be done again in every copy, so they are first given time to finish.
bool pause_other_threads(void) {
    pid_t ids[MOST_THREADS];
    callers_id_address = id_address();
    if (callers_id_address == NULL || !await(are_others_asleep) || !install_handler()) {
        return false;
    }
    for (int i = list_others(ids) - 1; i >= 0; i--) {
        syscall(SYS_tgkill, getpid(), ids[i], UNBLOCKABLE_SIGNAL);
    }
    return await(are_others_paused) && swap_action(UNBLOCKABLE_SIGNAL, &earlier_action, NULL);
}

void adopt_calling_thread(void) {
    *callers_id_address = (pid_t)syscall(SYS_set_tid_address, callers_id_address);
}

static int return_to_place(void *thread) {
    _longjmp(((struct thread *)thread)->place, 1);
}

bool resume_other_threads(void) {
    int flags = CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS |
                CLONE_PARENT_SETTID | CLONE_CHILD_CLEARTID;
    // A handler would not fit on a spare stack. Each thread gets its own mask back with its registers.
    sigset_t all, own;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &own);
    for (struct thread *each = threads; each < threads + paused; each++) {
        pid_t *id = each->id_address;
        if (clone(return_to_place, each->spare_stack, flags, each, id, each->local_storage, id) < 0) {
            return false;
        }
    }
    return sigprocmask(SIG_SETMASK, &own, NULL) == 0;
}
