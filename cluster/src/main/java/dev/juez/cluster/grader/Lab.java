package dev.juez.cluster.grader;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.cluster.wire.Machine;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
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

/** Points out, once each, the ways in which workers could give one program different verdicts. */
public final class Lab {
    /** Two machines of one model differ by less, even when busy. */
    private static final double UNLIKE = 1.5;

    private final LanguageTable table;
    private final Progress progress;
    private final Map<String, Machine> machines = new LinkedHashMap<>();
    private final Set<List<String>> said = new HashSet<>();
    private final Set<String> compared = new HashSet<>();

    public Lab(LanguageTable table, Progress progress) {
        this.table = table;
        this.progress = progress;
    }

    /** The fingerprint of this machine's rules for each of these languages, which a worker must share. */
    public Map<String, String> rules(List<String> languages) {
        return new TreeMap<>(languages.stream().collect(Collectors.toMap(id -> id, table::fingerprint)));
    }

    /** Hears of a worker that gave a result in these languages. */
    public synchronized void note(Machine machine, List<String> languages) {
        boolean known = machines.putIfAbsent(machine.name(), machine) != null;
        if (!compared.addAll(languages) && known) {
            return;
        }
        var fastest = Collections.min(machines.values(), Comparator.comparingDouble(Machine::paceMs));
        var slowest = Collections.max(machines.values(), Comparator.comparingDouble(Machine::paceMs));
        if (slowest.paceMs() > UNLIKE * fastest.paceMs()) {
            var ratio = String.format(Locale.ROOT, "%.1f", slowest.paceMs() / fastest.paceMs());
            say(
                    List.of("pace", slowest.name()),
                    Message.of("cluster", "lab.pace", slowest.name(), ratio, fastest.name()));
        }
        compared.forEach(this::compare);
    }

    private void compare(String language) {
        Machine first = null;
        for (var machine : machines.values()) {
            var tools = machine.languages().get(language);
            if (tools != null) {
                first = first == null ? machine : first;
                var usual = requireNonNull(first.languages().get(language)).version();
                if (!usual.equals(tools.version())) {
                    say(
                            List.of(language, tools.version()),
                            Message.of(
                                    "cluster",
                                    "lab.version",
                                    language,
                                    machine.name(),
                                    tools.version(),
                                    first.name(),
                                    usual));
                }
            }
        }
    }

    /** Hears of a worker that speaks another version of the messages. */
    synchronized void noteVersion(String version) {
        say(List.of(version), Message.of("cluster", "version.worker", version, Wire.VERSION));
    }

    synchronized void noteUnlike(Mail.Unlike unlike) {
        say(List.of("rules", unlike.worker()), Message.of("cluster", "lab.rules", unlike.language(), unlike.worker()));
    }

    /** Hears that a result comes from a grading that was cut short. */
    public synchronized void noteRecalled() {
        say(List.of("recalled"), Message.of("cluster", "recalled"));
    }

    synchronized void noteQuit(Mail.Quit quit) {
        say(
                List.of("quit", quit.worker()),
                Message.of("cluster", "worker.quit", quit.worker(), quit.why().message()));
    }

    private void say(List<String> topic, Message warning) {
        if (said.add(topic)) {
            progress.warn(warning);
        }
    }
}
