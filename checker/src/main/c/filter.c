// Which system calls a program may make. Any other fails with ENOSYS, which libraries take as a cue to do without.
#include "supervisor.h"

#include <asm/ioctls.h>
#include <asm/unistd.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif

#define ALLOW SECCOMP_RET_ALLOW
#define FAIL(error) (SECCOMP_RET_ERRNO | (error))
#define PRETEND FAIL(0)

// Numbers that older headers lack.
enum { IO_URING_SETUP = 425, CLOSE_RANGE = 436, FACCESSAT2 = 439, EPOLL_PWAIT2 = 441 };
enum { NAME_MEMORY = 0x53564d41, GET_TERMINAL = 0x802c542a };

// clang-format off
static const uint32_t harmless[] = {
    // File operations. Landlock decides which files.
    __NR_read, __NR_write, __NR_readv, __NR_writev, __NR_pread64, __NR_pwrite64, __NR_preadv, __NR_pwritev,
    __NR_lseek, __NR_close, CLOSE_RANGE, __NR_dup, __NR_dup3, __NR_pipe2, __NR_ftruncate, __NR_sendfile,
    __NR_fstat, __NR_newfstatat, __NR_statx, __NR_statfs, __NR_fstatfs, __NR_faccessat, FACCESSAT2, __NR_readlinkat,
    __NR_getdents64, __NR_getcwd, __NR_chdir, __NR_fchdir, __NR_umask, __NR_mkdirat, __NR_unlinkat, __NR_renameat,
    __NR_renameat2, __NR_execve, __NR_recvfrom,
    // Memory and threads.
    __NR_brk, __NR_munmap, __NR_mremap, __NR_mprotect, __NR_madvise, __NR_mincore, __NR_membarrier, __NR_futex,
    __NR_set_tid_address, __NR_set_robust_list, __NR_rseq, __NR_sched_yield, __NR_sched_getaffinity,
    __NR_sched_getparam, __NR_sched_getscheduler, __NR_sched_get_priority_max, __NR_sched_get_priority_min,
    __NR_getcpu, __NR_exit, __NR_exit_group, __NR_wait4, __NR_waitid,
    // Its own signals, clocks and waits.
    __NR_rt_sigaction, __NR_rt_sigprocmask, __NR_rt_sigreturn, __NR_rt_sigpending, __NR_rt_sigsuspend,
    __NR_rt_sigtimedwait, __NR_sigaltstack, __NR_restart_syscall, __NR_clock_gettime, __NR_clock_getres,
    __NR_clock_nanosleep, __NR_nanosleep, __NR_gettimeofday, __NR_times, __NR_getitimer, __NR_setitimer,
    __NR_ppoll, __NR_pselect6, __NR_epoll_create1, __NR_epoll_ctl, __NR_epoll_pwait, EPOLL_PWAIT2, __NR_eventfd2,
    // Queries about the process itself.
    __NR_getpid, __NR_getppid, __NR_gettid, __NR_getuid, __NR_geteuid, __NR_getgid, __NR_getegid, __NR_getresuid,
    __NR_getresgid, __NR_getgroups, __NR_getrlimit, __NR_setrlimit, __NR_getrusage, __NR_uname, __NR_sysinfo,
    __NR_getrandom, __NR_capget,
#ifdef __x86_64__
    // Older forms of the calls above.
    __NR_stat, __NR_lstat, __NR_access, __NR_readlink, __NR_getdents, __NR_creat, __NR_mkdir, __NR_rmdir, __NR_unlink,
    __NR_rename, __NR_dup2, __NR_pipe, __NR_poll, __NR_select, __NR_epoll_create, __NR_epoll_wait, __NR_pause,
    __NR_alarm, __NR_time, __NR_getpgrp, __NR_arch_prctl,
#endif
};

static const uint32_t of_compilers[] = {
    __NR_clone,
#ifdef __x86_64__
    __NR_fork, __NR_vfork,
#endif
};

// Landlock does not guard a file's mode. Linkers set their output's mode, so the grader does that for them.
static const uint32_t mode_changes[] = {
    __NR_fchmod, __NR_fchmodat,
#ifdef __x86_64__
    __NR_chmod,
#endif
};
// clang-format on

