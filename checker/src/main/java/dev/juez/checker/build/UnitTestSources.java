package dev.juez.checker.build;

import dev.juez.checker.UnitTests;
import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.grouping.SubmittedFiles;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.SourcePatterns;
import dev.juez.source.language.UnitTestSupport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Joins a submission to the teacher's unit tests in its language, and to the launcher that runs one of them. */
final class UnitTestSources {
    private static final String FOLDER = "juez_unit/";

    private final UnitTests tests;
    private final Language language;
    private final Optional<UnitTestSupport> support;
    private final Map<String, String> testTexts = new TreeMap<>();
    private final Set<String> namesUsedByTests = new HashSet<>();
    private final Set<String> namesDefinedByTests = new HashSet<>();

    UnitTestSources(UnitTests tests, Language language) {
        this.tests = tests;
        this.language = language;
        support = UnitTestSupport.of(language);
        support.ifPresent(framework -> tests.code().files().forEach((name, file) -> {
            var text = language.patterns().decode(TextFiles.bytesOf(file));
            if (language.extensions().contains(PathNames.extension(name)) || framework.holdsTests(text)) {
                testTexts.put(name, text);
                namesUsedByTests.addAll(SourcePatterns.identifiers(
                        language.isLinked() ? language.patterns().codeOnly(text) : text));
                namesDefinedByTests.addAll(namesDefinedIn(text));
            }
        }));
    }

    /** The program that defines the most names that the tests use; empty if none does, or several define those same names. */
    static Optional<List<Path>> programUnderTest(
            UnitTests tests, List<List<Path>> programs, LanguageCatalog languages) {
        var grouping = new SourceGrouping(languages);
        var byNames = new LinkedHashMap<Set<String>, List<List<Path>>>();
        for (var program : programs) {
            var sources =
                    new UnitTestSources(tests, languages.forFile(program.get(0)).orElseThrow());
            var names = program.stream()
                    .flatMap(file -> sources.testedNamesIn(file, grouping).stream())
                    .collect(Collectors.toSet());
            byNames.computeIfAbsent(names, unseen -> new ArrayList<>()).add(program);
        }
        return byNames.entrySet().stream()
                .max(Comparator.comparingInt(each -> each.getKey().size()))
                .filter(best -> !best.getKey().isEmpty() && best.getValue().size() == 1)
                .map(best -> best.getValue().get(0));
    }

    /** A program's files, followed by the student's other files that define a name that the tests still lack. */
    List<Path> withNeededFiles(List<Path> program, Path home, SourceGrouping grouping) throws IOException {
        var files = new LinkedHashSet<>(program);
        var defined = new HashSet<String>();
        program.forEach(file -> defined.addAll(testedNamesIn(file, grouping)));
        // A program that the tests do not use answers another problem, and must not pass thanks to the files beside it.
        if (defined.isEmpty()) {
            return program;
        }
        for (var other : SubmittedFiles.files(home)) {
            if (language.extensions().contains(PathNames.extension(other)) && SourceGrouping.isWithin(other, home)) {
                var offered = testedNamesIn(other, grouping);
                // A file that defines the same names again is another version.
                if (!offered.isEmpty() && Collections.disjoint(offered, defined)) {
                    files.addAll(grouping.filesReachedFrom(other, home));
                    defined.addAll(offered);
                }
            }
        }
        return List.copyOf(files);
    }

    private Set<String> testedNamesIn(Path file, SourceGrouping grouping) {
        var code = grouping.code(file, language);
        return isOwnTest(file, code)
                ? Set.of()
                : namesDefinedIn(code).stream()
                        .filter(namesUsedByTests::contains)
                        .collect(Collectors.toSet());
    }

    /** @throws CannotRunException if there are no tests in the submission's language */
    SubmissionSources joinedTo(SubmissionSources sources) {
        if (testTexts.isEmpty()) {
            throw CannotRunException.notGraded("no-unit-tests", language.id());
        }
        var framework = support.orElseThrow();
        var home = sources.folder().resolve(FOLDER);
        var files = new ArrayList<SourceFile>();
        files.add(new SourceFile(home.resolve(framework.launcherName()), framework.launcherText(), Role.DRIVER));
        files.add(new SourceFile(home.resolve("modules"), String.join("\n", tests.modules()), Role.SUPPLIED));
        // The tests are marked as drivers, so that one that fails to compile is never left out of the build.
        testTexts.forEach(
                (name, text) -> files.add(new SourceFile(PathNames.resolve(home, "tests/" + name), text, Role.DRIVER)));
        // A lone module is the answer whatever its name, since it cannot take the place of a test.
        boolean lone = sources.texts().size() == 1 && !language.isLinked();
        var own = sources.texts().stream()
                .filter(file -> !file.path().startsWith(home) && (lone || !isOwnTest(file.path(), file.text())))
                .toList();
        var fitted = language.adapter()
                .fitToSuppliedCode(
                        withoutReservedNames(own, framework),
                        testTexts.values(),
                        testTexts.values().stream().max(Comparator.comparing(text -> framework.isOwnTest("", text))));
        for (int i = 0; i < own.size(); i++) {
            boolean called = !Collections.disjoint(namesDefinedIn(fitted.get(i)), namesUsedByTests);
            files.add(new SourceFile(own.get(i).path(), fitted.get(i), called ? Role.CALLED : Role.SUBMITTED));
        }
        return new SubmissionSources(
                framework.withFramework(),
                sources.folder(),
                files.get(0).path(),
                List.copyOf(files),
                sources.sha256(),
                sources.withheld());
    }

    private List<String> withoutReservedNames(List<SourceFile> own, UnitTestSupport framework) {
        var clashes = own.stream()
                .flatMap(file -> namesDefinedIn(file.text()).stream())
                .filter(framework.reservedNames()::contains)
                .collect(Collectors.joining("|"));
        var pattern = Pattern.compile("\\b(?:" + clashes + ")\\b");
        return own.stream()
                .map(file -> clashes.isEmpty() ? file.text() : renamed(file.text(), pattern))
                .toList();
    }

    /** Renames in code, and not in comments or strings. */
    private String renamed(String text, Pattern names) {
        var changed = new StringBuilder(text);
        names.matcher(language.patterns().codeOnly(text))
                .results()
                .forEach(found -> changed.insert(found.start() + changed.length() - text.length(), "Own"));
        return changed.toString();
    }

    /** Whether a student's file is a test of her own, or her copy of a class that comes with the teacher's tests. */
    private boolean isOwnTest(Path file, String text) {
        var names = namesDefinedIn(text);
        return support.filter(framework -> framework.isOwnTest(PathNames.nameOf(file), text))
                        .isPresent()
                || (language.isLinked()
                        && names.contains(PathNames.stem(file))
                        && namesDefinedByTests.containsAll(names)
                        && testTexts.keySet().stream()
                                .anyMatch(name -> ("/" + name).endsWith("/" + PathNames.nameOf(file))));
    }

    private Set<String> namesDefinedIn(String text) {
        return language.patterns().namesDefined(language.patterns().codeOnly(text));
    }
}
