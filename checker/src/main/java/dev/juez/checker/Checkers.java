package dev.juez.checker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.compare.Outputs;
import dev.juez.checker.language.Build;
import dev.juez.checker.language.Refusal;
import dev.juez.checker.protocol.Stand;
import dev.juez.checker.run.Access;
import dev.juez.checker.run.Result;
import dev.juez.checker.run.Run;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.Scratch;
import dev.juez.files.Content;
import dev.juez.files.Names;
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
final class Checkers {
    private final Function<Submission, Build> builder;
    private final Runner runner;
    private final Scratch scratch;
    private final Slots slots;
    private final Map<Code, Built> built = new ConcurrentHashMap<>();

    /** One case, as a checker is shown it. */
    record Question(Content input, Outputs.Answer answer, String language) {}

    /** Its lock makes the others wait for the first one's compiler. */
    private final class Built {
        private @Nullable Build build;
        private @Nullable Reason failure;

        synchronized Build of(Code code) {
            if (build == null && failure == null) {
                try {
                    var folder = scratch.newFolder();
                    code.layIn(folder);
                    build = builder.apply(
                            code.main().isEmpty()
                                    ? Submission.of(folder)
                                    : new Submission(
                                            "", code.main(), Names.resolve(folder, code.main()), Optional.of(folder)));
                } catch (IOException e) {
                    failure = Refusal.machineFailed(e).reason();
                } catch (Refusal refusal) {
                    slots.checkOpen();
                    var why = refusal.reason();
                    failure = refusal.verdict() == Verdict.JE
                            ? why
                            : Reason.of("checker-build").withDetail(requireNonNullElse(why.detail(), why.code()));
                }
            }
            if (failure != null) {
                throw new Refusal(Verdict.JE, failure);
            }
            return requireNonNull(build);
        }
    }

    Checkers(Function<Submission, Build> builder, Runner runner, Scratch scratch, Slots slots) {
        this.builder = builder;
        this.runner = runner;
        this.scratch = scratch;
        this.slots = slots;
    }

    /**
     * Builds the programs that a comparison needs.
     *
     * @throws Refusal if one cannot be built
     */
    void prepare(Comparison comparison) {
        Comparison.checkersOf(comparison).forEach(this::build);
    }

    private Build build(Comparison.Checker checker) {
        return built.computeIfAbsent(checker.code(), unbuilt -> new Built()).of(checker.code());
    }

    /** What an output is worth. */
    Ruling rule(Comparison comparison, Question question, Path output) throws IOException {
        var checker = Comparison.checkersOf(comparison).stream().findFirst().orElse(null);
        if (checker == null) {
            return Outputs.rule(comparison, question.answer(), output);
        }
        try (var stand = new Stand(scratch, checker, question.input(), question.answer())) {
            var arguments = comparison instanceof Comparison.Interactive
                    ? stand.toInteract()
                    : stand.toCheck(output, question.language());
            var run = runOf(checker, stand, arguments, output, output, stand.printed());
            var result = slots.take(() -> run(run));
            scratch.checkRoom();
            var ruling = stand.ruling(result);
            return ruling.verdict() == Verdict.AC
                            && comparison instanceof Comparison.Interactive interactive
                            && interactive.then().isPresent()
                    ? rule(interactive.then().get(), question, stand.transcript())
                    : ruling;
        }
    }

    /** A run of the checker, which may read the stand's files and one more. */
    Run runOf(Comparison.Checker checker, Stand stand, List<String> arguments, Path readable, Path input, Path output) {
        var build = build(checker);
        var limits = checker.limits();
        var command = Stream.concat(build.command(limits).stream(), arguments.stream())
                .toList();
        var access = new Access(
                Stream.concat(build.access().readable().stream(), Stream.of(stand.top(), readable))
                        .toList(),
                build.access().mayFork());
        return new Run(
                command,
                build.environment(stand.folder()),
                stand.folder(),
                input,
                List.of(output),
                limits.withMemoryBytes(limits.memoryBytes() + (build.language().runtimeMiB() << 20)),
                access);
    }

    Result run(Run run) {
        try {
            return runner.run(run);
        } catch (IOException e) {
            slots.checkOpen();
            throw Refusal.machineFailed(e);
        }
    }

    Scratch scratch() {
        return scratch;
    }
}
