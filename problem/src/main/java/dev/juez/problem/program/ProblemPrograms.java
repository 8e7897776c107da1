package dev.juez.problem.program;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Program;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.SanitizedProgram;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.ProgramDialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds and runs a problem's reference solution, generators and validators. They share one judge, which is opened only
 * if there is a program to build. Any number of threads may run programs at once.
 */
public final class ProblemPrograms implements AutoCloseable {
    private static final Duration LEAST_TIME = Duration.ofSeconds(20);
    private static final long LEAST_MEMORY_BYTES = 2048L << 20;
    private static final long OUTPUT_BYTES = 256L << 20;

    private final ProblemFolder folder;
    private final JudgeProvider judges;
    private final PackageReader reader;
    private final boolean sanitizes;
    private final Progress progress;
    private final TemporaryContents temporaryContents = new TemporaryContents();
    private final Map<Path, BuiltProgram> built = new HashMap<>();
    private @Nullable LocalJudge judge;
    private @Nullable NewCaseSettings newCaseSettings;

    /** One run that is over, and what it printed. */
    public record FinishedRun(Program.Outcome outcome, TemporaryContents.Stored output) {}

    /** A program that is ready to run. */
    public final class BuiltProgram {
        private final Program program;
        private final Limits limits;

        private BuiltProgram(Program program, Limits limits) {
            this.program = program;
            this.limits = limits;
        }

        /** The time that a submission in this program's language may take. */
        public Duration timeAllowed(Limits contestants) {
            return program.timeAllowed(contestants);
        }

        public FinishedRun run(Content input, List<String> arguments) throws IOException {
            var inputFile = temporaryContents.save(input);
            var output = temporaryContents.newPath();
            var outcome = program.run(inputFile, arguments, output, limits);
            Files.deleteIfExists(inputFile);
            return new FinishedRun(outcome, temporaryContents.adopt(output));
        }
    }

    /** With {@code sanitizes} false, the reference solution is not checked with sanitizers. */
    public ProblemPrograms(
            ProblemFolder folder, PackageReader reader, JudgeProvider judges, boolean sanitizes, Progress progress) {
        this.sanitizes = sanitizes;
        this.folder = folder;
        this.reader = reader;
        this.judges = judges;
        this.progress = progress;
    }

    public TemporaryContents temporaryContents() {
        return temporaryContents;
    }

    /** The files and folders in a folder that are programs, rather than notes or parts of other programs. */
    public List<Path> programsIn(Path place) {
        if (!Files.isDirectory(place)) {
            return List.of();
        }
        return Submission.findIn(place, judges.languages()).stream()
                .map(found -> place.resolve(Path.of(found.name()).getName(0)))
                .distinct()
                .filter(path -> !FolderListing.isNoProgram(FolderListing.nameOf(path)))
                .toList();
    }

    /** Builds a program, once. It gets ten times the problem's time: it may be a slow one that is easy to trust. */
    public BuiltProgram build(Path source) {
        return build(source, Setup.PLAIN);
    }

    /** Builds a solution, with the graders and headers that the problem gives to submissions. */
    public BuiltProgram buildSolution(Path source) {
        return build(source, newCaseJudging().setup());
    }

    /**
     * A solution built with sanitizers, if they are wanted and its language has any.
     *
     * @throws BadInputException if it cannot be built so
     */
    public Optional<SanitizedProgram> buildSanitized(Path source) {
        return !sanitizes || Code.hasScripts(source)
                ? Optional.empty()
                : judge(true)
                        .buildSanitized(
                                Submission.of(source),
                                folder.id(),
                                newCaseJudging().setup());
    }

    private BuiltProgram build(Path source, Setup setup) {
        return built.computeIfAbsent(
                source,
                unbuilt -> withGenerousLimits(
                        Code.hasScripts(source)
                                ? judge(true).buildScripts(source)
                                : judge(true).build(inItsDialect(source), folder.id(), setup)));
    }

    private Submission inItsDialect(Path source) {
        var program = Submission.of(source);
        return ProgramDialect.of(source, !folder.isJuezProblem())
                .map(program::inLanguage)
                .orElse(program);
    }

    /** Gives a built program the limits of the problem's own programs, which are looser than a contestant's. */
    public BuiltProgram withGenerousLimits(Program program) {
        var contestants = ProblemYaml.read(folder).limits();
        var time = Collections.max(List.of(contestants.time().multipliedBy(10), LEAST_TIME));
        return new BuiltProgram(
                program, new Limits(time, Math.max(contestants.memoryBytes(), LEAST_MEMORY_BYTES), OUTPUT_BYTES));
    }

    /** How the problem judges a new case. */
    public synchronized NewCaseSettings newCaseJudging() {
        if (newCaseSettings == null) {
            newCaseSettings = reader.newCaseJudging(folder, judges);
        }
        return newCaseSettings;
    }

    /** Judges an output against an answer. Thread-safe. */
    public Ruling judgeOutput(Comparison comparison, Content input, Path answer, Path output) throws IOException {
        return Comparison.checkersOf(comparison).isEmpty()
                        && !(comparison instanceof Comparison.Lenient || comparison instanceof Comparison.BySpec)
                ? Comparison.rule(comparison, answer, output)
                : judge(true).rule(comparison, input, answer, output);
    }

    /** Why an output is rejected; empty if it earns all or part of the points. */
    public Optional<Reason> rejectionOf(Comparison comparison, Content input, Path answer, Path output)
            throws IOException {
        return Optional.of(judgeOutput(comparison, input, answer, output))
                .filter(ruling -> ruling.verdict() != Verdict.PA)
                .map(Ruling::reason);
    }

    /** How many programs may run at once. */
    public int jobs() {
        return judges.jobs();
    }

    public LanguageTable languages() {
        return judges.languages();
    }

    /**
     * Opens the shared judge for these submissions too. Unless they are all the problem's own, they are not trusted to
     * run without the sandbox. Call this before any program is built.
     */
    public LocalJudge judgeFor(List<Submission> submissions) {
        return judge(submissions.stream().map(Submission::path).allMatch(folder::holdsSubmission));
    }

    private synchronized LocalJudge judge(boolean trusted) {
        if (judge == null) {
            judge = judges.openFailFast(trusted, folder, progress);
        }
        return judge;
    }

    @Override
    public void close() {
        try (temporaryContents) {
            if (judge != null) {
                judge.close();
            }
        }
    }
}
