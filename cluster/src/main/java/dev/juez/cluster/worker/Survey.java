package dev.juez.cluster.worker;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageCheck;
import dev.juez.checker.LanguageTable;
import dev.juez.cluster.wire.Machine;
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
public final class Survey {
    private static final int ROUNDS = 5;
    private static final int STEPS = 10_000_000;

    private Survey() {}

    public static Machine of(JudgeOptions options, Progress progress) {
        var languages = languages(options, progress);
        var name = host() + "-" + ManagementFactory.getRuntimeMXBean().getPid() + "-"
                + UUID.randomUUID().toString().substring(0, 4);
        return new Machine(name, paceMs(), languages);
    }

    /** A language counts only if its sample is accepted now, so that a broken compiler draws no jobs. */
    static Map<String, Machine.Tools> languages(JudgeOptions options, Progress progress) {
        var languages = new HashMap<String, Machine.Tools>();
        languages.put(
                LanguageTable.EXECUTABLE,
                new Machine.Tools(
                        System.getProperty("os.arch"), options.languages().fingerprint(LanguageTable.EXECUTABLE)));
        for (var check : LanguageCheck.all(options.withCache(Optional.empty()), progress)) {
            if (check.fault().isEmpty()) {
                languages.put(
                        check.id(),
                        new Machine.Tools(check.version(), options.languages().fingerprint(check.id())));
            } else if (check.state() == LanguageCheck.State.BROKEN) {
                progress.warn(Message.of(
                        "cluster", "worker.broken", check.id(), check.fault().get()));
            }
        }
        return languages;
    }

    /** Asking Java for it would ask the network. */
    private static String host() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
        } catch (IOException e) {
            return "worker";
        }
    }

    /** The best of a few rounds of arithmetic, on CPU time, so that other load matters little. */
    private static double paceMs() {
        var clock = ManagementFactory.getThreadMXBean();
        var table = new int[1 << 12];
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            stir(table);
            best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
        }
        return best / 1e6;
    }

    private static void stir(int[] table) {
        int value = 1;
        for (int step = 0; step < STEPS; step++) {
            value = value * 1_103_515_245 + table[value >>> 20] + step;
            table[step & (table.length - 1)] = value;
        }
    }
}
