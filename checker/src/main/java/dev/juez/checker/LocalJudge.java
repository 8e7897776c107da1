package dev.juez.checker;

import dev.juez.checker.cache.Digests;
import dev.juez.checker.cache.Provenance;
import dev.juez.checker.cache.Results;
import dev.juez.checker.cache.Store;
import dev.juez.checker.language.Build;
import dev.juez.checker.language.Builder;
import dev.juez.checker.language.Languages;
import dev.juez.checker.language.Refusal;
import dev.juez.checker.language.Sanitizers;
import dev.juez.checker.language.Scripts;
import dev.juez.checker.language.Sources;
import dev.juez.checker.language.Toolbox;
import dev.juez.checker.run.Desks;
import dev.juez.checker.run.Pipes;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.Scratch;
import dev.juez.checker.text.CleanText;
import dev.juez.files.BadInputException;
import dev.juez.files.Cleanup;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.Threads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Judges on this machine. Its slots are shared by every compilation and run, so that one submission's cases and many
 * submissions fill them alike. Closing it, or ending the JVM, kills what it started and removes its scratch folder.
 */
public final class LocalJudge implements Judge, AutoCloseable {
    private final JudgeOptions options;
    private final Scratch scratch;

    private final Store store;

    private final Slots slots;
    private final Threads threads;
    private final Runner runner;
    private final Desks desks;
    private final Toolbox toolbox;
    private final Builder builder;
    private final Builds builds;
    private final Checkers checkers;
    private final Pipes pipes;
    private final Languages languages;
    private final Digests digests;
    private final Cleanup closing;

    private LocalJudge(JudgeOptions options) {
        this.options = options;
        languages = options.languages().rows();
        scratch = Scratch.in(options.scratch());
        store = options.cache().map(Store::in).orElseGet(Store::none);
        slots = new Slots(options.jobs());
        // With a processor to spare, one more thread compares the last output and lays the next input during a run.
        // Not where a failure spares the later cases, one of which it would already have begun.
        boolean spare = options.stopAt().isEmpty()
                && options.jobs() < Runtime.getRuntime().availableProcessors();
        threads = new Threads(options.jobs() + (spare ? 1 : 0));
        runner = Isolation.runner(options.sandbox(), scratch);
        desks = new Desks(scratch, runner);
        toolbox = new Toolbox(options.searchPath(), scratch);
        builder = new Builder(runner, scratch, toolbox, store);
        builds = new Builds(
                builder, scratch, slots, store, options.cache().isPresent() ? Provenance.of(runner.isolation()) : "");
        digests = new Digests(store);
        pipes = new Pipes(scratch);
        checkers = new Checkers(
                code -> Code.hasScripts(code.path())
                        ? byScripts(code.path())
                        : checker(Sources.read(code, languages, Setup.PLAIN)),
                runner,
                scratch,
                slots);
        closing = new Cleanup(this::release);
    }

    /**
     * A judge that must be closed.
     *
     * @throws BadInputException if its scratch folder cannot be made, or the sandbox is required and missing
     */
    public static LocalJudge open(JudgeOptions options) {
        return new LocalJudge(options);
    }

    @Override
    public void expect(List<Submission> submissions) {
        builder.expect(() -> submissions.stream().flatMap(this::readable), options.jobs());
    }

    /**
     * Hears that submissions will keep coming, one by one, so that whatever speeds up many is worth making.
     *
     * @hidden
     */
    public void expectMany() {
        builder.expectMany();
    }

    private Stream<Sources> readable(Submission submission) {
        try {
            return Stream.of(Sources.read(submission, languages, Setup.PLAIN));
        } catch (Refusal refusal) {
            return Stream.empty();
        }
    }

    @Override
    public Report.Entry judge(Submission submission, TestSet testSet, Progress progress) {
        return judge(submission, testSet, options.stopAt(), false, progress);
    }

    /**
     * The same, with other verdicts to stop at, and if it is to be {@code fresh}, with no result from the cache.
     *
     * @hidden
     */
    public Report.Entry judge(
            Submission submission, TestSet testSet, Set<Verdict> stopAt, boolean fresh, Progress progress) {
        var draft = new EntryDraft(submission, testSet);
        try {
            if (testSet.cases().isEmpty()) {
                throw new Refusal(Verdict.JE, Reason.of("no-cases"));
            }
            var sources = builds.inLanguageThatCompiles(
                    Sources.read(submission, languages, testSet.setup()), languages, testSet.setup());
            draft.read(sources);
            try (var order = builds.order(sources.under(testSet.setup()), draft::compiled);
                    var known = new Results(fresh ? Store.none() : store, digests, order.key(), testSet)) {
                var judging = new Judging(testSet, stopAt, known, progress);
                return draft.ran(judging.run(() -> caseRunner(order, submission, testSet), threads, digests));
            }
        } catch (Refusal refusal) {
            slots.checkOpen();
            progress.advance(testSet.cases().size());
            return draft.notRun(refusal.verdict(), refusal.reason());
        }
    }

