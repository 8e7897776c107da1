package dev.juez.checker.local;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Program;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Ruling;
import dev.juez.checker.SanitizedProgram;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.BuildScripts;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.ForkServers;
import dev.juez.checker.build.ProgramBuilder;
import dev.juez.checker.build.Sanitizers;
import dev.juez.checker.build.SubmissionReader;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.build.ToolchainFinder;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.CachedResults;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.cache.Fingerprints;
import dev.juez.checker.cache.JudgeIdentity;
import dev.juez.checker.language.LoadedLanguageTable;
import dev.juez.checker.report.EntryBuilder;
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
import dev.juez.source.language.MistakePatterns;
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

/** Implements {@link LocalJudge}: it owns the scratch folder, the runner, the builds and the threads. */
final class DefaultLocalJudge extends LocalJudge {
    private final JudgeOptions options;
    private final ScratchFolder scratch;

    private final CacheStore store;

    private final JobSlots slots;
    private final ThreadPool threads;
    private final Runner runner;
    private final RunResources runResources;
    private final ToolchainFinder toolchains;
    private final ProgramBuilder builder;
    private final SharedBuilds builds;
    private final OutputChecker outputChecker;
    private final LanguageCatalog languages;
    private final FileDigests digests;
    private final ExitCleanup closing;

    DefaultLocalJudge(JudgeOptions options) {
        this.options = options;
        languages = LoadedLanguageTable.catalogOf(options.languages());
        scratch = ScratchFolder.createIn(options.scratch());
        store = options.cache().map(CacheStore::open).orElseGet(CacheStore::none);
        slots = new JobSlots(options.jobs());
        // With a processor to spare, one more thread compares the last output and writes the next input during a run.
        // There is no such thread with fail-fast, since that thread would start a case that a failure should skip.
        boolean spare = options.stopAt().isEmpty()
                && options.jobs() < Runtime.getRuntime().availableProcessors();
        threads = new ThreadPool(options.jobs() + (spare ? 1 : 0));
        runner = RunnerSelection.open(options.sandbox(), scratch);
        runResources = new RunResources(
                runner,
                new RunDirectoryPool(scratch, runner),
                slots,
                new NamedPipePool(scratch),
                new ForkServers(runner, scratch));
        toolchains = new ToolchainFinder(options.searchPath(), scratch);
        builder = new ProgramBuilder(runner, scratch, toolchains, store);
        builds = new SharedBuilds(
                builder,
                scratch,
                slots,
                store,
                options.cache().isPresent() ? JudgeIdentity.of(runner.isolation()) : "");
        digests = new FileDigests(store);
        outputChecker = new OutputChecker(
                code -> Code.hasScripts(code.path())
                        ? buildByScripts(code.path())
                        : buildChecker(SubmissionReader.read(code, languages, Setup.PLAIN)),
                runner,
                scratch,
                slots);
        closing = new ExitCleanup(this::release);
    }

    @Override
    public void expect(List<Submission> submissions) {
        builder.expect(() -> submissions.stream().flatMap(this::readable), options.jobs());
    }

    @Override
    public void expectMany() {
        builder.expectMany();
    }

    private Stream<SubmissionSources> readable(Submission submission) {
        try {
            return Stream.of(SubmissionReader.read(submission, languages, Setup.PLAIN));
        } catch (CannotRunException refusal) {
            return Stream.empty();
        }
    }

    @Override
    public Report.Entry judge(Submission submission, TestSet testSet, Progress progress) {
        return judge(submission, testSet, options.stopAt(), false, progress);
    }

    @Override
    public Report.Entry judge(
            Submission submission, TestSet testSet, Set<Verdict> stopAt, boolean fresh, Progress progress) {
        var entryBuilder = new EntryBuilder(submission, testSet);
        try {
            if (testSet.cases().isEmpty()) {
                throw new CannotRunException(Verdict.JE, Reason.of("no-cases"));
            }
            if (testSet.setup().exercise().outputOnly()) {
                var results = new OutputOnlyJudging(testSet, outputChecker).judge(submission);
                progress.advance(results.size());
                return entryBuilder.buildWithCases(results);
            }
            var sources = builds.inLanguageThatCompiles(
                    SubmissionReader.read(submission, languages, testSet.setup()), languages, testSet.setup());
            entryBuilder.setSources(sources);
            try (var buildHandle = builds.request(sources.prepareFor(testSet.setup()), entryBuilder::setCompilation);
                    var cachedResults =
                            new CachedResults(fresh ? CacheStore.none() : store, digests, buildHandle.key(), testSet)) {
                var own = UnitTests.inLanguage(testSet, sources.language().id());
                progress.advance(testSet.cases().size() - own.cases().size());
                var testSetRun = new TestSetRun(own, stopAt, cachedResults, progress);
                return entryBuilder.buildWithCases(
                        testSetRun.run(() -> caseRunner(buildHandle, submission, testSet), threads, digests));
            }
        } catch (CannotRunException refusal) {
            slots.checkOpen();
            progress.advance(testSet.cases().size());
            return entryBuilder.buildWithoutCases(refusal.verdict(), refusal.reason());
        }
    }

