package dev.juez.checker.local;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.compare.LenientResults;
import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.compare.OutputSpecComparison;
import dev.juez.checker.lenient.CaseExample;
import dev.juez.checker.protocol.CheckerDirectory;
import dev.juez.checker.protocol.PassFeedback;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges an output by any comparison. A problem's checkers are built once, and sandboxed as submissions are. */
final class OutputChecker {
    private final Function<Submission, Build> builder;
    private final Runner runner;
    private final ScratchFolder scratch;
    private final JobSlots slots;
    private final Map<Comparison.BySpec, OutputSpecComparison> specs = new ConcurrentHashMap<>();
    private final Map<Code, CheckerBuild> built = new ConcurrentHashMap<>();

    /** What a checker is told of a case: the input, the answer and the submission's language. */
    public record CaseData(
            Content input, OutputComparison.TextSource answer, String language, Optional<PassFeedback> passes) {
        /** A case with a single pass. */
        CaseData(Content input, OutputComparison.TextSource answer, String language) {
            this(input, answer, language, Optional.empty());
        }
    }

    /** One checker's build or its failure. Threads that need the checker wait here while the first compiles it. */
    private final class CheckerBuild {
        private @Nullable Build build;
        private @Nullable Reason failure;

        synchronized Build get(Code code) {
            if (build == null && failure == null) {
                try {
                    var folder = scratch.newFolder();
                    code.layIn(folder);
                    build = builder.apply(
                            code.main().isEmpty()
                                    ? Submission.of(folder)
                                    : new Submission(
                                            "",
                                            code.main(),
                                            PathNames.resolve(folder, code.main()),
                                            Optional.of(folder)));
                } catch (IOException e) {
                    failure = CannotRunException.machineFailed(e).reason();
                } catch (CannotRunException refusal) {
                    slots.checkOpen();
                    var why = refusal.reason();
                    failure = refusal.verdict() == Verdict.JE
                            ? why
                            : Reason.of("checker-build").withDetail(requireNonNullElse(why.detail(), why.code()));
                }
            }
            if (failure != null) {
                throw new CannotRunException(Verdict.JE, failure);
            }
            return requireNonNull(build);
        }
    }

    public OutputChecker(Function<Submission, Build> builder, Runner runner, ScratchFolder scratch, JobSlots slots) {
        this.builder = builder;
        this.runner = runner;
        this.scratch = scratch;
        this.slots = slots;
    }

    /**
     * Builds the programs that a comparison needs.
     *
     * @throws CannotRunException if one cannot be built
     */
    public void buildCheckers(Comparison comparison) {
        Comparison.checkersOf(comparison).forEach(this::build);
    }

    private Build build(Comparison.Checker checker) {
        return built.computeIfAbsent(checker.code(), unbuilt -> new CheckerBuild())
                .get(checker.code());
    }

    /** Judges the output in a file, running the comparison's checker if it has one. */
    public Ruling judge(Comparison comparison, CaseData caseData, Path output) throws IOException {
        if (comparison instanceof Comparison.BySpec rule) {
            return specs.computeIfAbsent(rule, OutputSpecComparison::new)
                    .compare(caseData.input(), caseData.answer(), output);
        }
        var checker = Comparison.checkersOf(comparison).stream().findFirst().orElse(null);
        if (checker == null) {
            return OutputComparison.compare(comparison, caseData.answer(), output);
        }
        try (var checkerFiles =
                new CheckerDirectory(scratch, checker, caseData.input(), caseData.answer(), caseData.passes())) {
            var arguments = comparison instanceof Comparison.Interactive
                    ? checkerFiles.interactorArguments()
                    : checkerFiles.checkerArguments(output, caseData.language());
            var run = checkerRequest(checker, checkerFiles, arguments, output, output, checkerFiles.standardOutput());
            var result = slots.runInSlot(() -> run(run));
            scratch.checkRoom();
            var ruling = checkerFiles.ruling(result);
            return ruling.verdict() == Verdict.AC
                            && comparison instanceof Comparison.Interactive interactive
                            && interactive.then().isPresent()
                    ? judge(interactive.then().get(), caseData, checkerFiles.transcript())
                    : ruling;
        }
    }

    /** The same for an output that is not one of a program's several, so that lenient comparison has only this one to read. */
    Ruling judgeAlone(Comparison comparison, CaseData caseData, Path output) throws IOException {
        var strict = judge(comparison, caseData, output);
        if (strict.verdict() != Verdict.WA || !(comparison instanceof Comparison.Lenient lenient)) {
            return strict;
        }
        try (var answer = caseData.answer().open()) {
            var example = new CaseExample(
                    TextFiles.decode(caseData.input().bytes()),
                    TextFiles.decode(answer.readAllBytes()),
                    TextFiles.decode(Files.readAllBytes(output)));
            return LenientResults.isRightAlone(lenient, example) ? Ruling.ACCEPTED : strict;
        }
    }

    /** The request to run a checker, which may read its own directory and the file {@code readable}. */
    RunRequest checkerRequest(
            Comparison.Checker checker,
            CheckerDirectory checkerFiles,
            List<String> arguments,
            Path readable,
            Path input,
            Path output) {
        var build = build(checker);
        var limits = checker.limits();
        var command = Stream.concat(build.command(limits).stream(), arguments.stream())
                .toList();
        var permissions = new SandboxPermissions(
                Stream.concat(build.runPermissions().readable().stream(), Stream.of(checkerFiles.root(), readable))
                        .toList(),
                build.runPermissions().mayFork());
        return new RunRequest(
                command,
                build.environment(checkerFiles.folder()),
                checkerFiles.folder(),
                input,
                List.of(output),
                limits.withMemoryBytes(limits.memoryBytes() + (build.language().runtimeMiB() << 20)),
                permissions);
    }

    RunResult run(RunRequest run) {
        try {
            return runner.run(run);
        } catch (IOException e) {
            slots.checkOpen();
            throw CannotRunException.machineFailed(e);
        }
    }

    ScratchFolder scratch() {
        return scratch;
    }
}
