package dev.juez.cluster.worker;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageCheck;
import dev.juez.checker.LanguageTable;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Finds out what this machine can grade, and how fast it is. */
public final class MachineProbe {
    private static final int ROUNDS = 5;
    private static final int STEPS = 10_000_000;

    private MachineProbe() {}

    public static WorkerInfo describe(JudgeOptions options, Progress progress) {
        var languages = workingLanguages(options, progress);
        var name = host() + "-" + ManagementFactory.getRuntimeMXBean().getPid() + "-"
                + UUID.randomUUID().toString().substring(0, 4);
        return new WorkerInfo(name, timeFixedComputationMs(), languages);
    }

    /**
     * The languages whose sample program is accepted now, so that a worker with a broken compiler takes no jobs for it.
     */
    static Map<String, WorkerInfo.Tools> workingLanguages(JudgeOptions options, Progress progress) {
        var languages = new HashMap<String, WorkerInfo.Tools>();
        languages.put(
                LanguageTable.EXECUTABLE,
                new WorkerInfo.Tools(
                        System.getProperty("os.arch"), options.languages().fingerprint(LanguageTable.EXECUTABLE)));
        for (var check : LanguageCheck.all(options.withCache(Optional.empty()), progress)) {
            if (check.fault().isEmpty()) {
                languages.put(
                        check.id(),
                        new WorkerInfo.Tools(
                                check.version(), options.languages().fingerprint(check.id())));
            } else if (check.state() == LanguageCheck.State.BROKEN) {
                progress.warn(Message.of(
                        "cluster", "worker.broken", check.id(), check.fault().get()));
            }
        }
        return languages;
    }

    /** The host's name, read from a file because {@code InetAddress} would make a DNS query. */
    private static String host() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException e) {
            return "worker";
        }
    }

    /** Measures this machine's speed: the least CPU time of a few rounds, which other load hardly affects. */
    private static double timeFixedComputationMs() {
        var clock = ManagementFactory.getThreadMXBean();
        var table = new int[1 << 12];
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            fixedComputation(table);
            best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
        }
        return best / 1e6;
    }

    private static void fixedComputation(int[] table) {
        int value = 1;
        for (int step = 0; step < STEPS; step++) {
            value = value * 1_103_515_245 + table[value >>> 20] + step;
            table[step & (table.length - 1)] = value;
        }
    }
}