static const uint32_t flushes[] = {__NR_fsync, __NR_fdatasync, __NR_msync};

// Mono and .NET abort unless they are told that a new thread was given its priority and processors. Nothing is changed.
static const uint32_t scheduling_changes[] = {__NR_sched_setscheduler, __NR_sched_setaffinity};

// Go's linker does without reserving space only if it is told that the file system cannot.
static const uint32_t reservations[] = {__NR_fallocate};

// Go fails unless it is told that it has locked its cache. No lock is taken, since each build has its own cache.
static const uint32_t locks[] = {__NR_flock};

// Not F_SETOWN or FIOSETOWN, which send signals to others; nor locks and leases, which can hold others up.
static const uint32_t file_controls[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL};
static const uint32_t device_controls[] = {TCGETS, GET_TERMINAL, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX};
static const uint32_t process_controls[] = {PR_SET_NAME, PR_GET_NAME, NAME_MEMORY};

// Every call that is named here has a number below 32 times this.
enum { WORDS = 16 };

static struct sock_filter code[512];
static unsigned short length;

static void emit(uint16_t operation, uint32_t operand, size_t if_true, size_t if_false) {
    code[length++] = (struct sock_filter){operation, (uint8_t)if_true, (uint8_t)if_false, operand};
}

static void load(size_t offset) {
    emit(BPF_LD | BPF_W | BPF_ABS, offset, 0, 0);
}

static void emit_return(uint32_t action) {
    emit(BPF_RET | BPF_K, action, 0, 0);
}

// Returns the action if the loaded value is one of these, and otherwise falls through.
static void emit_return_if_any(const uint32_t *values, size_t count, uint32_t action) {
    for (size_t i = 0; i < count; i++) {
        emit(BPF_JMP | BPF_JEQ | BPF_K, values[i], count - 1 - i, i == count - 1);
    }
    emit_return(action);
}

// Allows the loaded call if it is one of these, and otherwise falls through. A bitmap is used because the
// kernel compiles each filter and tries it on every number, which for a chain of comparisons takes longer than a run.
static void allow_all(const uint32_t *calls, size_t count) {
    uint32_t words[WORDS] = {0};
    for (size_t i = 0; i < count; i++) {
        words[calls[i] / 32] |= 1u << calls[i] % 32;
    }
    emit(BPF_ALU | BPF_AND | BPF_K, 31, 0, 0);
    emit(BPF_MISC | BPF_TAX, 0, 0, 0);
    load(offsetof(struct seccomp_data, nr));
    emit(BPF_ALU | BPF_RSH | BPF_K, 5, 0, 0);
    size_t jumps[WORDS], used = 0;
    for (uint32_t i = 0; i < WORDS; i++) {
        if (words[i] != 0) {
            emit(BPF_JMP | BPF_JEQ | BPF_K, i, 0, 2);
            emit(BPF_LD | BPF_IMM, words[i], 0, 0);
            jumps[used++] = length;
            emit(BPF_JMP | BPF_JA, 0, 0, 0);
        }
    }
    emit(BPF_LD | BPF_IMM, 0, 0, 0);
    while (used-- > 0) {
        code[jumps[used]].k = length - jumps[used] - 1;
    }
    emit(BPF_ALU | BPF_RSH | BPF_X, 0, 0, 0);
    emit(BPF_JMP | BPF_JSET | BPF_K, 1, 0, 1);
    emit_return(ALLOW);
    load(offsetof(struct seccomp_data, nr));
}

// Allows a call only if the masked bits of an argument equal one of these values.
static void decide(uint32_t call, size_t argument, uint32_t mask, const uint32_t *values, size_t count, uint32_t if_so,
                   uint32_t if_not) {
    emit(BPF_JMP | BPF_JEQ | BPF_K, call, 0, count + 3 + (mask != UINT32_MAX));
    load(offsetof(struct seccomp_data, args) + argument * sizeof(uint64_t));
    if (mask != UINT32_MAX) {
        emit(BPF_ALU | BPF_AND | BPF_K, mask, 0, 0);
    }
    emit_return_if_any(values, count, if_so);
    emit_return(if_not);
}

