package dev.juez.problem;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The result of {@code verify} on one problem.
 *
 * @param groups the names of the set's groups, such as {@code sample} and {@code secret/01-short}
 * @param timeLimit absent if the set could not be read
 * @param findings the gravest first
 */
public record Verification(
        String problem,
        int cases,
        List<String> groups,
        List<Example> programs,
        Optional<TimeLimit> timeLimit,
        List<Finding> findings) {

    public Verification {
        groups = List.copyOf(groups);
        programs = List.copyOf(programs);
        findings = findings.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    /** The verification of a problem whose files could not be read: a single error with this message. */
    public static Verification unreadable(String problem, Message fault) {
        var finding = new Finding(Severity.ERROR, "unreadable", fault);
        return new Verification(problem, 0, List.of(), List.of(), Optional.empty(), List.of(finding));
    }

    /** Streams the JSON in UTF-8, with each {@code message} in this language, and leaves {@code out} open. */
    public static void writeJson(List<Verification> all, OutputStream out, Locale locale) throws IOException {
        VerificationJson.write(all, out, locale);
    }

    /** The findings of one severity. */
    public List<Finding> findings(Severity severity) {
        return findings.stream().filter(each -> each.severity() == severity).toList();
    }

    /** Whether there is no error. */
    public boolean passed() {
        return findings(Severity.ERROR).isEmpty();
    }

    /** How much a finding matters. Only an error fails the problem. */
    public enum Severity {
        ERROR,
        WARNING,
        /** Something that could not be checked. */
        UNCHECKED,
        /** Something that another command can tell. */
        HINT
    }

    /** One thing found. Its code names the kind, and is the same in every language. */
    public record Finding(Severity severity, String code, Message message) {}

    /**
     * How one example submission did.
     *
     * @param file its path within {@code submissions/}
     * @param scoreIsExact false if cases that were skipped might have earned more
     * @param slowest the time of its slowest case
     * @param timedOut whether it passed the time limit, and so might have taken longer
     * @param groups one for each of the set's
     * @param asExpected whether it did what its folder and {@code submissions.yaml} say
     */
    public record Example(
            String file,
            Verdict verdict,
            Optional<BigDecimal> score,
            boolean scoreIsExact,
            Optional<Duration> slowest,
            boolean timedOut,
            List<Report.GroupResult> groups,
            boolean asExpected) {
        public Example {
            groups = List.copyOf(groups);
        }
    }

    /**
     * The time limit, and what bounds it.
     *
     * @param slowest of the programs that must finish in time
     * @param fastestTooSlow of those that must not
     * @param suggested the least round limit that leaves both their margins, if there is one
     */
    public record TimeLimit(
            Duration present, Optional<Timed> slowest, Optional<Timed> fastestTooSlow, Optional<Duration> suggested) {

        /** A time in seconds, written as in {@code problem.yaml}. */
        public static String seconds(Duration time) {
            return Message.seconds(time.toMillis());
        }
    }

    /**
     * A program's time on its slowest case, divided by its language's {@code time_factor}.
     *
     * @param stopped whether it was stopped, and so would take longer
     */
    public record Timed(String program, String caseName, Duration time, boolean stopped) {}
}
