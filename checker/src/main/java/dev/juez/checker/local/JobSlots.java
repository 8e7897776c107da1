package dev.juez.checker.local;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/** Limits how many compilations and runs go on at once. Jobs start in the order of their arrival. */
final class JobSlots {
    private static final int IDLE_WAIT_SECONDS = 10;

    private final int count;
    private final Semaphore free;
    private final ReadWriteLock closeGuard = new ReentrantReadWriteLock();
    private int running;
    private long started;
    private volatile boolean closed;

    public JobSlots(int count) {
        this.count = count;
        free = new Semaphore(count, true);
    }

    public <T> T runInSlot(Supplier<T> job) {
        return runHolding(1, job).result();
    }

    /** Runs a job in one slot, and records whether another job overlapped with it. */
    <T> Completed<T> runNotingOverlap(Supplier<T> job) {
        return runHolding(1, job);
    }

    /** Runs a job while no other job is running. */
    <T> T runAlone(Supplier<T> job) {
        return runHolding(count, job).result();
    }

    /** Runs work that needs no slot, but must end before the judge removes its scratch folder. */
    <T> T runDelayingClose(Supplier<T> work) {
        closeGuard.readLock().lock();
        try {
            checkOpen();
            return work.get();
        } finally {
            closeGuard.readLock().unlock();
        }
    }

    record Completed<T>(T result, boolean overlapped) {}

    private <T> Completed<T> runHolding(int slots, Supplier<T> job) {
        try {
            free.acquire(slots);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        long turn;
        boolean joined;
        synchronized (this) {
            turn = ++started;
            joined = running++ > 0;
        }
        try {
            checkOpen();
            var result = job.get();
            checkOpen();
            synchronized (this) {
                return new Completed<>(result, joined || started != turn);
            }
        } finally {
            synchronized (this) {
                running--;
            }
            free.release(slots);
        }
    }

    /** Throws once closed, since a program that was killed by the closing has earned no verdict. */
    public void checkOpen() {
        if (closed) {
            throw new CancellationException();
        }
    }

    public void close() {
        closed = true;
    }

    /** Waits a bounded time for the jobs under way, so that none writes in a folder that is being removed. */
    public void awaitIdle() {
        boolean interrupted = Thread.interrupted();
        try {
            if (free.tryAcquire(count, IDLE_WAIT_SECONDS, TimeUnit.SECONDS)) {
                free.release(count);
            }
            if (closeGuard.writeLock().tryLock(IDLE_WAIT_SECONDS, TimeUnit.SECONDS)) {
                closeGuard.writeLock().unlock();
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