static void allow_only(uint32_t call, size_t argument, const uint32_t *values, size_t count, int error) {
    decide(call, argument, UINT32_MAX, values, count, ALLOW, FAIL(error));
}

// Before its third version, Landlock lets a file be truncated by opening it without asking to write.
static void guard_opening(uint32_t call, size_t argument) {
    const uint32_t truncating[] = {O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE};
    decide(call, argument, O_TRUNC | O_ACCMODE, truncating, COUNT(truncating), FAIL(EACCES), ALLOW);
}

static void guard_arguments(pid_t id) {
    const uint32_t self[] = {(uint32_t)id, 0};
    // Shared memory stays allocated once it is unmapped in part, where no count of resident pages sees it.
    const uint32_t shared_memory = MAP_SHARED | MAP_ANONYMOUS;
    const uint32_t thread = CLONE_THREAD | CLONE_FILES;
    // With no way to name an address, a pair of sockets is a pipe. Java makes one before it opens a file channel.
    const uint32_t local = AF_UNIX, no_address_length = 0;
    guard_opening(__NR_openat, 2);
#ifdef __x86_64__
    guard_opening(__NR_open, 1);
#endif
    decide(__NR_mmap, 3, shared_memory, &shared_memory, 1, FAIL(EPERM), ALLOW);
    decide(__NR_clone, 0, thread, &thread, 1, ALLOW, FAIL(EPERM));
    allow_only(__NR_socketpair, 0, &local, 1, EPERM);
    allow_only(__NR_sendto, 5, &no_address_length, 1, EPERM);
    allow_only(__NR_fcntl, 1, file_controls, COUNT(file_controls), EINVAL);
    allow_only(__NR_ioctl, 1, device_controls, COUNT(device_controls), ENOTTY);
    allow_only(__NR_prctl, 0, process_controls, COUNT(process_controls), EINVAL);
    allow_only(__NR_prlimit64, 0, self, COUNT(self), EPERM);
    allow_only(__NR_kill, 0, self, COUNT(self), EPERM);
    allow_only(__NR_tgkill, 0, self, 1, EPERM);
    allow_only(__NR_tkill, 0, self, 1, EPERM);
}

bool can_filter_calls(void) {
    uint32_t action = SECCOMP_RET_ERRNO;
    return syscall(__NR_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

struct sock_fprog make_filter(pid_t id, bool may_fork) {
    length = 0;
    // Another architecture's calls have other numbers. Those of x32 have a high bit set, and so match nothing below.
    load(offsetof(struct seccomp_data, arch));
    emit(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0);
    emit_return(FAIL(ENOSYS));
    load(offsetof(struct seccomp_data, nr));
    allow_all(harmless, COUNT(harmless));
    emit_return_if_any(flushes, COUNT(flushes), PRETEND);
    emit_return_if_any(scheduling_changes, COUNT(scheduling_changes), PRETEND);
    if (may_fork) {
        emit_return_if_any(reservations, COUNT(reservations), FAIL(EOPNOTSUPP));
        emit_return_if_any(locks, COUNT(locks), PRETEND);
        emit_return_if_any(of_compilers, COUNT(of_compilers), ALLOW);
        emit_return_if_any(mode_changes, COUNT(mode_changes), PRETEND);
    }
    guard_arguments(id);
    emit_return(FAIL(ENOSYS));
    return (struct sock_fprog){.len = length, .filter = code};
}

static bool install(struct sock_fprog program) {
    // Some kernels would otherwise turn on a defence against speculation that slows the program that is being timed.
    return syscall(__NR_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) == 0;
}

bool restrict_calls(bool may_fork) {
    return install(make_filter(getpid(), may_fork));
}

bool hide_optional_features(void) {
    const uint32_t optional[] = {IO_URING_SETUP, __NR_pkey_alloc};
    length = 0;
    load(offsetof(struct seccomp_data, nr));
    emit_return_if_any(optional, COUNT(optional), FAIL(ENOSYS));
    emit_return(ALLOW);
    return install((struct sock_fprog){.len = length, .filter = code});
}