    private CaseRunner caseRunner(Builds.Order order, Submission submission, TestSet testSet) {
        var secrets = new ArrayList<>(List.of(submission.path(), options.scratch()));
        options.cache().ifPresent(secrets::add);
        testSet.cases().forEach(each -> secrets.add(each.answer()));
        var program = program(order.build(), testSet.id(), testSet.setup());
        program.requireHidden(secrets);
        testSet.cases().forEach(each -> checkers.prepare(each.comparison()));
        return program.under(testSet.limits());
    }

    /**
     * Compiles one of a problem's own programs, which can run until this judge is closed.
     *
     * @throws BadInputException with the compiler's message, or the missing compiler and how to get it
     */
    public Program build(Submission submission) {
        return build(submission, "", Setup.PLAIN);
    }

    /** As {@link #build(Submission)}, for a solution of a problem with this id and this setup. */
    public Program build(Submission submission, String problemId, Setup setup) {
        return build(submission, problemId, setup, UnaryOperator.identity());
    }

    /**
     * The same with sanitizers, for a solution that has been built, if its language has any.
     *
     * @throws BadInputException if it cannot be built so, as when they are not installed
     * @hidden
     */
    public Optional<SanitizedProgram> buildSanitized(Submission submission, String problemId, Setup setup) {
        return Optional.of(Sources.read(submission, languages, setup))
                .filter(sources -> !sources.language().sanitize().isEmpty())
                .map(sources ->
                        new SanitizedProgram(build(submission, problemId, setup, Sanitizers::addedTo), sources));
    }

    private Program build(Submission submission, String problemId, Setup setup, UnaryOperator<Sources> variant) {
        var log = new StringBuilder();
        try {
            var sources =
                    variant.apply(Sources.read(submission, languages, setup).under(setup));
            return program(
                    builds.order(sources, compile -> log.append(sources.withOwnName(compile.log())))
                            .build(),
                    problemId,
                    setup);
        } catch (Refusal refusal) {
            slots.checkOpen();
            var message = refusal.reason().code().equals("compile-error")
                    ? Message.of("checker", "does-not-compile", log.toString().strip())
                    : refusal.reason().message();
            throw new BadInputException(Place.of(submission.path()), message);
        }
    }

    /**
     * As {@link #build(Submission)}, for a folder that {@linkplain Code#hasScripts has scripts}. They may start other
     * programs, so this is never for a student's.
     *
     * @hidden
     */
    public Program buildScripts(Path folder) {
        try {
            return program(byScripts(folder), "", Setup.PLAIN);
        } catch (Refusal refusal) {
            slots.checkOpen();
            throw new BadInputException(Place.of(folder), refusal.reason().message());
        }
    }

    private Build checker(Sources sources) {
        try {
            return builds.order(sources, unheard -> {}).build();
        } catch (Refusal refusal) {
            var words = refusal.reason().detail();
            throw words == null
                    ? refusal
                    : new Refusal(refusal.verdict(), refusal.reason().withDetail(sources.withOwnName(words)));
        }
    }

    private Build byScripts(Path folder) {
        return slots.take(() -> new Scripts(runner, scratch, toolbox, languages).build(folder));
    }

    /** What an output is worth. An interactor reads it as if a program had said it. A checker's failure is a {@code JE}. */
    public Ruling rule(Comparison comparison, Content input, Path answer, Path output) throws IOException {
        try {
            return checkers.rule(
                    comparison,
                    new Checkers.Question(input, () -> CleanText.open(answer), ""),
                    output.toAbsolutePath());
        } catch (Refusal refusal) {
            return Ruling.of(refusal.verdict(), refusal.reason());
        }
    }

    private LocalProgram program(Build build, String problemId, Setup setup) {
        var data = new TreeMap<>(setup.suppliedTo(build.language().id())
                .map(supplied -> supplied.code().files())
                .orElse(Map.of()));
        data.keySet().removeIf(options.languages()::isCode);
        var surroundings =
                new LocalProgram.Surroundings(setup.streams().orElseGet(() -> Setup.Streams.orNamed(problemId)), data);
        return new LocalProgram(build, surroundings, runner, desks, slots, checkers, pipes);
    }

    Toolbox toolbox() {
        return toolbox;
    }

    Digests digests() {
        return digests;
    }

    @Override
    public String isolation() {
        return runner.isolation();
    }

    @Override
    public int capacity() {
        return options.jobs();
    }

    @Override
    public void close() {
        closing.close();
    }

    private void release() {
        slots.close();
        runner.close();
        toolbox.close();
        threads.close();
        slots.awaitIdle();
        scratch.close();
    }
}