    @Override
    public Report.Entry diagnose(Submission submission, TestSet testSet, Report.Entry entry) {
        var exercise = testSet.setup().exercise();
        if (!Diagnoser.appliesTo(entry) || exercise.outputOnly() || exercise.multiPass()) {
            return entry;
        }
        var setup = testSet.setup();
        var tools = new Diagnoser.Tools(
                builds, store, new Fingerprints(digests::contentKey), build -> program(build, testSet.id(), setup));
        try {
            var sources = builds.inLanguageThatCompiles(
                    SubmissionReader.read(submission, languages, setup), languages, setup);
            return MistakePatterns.forLanguage(sources.language().id())
                    .flatMap(patterns -> new Diagnoser(tools, testSet, sources, patterns).diagnose(entry))
                    .map(entry::with)
                    .orElse(entry);
        } catch (CannotRunException refusal) {
            // The verdict stands without a diagnosis.
            slots.checkOpen();
            return entry;
        }
    }

    private CaseRunner caseRunner(SharedBuilds.BuildHandle buildHandle, Submission submission, TestSet testSet) {
        var secrets = new ArrayList<>(List.of(submission.path(), options.scratch()));
        options.cache().ifPresent(secrets::add);
        testSet.cases().forEach(each -> secrets.add(each.answer()));
        var program = program(buildHandle.build(), testSet.id(), testSet.setup());
        program.requireHidden(secrets);
        testSet.cases().forEach(each -> outputChecker.buildCheckers(each.comparison()));
        return program.caseRunner(testSet.limits());
    }

    @Override
    public Program build(Submission submission, String problemId, Setup setup) {
        return build(submission, problemId, setup, UnaryOperator.identity());
    }

    @Override
    public Optional<SanitizedProgram> buildSanitized(Submission submission, String problemId, Setup setup) {
        return Optional.of(SubmissionReader.read(submission, languages, setup))
                .filter(sources -> !sources.language().sanitize().isEmpty())
                .map(sources ->
                        new SanitizedLocalProgram(build(submission, problemId, setup, Sanitizers::addedTo), sources));
    }

    private Program build(
            Submission submission, String problemId, Setup setup, UnaryOperator<SubmissionSources> variant) {
        var log = new StringBuilder();
        try {
            var sources = variant.apply(
                    SubmissionReader.read(submission, languages, setup).prepareFor(setup));
            return program(
                    builds.request(sources, compile -> log.append(sources.withSubmittedFileName(compile.log())))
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

    @Override
    public Program buildScripts(Path folder) {
        try {
            return program(buildByScripts(folder), "", Setup.PLAIN);
        } catch (CannotRunException refusal) {
            slots.checkOpen();
            throw new BadInputException(Place.of(folder), refusal.reason().message());
        }
    }

    private Build buildChecker(SubmissionSources sources) {
        try {
            return builds.request(sources, ignored -> {}).build();
        } catch (CannotRunException refusal) {
            var detail = refusal.reason().detail();
            throw detail == null
                    ? refusal
                    : new CannotRunException(
                            refusal.verdict(), refusal.reason().withDetail(sources.withSubmittedFileName(detail)));
        }
    }

    private Build buildByScripts(Path folder) {
        return slots.runInSlot(() -> new BuildScripts(runner, scratch, toolchains, languages).build(folder));
    }

    @Override
    public Ruling rule(Comparison comparison, Content input, Path answer, Path output) throws IOException {
        try {
            return outputChecker.judgeAlone(
                    comparison,
                    new OutputChecker.CaseData(input, () -> NormalizedTextStream.open(answer), ""),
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
        var function = setup.exercise().function();
        var streams = function.isPresent()
                ? Setup.Streams.STANDARD
                : setup.streams().orElseGet(() -> Setup.Streams.orNamed(problemId));
        return new LocalProgram(
                build, new ProgramRunner.WorkingFiles(streams, data), setup, runResources, outputChecker);
    }

    ToolchainFinder toolchains() {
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
