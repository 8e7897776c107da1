package dev.juez.formats.unittests;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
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
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads a problem's unit tests as a test set with a case for each test, and tries them on the reference. */
public record UnitTestReader(ProblemFolder folder, JudgeProvider judges, Progress progress) {
    /** The launcher decides, so this compares nothing. */
    private static final Comparison UNUSED = new Comparison.Exact(true, Optional.empty(), false);

    public TestSet read(Limits limits, Setup stated) {
        if (Files.exists(folder.spec()) || !folder.cases().isEmpty()) {
            throw fault("unit.with-cases");
        }
        var code = Code.of(folder.unitTests());
        var modules = FolderListing.beneath(folder.accepted()).stream()
                .map(PathNames::stem)
                .distinct()
                .toList();
        // With no named streams, the input that holds the launcher's secret is not in the working folder.
        var setup = stated.with(stated.exercise().with(new UnitTests(code, modules)))
                .with(new Setup.Streams("", "", true));
        try (var judge = judges.open(true, Set.of())) {
            var tests = new ArrayList<ListedTest>();
            var references = new ArrayList<Path>();
            var empties = new ArrayList<Path>();
            var data = new TreeMap<>(code.files());
            for (var support : LanguageCatalog.builtIn().all().stream()
                    .flatMap(each -> UnitTestSupport.of(each).stream())
                    .toList()) {
                var language = support.language();
                if (data.values()
                        .removeIf(file -> isSource(file, support)
                                || support.holdsTests(TextFiles.decode(TextFiles.bytesOf(file))))) {
                    var reference = referenceIn(support);
                    var empty = emptySolution(support);
                    empties.add(empty);
                    var listed = new UnitTestListing(folder, setup, judge)
                            .list(language.id(), reference.orElse(empty), reference.isPresent());
                    if (listed.isEmpty()) {
                        throw fault("unit.none");
                    }
                    tests.addAll(listed);
                    reference.ifPresent(references::add);
                    if (reference.isEmpty() && !folder.isHandout()) {
                        progress.warn(Message.of("formats", "unit.no-reference", folder.id(), language.id()));
                    }
                }
            }
            var cases = casesOf(tests, data);
            var all = setOf(List.copyOf(cases.keySet()), limits, setup);
            references.forEach(reference -> tryOn(reference, all, cases, judge));
            var set = setOf(List.copyOf(cases.keySet()), limits, setup);
            empties.forEach(empty -> requireFailure(empty, set, judge));
            return set;
        } catch (IOException e) {
            throw BadInputException.of(folder.unitTests(), e);
        }
    }

    private Path emptySolution(UnitTestSupport support) throws IOException {
        var name = "NoSolution." + support.language().extensions().get(0);
        return Files.writeString(
                Files.createDirectories(folder.temporary().newPath()).resolve(name), support.placeholder());
    }

    /** Tests that find a solution beside them, or a library of its name, would give everyone full marks. */
    private void requireFailure(Path empty, TestSet set, LocalJudge judge) {
        var whole =
                new TestSet.Group("secret", set.cases(), set.maxScore(), TestSet.Aggregation.ALL_OR_NOTHING, List.of());
        var entry = judge.judge(
                Submission.of(empty),
                set.withGroups(List.of(whole)),
                EnumSet.allOf(Verdict.class),
                false,
                Progress.NONE);
        if (entry.verdict() == Verdict.AC) {
            throw fault("unit.empty-passes");
        }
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
                            UNUSED,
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
        if (cases.isEmpty()
                || cases.stream()
                        .map(each -> each.arguments().get(0))
                        .distinct()
                        .anyMatch(language -> TestSetAssembly.weightOf(UnitTests.inLanguage(set, language)
                                                .cases())
                                        .signum()
                                == 0)) {
            throw fault("unit.none");
        }
        return set;
    }

    /** Removes the tests that skip themselves, and refuses one that cannot even run on the reference. */
    private void tryOn(Path reference, TestSet set, Map<TestSet.Case, ListedTest> cases, LocalJudge judge) {
        for (var result :
                judge.judge(Submission.of(reference), set, Progress.NONE).cases()) {
            var reason = result.reason();
            if (reason == null) {
                continue;
            }
            var test = cases.entrySet().stream()
                    .filter(each -> each.getKey().name().equals(result.name()))
                    .findFirst()
                    .orElseThrow();
            var message = Message.of(
                    "formats",
                    "unit.reference-fails",
                    folder.relative(reference),
                    test.getValue().name(),
                    reason.message());
            if (reason.code().equals("test-skipped")) {
                cases.remove(test.getKey());
            } else if (result.verdict() == Verdict.RTE || reason.code().equals("test-needs")) {
                throw new BadInputException(placeOf(test.getValue()), message);
            } else {
                progress.warn(message);
            }
        }
    }

    /** The line that defines a test, if its name shows it. */
    private static Place placeOf(ListedTest test) {
        var name = test.name().replaceFirst("\\[.*", "").replaceFirst(".*\\.", "");
        var lines = Files.isRegularFile(test.file())
                ? TextFiles.read(test.file()).lines().toList()
                : List.<String>of();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(" " + name + "(") || name.equals("line-" + (i + 1))) {
                return new Place(test.file(), i + 1, 1, lines.get(i));
            }
        }
        return Place.of(test.file());
    }

    private BadInputException fault(String key) {
        return new BadInputException(Place.of(folder.unitTests()), Message.of("formats", key));
    }
}
