package dev.juez.checker;

import dev.juez.checker.build.Build;
import dev.juez.checker.build.BuildScripts;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.ProgramBuilder;
import dev.juez.checker.build.Sanitizers;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.build.ToolchainFinder;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.CachedResults;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.cache.JudgeIdentity;
import dev.juez.checker.local.CaseRunner;
import dev.juez.checker.report.EntryBuilder;
import dev.juez.checker.local.JobSlots;
import dev.juez.checker.local.LocalProgram;
import dev.juez.checker.local.OutputJudge;
import dev.juez.checker.local.SharedBuilds;
import dev.juez.checker.local.TestSetRun;
import dev.juez.checker.run.NamedPipePool;
import dev.juez.checker.run.RunDirectoryPool;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.disk.ExitCleanup;
import dev.juez.source.language.LanguageCatalog;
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
    private final ScratchFolder scratch;

    private final CacheStore store;

    private final JobSlots slots;
    private final ThreadPool threads;
    private final Runner runner;
    private final RunDirectoryPool directories;
    private final ToolchainFinder toolchains;
    private final ProgramBuilder builder;
    private final SharedBuilds builds;
    private final OutputJudge outputJudge;
    private final NamedPipePool pipes;
    private final LanguageCatalog languages;
    private final FileDigests digests;
    private final ExitCleanup closing;

    private LocalJudge(JudgeOptions options) {
        this.options = options;
        languages = options.languages().rows();
        scratch = ScratchFolder.in(options.scratch());
        store = options.cache().map(CacheStore::in).orElseGet(CacheStore::none);
        slots = new JobSlots(options.jobs());
        // With a processor to spare, one more thread compares the last output and lays the next input during a run.
        // Not where a failure spares the later cases, one of which it would already have begun.
        boolean spare = options.stopAt().isEmpty()
                && options.jobs() < Runtime.getRuntime().availableProcessors();
        threads = new ThreadPool(options.jobs() + (spare ? 1 : 0));
        runner = Isolation.runner(options.sandbox(), scratch);
        directories = new RunDirectoryPool(scratch, runner);
        toolchains = new ToolchainFinder(options.searchPath(), scratch);
        builder = new ProgramBuilder(runner, scratch, toolchains, store);
        builds = new SharedBuilds(
                builder,
                scratch,
                slots,
                store,
                options.cache().isPresent() ? JudgeIdentity.of(runner.isolation()) : "");
        digests = new FileDigests(store);
        pipes = new NamedPipePool(scratch);
        outputJudge = new OutputJudge(
                code -> Code.hasScripts(code.path())
                        ? byScripts(code.path())
                        : checker(SubmissionSources.read(code, languages, Setup.PLAIN)),
                runner,
                scratch,
                slots);
        closing = new ExitCleanup(this::release);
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

    private Stream<SubmissionSources> readable(Submission submission) {
        try {
            return Stream.of(SubmissionSources.read(submission, languages, Setup.PLAIN));
        } catch (CannotRunException refusal) {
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
        var draft = new EntryBuilder(submission, testSet);
        try {
            if (testSet.cases().isEmpty()) {
                throw new CannotRunException(Verdict.JE, Reason.of("no-cases"));
            }
            var sources = builds.inLanguageThatCompiles(
                    SubmissionSources.read(submission, languages, testSet.setup()), languages, testSet.setup());
            draft.setSources(sources);
            try (var buildHandle = builds.request(sources.under(testSet.setup()), draft::setCompilation);
                    var known = new CachedResults(fresh ? CacheStore.none() : store, digests, buildHandle.key(), testSet)) {
                var testSetRun = new TestSetRun(testSet, stopAt, known, progress);
                return draft.buildWithCases(testSetRun.run(() -> caseRunner(buildHandle, submission, testSet), threads, digests));
            }
        } catch (CannotRunException refusal) {
            slots.checkOpen();
            progress.advance(testSet.cases().size());
            return draft.buildWithoutCases(refusal.verdict(), refusal.reason());
        }
    }

    private CaseRunner caseRunner(SharedBuilds.BuildHandle buildHandle, Submission submission, TestSet testSet) {
        var secrets = new ArrayList<>(List.of(submission.path(), options.scratch()));
        options.cache().ifPresent(secrets::add);
        testSet.cases().forEach(each -> secrets.add(each.answer()));
        var program = program(buildHandle.build(), testSet.id(), testSet.setup());
        program.requireHidden(secrets);
        testSet.cases().forEach(each -> outputJudge.buildCheckers(each.comparison()));
        return program.caseRunner(testSet.limits());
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
        return Optional.of(SubmissionSources.read(submission, languages, setup))
                .filter(sources -> !sources.language().sanitize().isEmpty())
                .map(sources ->
                        new SanitizedProgram(build(submission, problemId, setup, Sanitizers::addedTo), sources));
    }

    private Program build(
            Submission submission, String problemId, Setup setup, UnaryOperator<SubmissionSources> variant) {
        var log = new StringBuilder();
        try {
            var sources = variant.apply(
                    SubmissionSources.read(submission, languages, setup).under(setup));
            return program(
                    builds.request(sources, compile -> log.append(sources.withOwnName(compile.log())))
                            .build(),
                    problemId,
                    setup);
        } catch (CannotRunException refusal) {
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
        } catch (CannotRunException refusal) {
            slots.checkOpen();
            throw new BadInputException(Place.of(folder), refusal.reason().message());
        }
    }

    private Build checker(SubmissionSources sources) {
        try {
            return builds.request(sources, unheard -> {}).build();
        } catch (CannotRunException refusal) {
            var words = refusal.reason().detail();
            throw words == null
                    ? refusal
                    : new CannotRunException(
                            refusal.verdict(), refusal.reason().withDetail(sources.withOwnName(words)));
        }
    }

    private Build byScripts(Path folder) {
        return slots.runInSlot(() -> new BuildScripts(runner, scratch, toolchains, languages).build(folder));
    }

    /** What an output is worth. An interactor reads it as if a program had said it. A checker's failure is a {@code JE}. */
    public Ruling rule(Comparison comparison, Content input, Path answer, Path output) throws IOException {
        try {
            return outputJudge.judge(
                    comparison,
                    new OutputJudge.CaseData(input, () -> NormalizedTextStream.open(answer), ""),
                    output.toAbsolutePath());
        } catch (CannotRunException refusal) {
            return Ruling.of(refusal.verdict(), refusal.reason());
        }
    }

    private LocalProgram program(Build build, String problemId, Setup setup) {
        var data = new TreeMap<>(setup.suppliedTo(build.language().id())
                .map(supplied -> supplied.code().files())
                .orElse(Map.of()));
        data.keySet().removeIf(options.languages()::isCode);
        var workingFiles =
                new LocalProgram.WorkingFiles(setup.streams().orElseGet(() -> Setup.Streams.orNamed(problemId)), data);
        return new LocalProgram(build, workingFiles, runner, directories, slots, outputJudge, pipes);
    }

    ToolchainFinder toolbox() {
        return toolchains;
    }

    FileDigests digests() {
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
        toolchains.close();
        threads.close();
        slots.awaitIdle();
        scratch.close();
    }
}
