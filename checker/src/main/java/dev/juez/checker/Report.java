package dev.juez.checker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.Nulls;
import dev.juez.checker.text.Excerpts;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The results of one grading; pages and gradebooks are made from the report alone. Components are named as the keys of
 * its JSON, and a figure that was not measured is null.
 *
 * @param course null if the submissions were not graded as a class
 */
public record Report(
        int schemaVersion,
        Tool tool,
        String isolation,
        @Nullable Course course,
        List<Problem> problems,
        List<Entry> submissions) {
    /** The version of the JSON that this code writes and reads. */
    public static final int SCHEMA_VERSION = 1;

    public Report {
        problems = List.copyOf(problems);
        submissions = List.copyOf(submissions);
    }

    /**
     * A report that {@link #writeJson} saved.
     *
     * @throws BadInputException if the file is not one
     */
    public static Report read(Path file) {
        return ReportJson.read(file);
    }

    /** Streams the JSON in UTF-8, with each {@code message} in this language, and leaves {@code out} open. */
    public void writeJson(OutputStream out, Locale locale) throws IOException {
        ReportJson.write(this, out, locale);
    }

    /** A copy with this course and these entries. */
    public Report with(Course otherCourse, List<Entry> otherEntries) {
        return new Report(schemaVersion, tool, isolation, otherCourse, problems, otherEntries);
    }

    /** The program that graded. */
    public record Tool(String name, String version) {}

    /**
     * How many programs that have a wrong answer would pass under {@link Comparison.Lenient}. It is an estimate: it reads
     * only the cases and outputs that this report has whole, and runs nothing.
     */
    public long countPassingIfLenient() {
        long count = 0;
        for (var problem : problems) {
            var estimate = new LenientEstimate(problem);
            count += submissions.stream()
                    .filter(entry -> entry.problem().equals(problem.id()) && entry.verdict() == Verdict.WA)
                    .filter(estimate::wouldPass)
                    .count();
        }
        return count;
    }

    /**
     * A test set, with a preview of each case. Its hash is null if one of its files could not be read.
     *
     * @param title by the code of each language in which the problem has one
     */
    public record Problem(
            String id,
            Map<String, String> title,
            BigDecimal maxScore,
            long timeLimitMs,
            long memoryLimitMiB,
            @Nullable String testSetSha256,
            List<CasePreview> cases) {
        /** The title in this language, or else in another, or else the id. */
        public String titleIn(Locale locale) {
            return title.getOrDefault(
                    locale.getLanguage(), title.values().stream().findFirst().orElse(id));
        }
    }

    /**
     * The start of a case's files; null for one that could not be read.
     *
     * @param sha256 changes with its input, its answer or its comparison
     */
    public record CasePreview(
            String name,
            @Nullable String sha256,
            @Nullable Preview input,
            @Nullable Preview answer) {
        /** Whether it is a sample, which students may see. */
        public boolean sample() {
            return name.startsWith("sample/");
        }
    }

    /** Part of a text, cut between characters if it is {@code truncated}. */
    public record Preview(String text, boolean truncated) {
        /** The start of a text, up to this many bytes of UTF-8. */
        public static Preview of(String text, int maxBytes) {
            return of(text.getBytes(UTF_8), maxBytes);
        }

        /** The start of a stream, up to this many bytes. What is not UTF-8 becomes U+FFFD. */
        public static Preview of(InputStream in, int maxBytes) throws IOException {
            return of(in.readNBytes(maxBytes + 1), maxBytes);
        }

        private static Preview of(byte[] bytes, int maxBytes) {
            boolean cut = bytes.length > maxBytes;
            int length = cut ? Excerpts.characterStart(bytes, maxBytes) : bytes.length;
            return new Preview(new String(bytes, 0, length, UTF_8), cut);
        }
    }

    /** One of a submission's source files. */
    public record Source(String name, Preview content) {}

    /** The result of a compilation, which took place in an earlier grading if it is {@code cached}. */
    public record Compile(boolean ok, double wallMs, String log, boolean cached) {}

    /**
     * One submission's result.
     *
     * @param score null for {@code JE}, {@code NOT_GRADED} and {@code UNDECIDED}
     * @param reason why it was not run, or else its first failure's; null if it is accepted
     * @param compile null if no compiler ran
     * @param cases empty if it was not run
     * @param counterexample a small input on which it fails, if one was asked for and found
     * @param diagnosis where and how it goes wrong, if that was asked for and found
     * @param brokenRules the rules on the source that it breaks, whose costs the score already bears
     */
    public record Entry(
            String student,
            String problem,
            String file,
            @JsonUnwrapped Origin origin,
            @Nullable String sha256,
            @Nullable String language,
            boolean counted,
            Verdict verdict,
            @Nullable BigDecimal score,
            BigDecimal maxScore,
            @Nullable Reason reason,
            @Nullable Compile compile,
            List<GroupResult> groups,
            List<CaseResult> cases,
            List<Source> sources,
            @Nullable Counterexample counterexample,
            @Nullable Diagnosis diagnosis,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<BrokenRule> brokenRules) {
        /** The entry of a file that was never given to a judge. */
        public static Entry notGraded(String student, String problem, String file, BigDecimal maxScore, Reason reason) {
            return new Entry(
                    student,
                    problem,
                    file,
                    Origin.UNKNOWN,
                    null,
                    null,
                    false,
                    Verdict.NOT_GRADED,
                    null,
                    maxScore,
                    reason,
                    null,
                    List.of(),
                    List.of(),
                    List.of(),
                    null,
                    null,
                    List.of());
        }

        /** A copy with another student and origin. {@code counts} says whether the entry counts towards the grade. */
        public Entry withCredit(String otherStudent, Origin otherOrigin, boolean counts) {
            return new Entry(
                    otherStudent,
                    problem,
                    file,
                    otherOrigin,
                    sha256,
                    language,
                    counts,
                    verdict,
                    score,
                    maxScore,
                    reason,
                    compile,
                    groups,
                    cases,
                    sources,
                    counterexample,
                    diagnosis,
                    brokenRules);
        }

        /** A copy with no score and no cases, whose verdict is {@code JE} or {@code NOT_GRADED}. */
        public Entry withoutScore(Verdict other, Reason why) {
            return new Entry(
                    student, problem, file, origin, sha256, language, false, other, null, maxScore, why, compile,
                    List.of(), List.of(), sources, null, null, List.of());
        }

        /** The same result, with an input that shows its fault. */
        public Entry with(Counterexample found) {
            return new Entry(
                    student,
                    problem,
                    file,
                    origin,
                    sha256,
                    language,
                    counted,
                    verdict,
                    score,
                    maxScore,
                    reason,
                    compile,
                    groups,
                    cases,
                    sources,
                    found,
                    diagnosis,
                    brokenRules);
        }

        /** The same result, with the line and the kind of its mistake. */
        public Entry with(Diagnosis found) {
            return new Entry(
                    student,
                    problem,
                    file,
                    origin,
                    sha256,
                    language,
                    counted,
                    verdict,
                    score,
                    maxScore,
                    reason,
                    compile,
                    groups,
                    cases,
                    sources,
                    counterexample,
                    found,
                    brokenRules);
        }

        /** The same result, less what these rules cost. If it was accepted and breaks any, it is only partly right. */
        public Entry withBrokenRules(List<BrokenRule> broken) {
            if (broken.isEmpty() || score == null) {
                return this;
            }
            var left = broken.stream()
                    .map(BrokenRule::cost)
                    .reduce(score, BigDecimal::subtract)
                    .max(BigDecimal.ZERO);
            boolean accepted = verdict == Verdict.AC;
            return new Entry(
                    student,
                    problem,
                    file,
                    origin,
                    sha256,
                    language,
                    counted,
                    accepted ? Verdict.PA : verdict,
                    new BigDecimal(left.stripTrailingZeros().toPlainString()),
                    maxScore,
                    accepted ? Reason.of("broken-rule") : reason,
                    compile,
                    groups,
                    cases,
                    sources,
                    counterexample,
                    diagnosis,
                    List.copyOf(broken));
        }

        /** Whether it passes every case, and loses points only by the rules on the source. */
        public boolean onlyBreaksRules() {
            return !brokenRules.isEmpty() && firstFailure().isEmpty();
        }

        /** The case that gave the submission its verdict: the first judge error, or else the first that failed. */
        public Optional<CaseResult> firstFailure() {
            return CaseResult.firstFailure(cases);
        }

        /** The case that took longest, unless none was run. */
        public Optional<CaseResult> slowestCase() {
            return cases.stream()
                    .filter(each -> each.wallMs() != null)
                    .max(Comparator.comparing(each -> each.timeMs().orElseThrow()));
        }

        /** The wording of the reason, if there is one. */
        public Optional<Message> message() {
            return Optional.ofNullable(reason).map(Reason::message);
        }
    }

    /** An input from outside the test set on which a program fails, with its answer and the program's result. */
    public record Counterexample(Preview input, Preview answer, CaseResult result) {}

    /** One group's result. It has a reason when its score depends on the failure of a group that it requires. */
    public record GroupResult(
            String name,
            Verdict verdict,
            @Nullable BigDecimal score,
            BigDecimal maxScore,
            @Nullable Reason reason) {
        /** The wording of the reason, if there is one. */
        public Optional<Message> message() {
            return Optional.ofNullable(reason).map(Reason::message);
        }
    }

    /** The characters of a text from {@code start} up to {@code end}, counted in UTF-16 units from 0. */
    public record TextPart(int start, int end) {}

    /**
     * One case's result. Only a failure has a reason, and previews of what the program printed.
     *
     * @param share the part of its points that it earns, if that is not simply all for {@code AC} and none otherwise
     * @param difference where a wrong output parts from the answer
     * @param cached whether it comes from an earlier run, whose figures it has
     * @param takenAsAnswer the parts of {@code output} that lenient comparison took for the answer; null if it took it whole
     */
    public record CaseResult(
            String name,
            Verdict verdict,
            @Nullable BigDecimal share,
            @Nullable Double cpuMs,
            @Nullable Double wallMs,
            @Nullable Long memoryKiB,
            @Nullable Integer exitCode,
            @Nullable Reason reason,
            @Nullable Preview output,
            @Nullable Preview errorOutput,
            @Nullable Difference difference,
            @Nullable List<TextPart> takenAsAnswer,
            boolean cached) {
        /** The result of a case that was not run. */
        public static CaseResult notRun(String name, Verdict verdict, @Nullable Reason reason) {
            return new CaseResult(name, verdict, null, null, null, null, null, reason, null, null, null, null, false);
        }

        /** The first judge error among these; or else the first that is undecided, that failed, or that is partly right. */
        public static Optional<CaseResult> firstFailure(List<CaseResult> cases) {
            return cases.stream()
                    .filter(each -> each.verdict != Verdict.AC && each.verdict != Verdict.SKIPPED)
                    .min(Comparator.comparingInt(each -> switch (each.verdict) {
                        case JE -> 0;
                        case UNDECIDED -> 1;
                        case PA -> 3;
                        default -> 2;
                    }));
        }

        /** Its CPU time or, where that is not measured, its wall time; empty if it was not run. */
        public Optional<Double> timeMs() {
            return Optional.ofNullable(cpuMs != null ? cpuMs : wallMs);
        }

        /** The share of the case's points that was earned, where 1 is all of them. */
        public BigDecimal earned() {
            return share != null ? share : verdict == Verdict.AC ? BigDecimal.ONE : BigDecimal.ZERO;
        }

        /** The wording of the reason, if there is one. */
        public Optional<Message> message() {
            return Optional.ofNullable(reason).map(Reason::message);
        }
    }
}
