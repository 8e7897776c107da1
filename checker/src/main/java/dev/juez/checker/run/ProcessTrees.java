package dev.juez.checker.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Kills the processes that a program started. */
final class ProcessTrees {
    private static final int ROUNDS = 20;
    private static final long ROUND_MILLIS = 50;

    private ProcessTrees() {}

    /** Kills a process and its descendants. A wrapper is given time to end by itself, as it then kills the orphans. */
    static void kill(Process process, boolean isWrapper) {
        boolean interrupted = Thread.interrupted();
        for (int round = 0; round < (isWrapper ? ROUNDS : 1) && process.isAlive(); round++) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            try {
                process.waitFor(isWrapper ? ROUND_MILLIS : 0, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (process.isAlive()) {
            process.toHandle().destroyForcibly();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Kills every process whose working folder is inside this one, if {@code /proc} exists. That catches daemons. */
    static void killWorkingIn(Path folder) {
        if (Files.isDirectory(Path.of("/proc/self"))) {
            ProcessHandle.allProcesses().filter(each -> worksIn(each, folder)).forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static boolean worksIn(ProcessHandle process, Path folder) {
        try {
            return Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/cwd"))
                    .startsWith(folder);
        } catch (IOException e) {
            return false;
        }
    }
}
