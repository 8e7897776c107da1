package dev.juez.formats.unittests;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.unittests.UnitTestListing.ListedTest;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.UnitTestSupport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads a problem's unit tests as a test set with a case for each test, and tries them on the reference. */
public record UnitTestReader(ProblemFolder folder, JudgeProvider judges, Progress progress) {
    /** A case must have a comparison, but it is never used: the launcher gives the verdict. */
    private static final Comparison NO_COMPARISON = new Comparison.Exact(true, Optional.empty(), false);

    /** The tests in one language, with the solutions to try them on. */
    private record LanguageTests(List<ListedTest> tests, Optional<Path> reference, Path emptySolution) {}

    public TestSet read(Limits limits, Setup stated) {
        if (Files.exists(folder.spec()) || !folder.cases().isEmpty()) {
            throw fault("unit.with-cases");
        }
        var code = Code.of(folder.unitTests());
        var setup = withTests(stated, code);
        try (var judge = judges.open(true, Set.of())) {
            var listing = new UnitTestListing(folder, setup, judge);
            var languages = new ArrayList<LanguageTests>();
            // The files that no language takes as its tests are data, which every case gets.
            var data = new TreeMap<>(code.files());
            for (var support : supportedLanguages()) {
                if (data.values().removeIf(file -> holdsTests(file, support))) {
                    languages.add(list(support, listing));
                }
            }
            var tests =
                    languages.stream().flatMap(each -> each.tests().stream()).toList();
            return withoutSkipped(casesOf(tests, data), languages, limits, setup, judge);
        } catch (IOException e) {
            throw BadInputException.of(folder.unitTests(), e);
        }
    }

    private Setup withTests(Setup stated, Code code) {
        var modules = FolderListing.beneath(folder.accepted()).stream()
                .map(PathNames::stem)
                .distinct()
                .toList();
        // With no named streams, the input that holds the launcher's secret is not in the working folder.
        return stated.with(stated.exercise().with(new UnitTests(code, modules))).with(new Setup.Streams("", "", true));
    }

    private static List<UnitTestSupport> supportedLanguages() {
        return LanguageCatalog.builtIn().all().stream()
                .flatMap(each -> UnitTestSupport.of(each).stream())
                .toList();
    }

    private static boolean holdsTests(Path file, UnitTestSupport support) {
        return isSource(file, support) || support.holdsTests(TextFiles.decode(TextFiles.bytesOf(file)));
    }

    private LanguageTests list(UnitTestSupport support, UnitTestListing listing) throws IOException {
        var language = support.language().id();
        var reference = referenceIn(support);
        var empty = emptySolution(support);
        var tests = listing.list(language, reference.orElse(empty), reference.isPresent());
        if (tests.isEmpty()) {
            throw fault("unit.none");
        }
        if (reference.isEmpty() && !folder.isHandout()) {
            progress.warn(Message.of("formats", "unit.no-reference", folder.id(), language));
        }
        return new LanguageTests(tests, reference, empty);
    }

    /** Tries the tests, and makes a set of those that do not skip themselves. */
    private TestSet withoutSkipped(
            Map<TestSet.Case, ListedTest> cases,
            List<LanguageTests> languages,
            Limits limits,
            Setup setup,
            LocalJudge judge) {
        var trial = new UnitTestTrial(folder, judge, progress);
        var all = setOf(List.copyOf(cases.keySet()), limits, setup);
        var testsByCase = new HashMap<String, ListedTest>();
        cases.forEach((each, test) -> testsByCase.putIfAbsent(each.name(), test));
        var skipped = new HashSet<String>();
        for (var language : languages) {
            language.reference()
                    .ifPresent(reference -> skipped.addAll(trial.runOnReference(reference, all, testsByCase)));
        }
        var set = setOf(
                all.cases().stream()
                        .filter(each -> !skipped.contains(each.name()))
                        .toList(),
                limits,
                setup);
        languages.forEach(language -> trial.requireFailureOf(language.emptySolution(), set));
        return set;
    }

    private Path emptySolution(UnitTestSupport support) throws IOException {
        var name = "NoSolution." + support.language().extensions().get(0);
        return Files.writeString(
                Files.createDirectories(folder.temporary().newPath()).resolve(name), support.placeholder());
    }

    private Optional<Path> referenceIn(UnitTestSupport support) {
        return FolderListing.entriesIn(folder.accepted()).stream()
                .filter(path -> Files.isDirectory(path)
                        ? FolderListing.beneath(path).stream().anyMatch(file -> isSource(file, support))
                        : isSource(path, support))
                .findFirst();
    }

    private static boolean isSource(Path file, UnitTestSupport support) {
        return support.language().extensions().contains(PathNames.extension(file));
    }

    private Map<TestSet.Case, ListedTest> casesOf(List<ListedTest> tests, Map<String, Path> data) throws IOException {
        var settings = new UnitTestSettings(
                folder, tests.stream().map(ListedTest::name).toList());
        var files = Files.createDirectories(folder.temporary().newPath());
        var answer = Files.writeString(files.resolve("answer"), "");
        var cases = new LinkedHashMap<TestSet.Case, ListedTest>();
        var uses = new HashMap<String, Integer>();
        for (var test : tests) {
            int use = uses.merge(test.name(), 1, Integer::sum);
            var name = test.name() + (use == 1 ? "" : "-" + use);
            // Pages show the input, which is the test's title. Its name keeps it apart from every other case.
            var input = Files.writeString(
                    files.resolve(cases.size() + ".in"),
                    name + "\n" + (name.contains(test.title().replace("()", "")) ? "" : test.title() + "\n"));
            cases.put(
                    new TestSet.Case(
                            (settings.isSecret(test.name()) ? UnitTests.SECRET : UnitTests.SHOWN) + name,
                            input,
                            answer,
                            NO_COMPARISON,
                            settings.weightOf(test.name()),
                            List.of(test.language(), test.id()),
                            data),
                    test);
        }
        return cases;
    }

    private TestSet setOf(List<TestSet.Case> cases, Limits limits, Setup setup) {
        var group = new TestSet.Group("secret", cases, TestSetAssembly.FULL_MARKS, TestSet.Aggregation.SUM, List.of());
        var set = new TestSet(folder.id(), limits, List.of(group)).withSetup(setup);
        var languages = cases.stream().map(each -> each.arguments().get(0)).distinct();
        if (cases.isEmpty() || languages.anyMatch(language -> isWorthNothing(UnitTests.inLanguage(set, language)))) {
            throw fault("unit.none");
        }
        return set;
    }

    private static boolean isWorthNothing(TestSet set) {
        return TestSetAssembly.weightOf(set.cases()).signum() == 0;
    }

    private BadInputException fault(String key) {
        return new BadInputException(Place.of(folder.unitTests()), Message.of("formats", key));
    }
}
