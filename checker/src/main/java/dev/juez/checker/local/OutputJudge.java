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
import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.protocol.CheckerDirectory;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies any comparison. A problem's checkers are built once, and contained as submissions are. */
public final class OutputJudge {
    private final Function<Submission, Build> builder;
    private final Runner runner;
    private final ScratchFolder scratch;
    private final JobSlots slots;
    private final Map<Code, CheckerBuild> built = new ConcurrentHashMap<>();

    /** One case, as a checker is shown it. */
    public record CaseData(Content input, OutputComparison.TextSource answer, String language) {}

    /** Its lock makes the others wait for the first one's compiler. */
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

    public OutputJudge(Function<Submission, Build> builder, Runner runner, ScratchFolder scratch, JobSlots slots) {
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
        return built.computeIfAbsent(checker.code(), unbuilt -> new CheckerBuild()).get(checker.code());
    }

    /** What an output is worth. */
    public Ruling judge(Comparison comparison, CaseData caseData, Path output) throws IOException {
        var checker = Comparison.checkersOf(comparison).stream().findFirst().orElse(null);
        if (checker == null) {
            return OutputComparison.compare(comparison, caseData.answer(), output);
        }
        try (var stand = new CheckerDirectory(scratch, checker, caseData.input(), caseData.answer())) {
            var arguments = comparison instanceof Comparison.Interactive
                    ? stand.interactorArguments()
                    : stand.checkerArguments(output, caseData.language());
            var run = checkerRequest(checker, stand, arguments, output, output, stand.standardOutput());
            var result = slots.runInSlot(() -> run(run));
            scratch.checkRoom();
            var ruling = stand.ruling(result);
            return ruling.verdict() == Verdict.AC
                            && comparison instanceof Comparison.Interactive interactive
                            && interactive.then().isPresent()
                    ? judge(interactive.then().get(), caseData, stand.transcript())
                    : ruling;
        }
    }

    /** A run of the checker, which may read the stand's files and one more. */
    RunRequest checkerRequest(
            Comparison.Checker checker,
            CheckerDirectory stand,
            List<String> arguments,
            Path readable,
            Path input,
            Path output) {
        var build = build(checker);
        var limits = checker.limits();
        var command = Stream.concat(build.command(limits).stream(), arguments.stream())
                .toList();
        var permissions = new SandboxPermissions(
                Stream.concat(build.access().readable().stream(), Stream.of(stand.root(), readable))
                        .toList(),
                build.access().mayFork());
        return new RunRequest(
                command,
                build.environment(stand.folder()),
                stand.folder(),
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
