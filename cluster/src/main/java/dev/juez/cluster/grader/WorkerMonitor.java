package dev.juez.cluster.grader;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Warns the user, once each, about workers that stop, and about differences between workers that could change a
 * verdict: speed, compiler version, language rules and protocol version.
 */
public final class WorkerMonitor {
    /** Two machines of one model differ in speed by less than this factor, even when busy. */
    private static final double MAX_SPEED_RATIO = 1.5;

    private final LanguageTable table;
    private final Progress progress;
    private final Map<String, WorkerInfo> machines = new LinkedHashMap<>();
    private final Set<List<String>> warnedAbout = new HashSet<>();
    private final Set<String> compared = new HashSet<>();

    public WorkerMonitor(LanguageTable table, Progress progress) {
        this.table = table;
        this.progress = progress;
    }

    /**
     * The fingerprint of the grader's rules for each language, by id. A worker's must match for it to take the jobs.
     */
    public Map<String, String> languageFingerprints(List<String> languages) {
        return new TreeMap<>(languages.stream().collect(Collectors.toMap(id -> id, table::fingerprint)));
    }

    /** Compares a worker that returned a result in these languages with the workers seen before. */
    public synchronized void onResult(WorkerInfo machine, List<String> languages) {
        boolean known = machines.putIfAbsent(machine.name(), machine) != null;
        if (!compared.addAll(languages) && known) {
            return;
        }
        var fastest = Collections.min(machines.values(), Comparator.comparingDouble(WorkerInfo::paceMs));
        var slowest = Collections.max(machines.values(), Comparator.comparingDouble(WorkerInfo::paceMs));
        if (slowest.paceMs() > MAX_SPEED_RATIO * fastest.paceMs()) {
            var ratio = String.format(Locale.ROOT, "%.1f", slowest.paceMs() / fastest.paceMs());
            warnOnce(
                    List.of("pace", slowest.name()),
                    Message.of("cluster", "workers-differ.pace", slowest.name(), ratio, fastest.name()));
        }
        compared.forEach(this::compareToolVersions);
    }

    private void compareToolVersions(String language) {
        WorkerInfo first = null;
        for (var machine : machines.values()) {
            var tools = machine.languages().get(language);
            if (tools != null) {
                first = first == null ? machine : first;
                var usual = requireNonNull(first.languages().get(language)).version();
                if (!usual.equals(tools.version())) {
                    warnOnce(
                            List.of(language, tools.version()),
                            Message.of(
                                    "cluster",
                                    "workers-differ.version",
                                    language,
                                    machine.name(),
                                    tools.version(),
                                    first.name(),
                                    usual));
                }
            }
        }
    }

    synchronized void onOtherProtocolVersion(String version) {
        warnOnce(List.of(version), Message.of("cluster", "version.worker", version, WireProtocol.VERSION));
    }

    synchronized void onRulesMismatch(ClusterMessage.RulesMismatch mismatch) {
        warnOnce(
                List.of("rules", mismatch.worker()),
                Message.of("cluster", "workers-differ.rules", mismatch.language(), mismatch.worker()));
    }

    /** Warns that results are being reused from an interrupted grading. */
    public synchronized void onResultFromCheckpoint() {
        warnOnce(List.of("resumed"), Message.of("cluster", "resumed"));
    }

    synchronized void onWorkerFailed(ClusterMessage.WorkerFailed failure) {
        warnOnce(
                List.of("quit", failure.worker()),
                Message.of(
                        "cluster",
                        "worker.quit",
                        failure.worker(),
                        failure.why().message()));
    }

    private void warnOnce(List<String> topic, Message warning) {
        if (warnedAbout.add(topic)) {
            progress.warn(warning);
        }
    }
}
