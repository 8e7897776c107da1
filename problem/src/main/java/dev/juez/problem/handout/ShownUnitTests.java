package dev.juez.problem.handout;

import dev.juez.checker.TestSet;
import dev.juez.checker.UnitTests;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.tree.TreeParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The unit tests that are not secret, and the helpers and data that those name. */
record ShownUnitTests(ProblemFolder folder, TestSet set, PublicFiles publicFiles, Progress progress) {
    void addTo(PackageFiles files) {
        var helpers = new ArrayList<Path>();
        var included = new StringBuilder();
        for (var file : publicFiles.beneath(folder.unitTests())) {
            var text = TextFiles.decode(TextFiles.bytesOf(file));
            var shown = testsIn(file, text, UnitTests.SHOWN);
            var secret = testsIn(file, text, UnitTests.SECRET);
            if (shown.isEmpty() && secret.isEmpty()) {
                helpers.add(file);
            } else if (!shown.isEmpty()) {
                publicFiles.require(file);
                var kept = secret.isEmpty() ? Optional.of(text) : withoutSecrets(file, text, shown, secret);
                kept.ifPresent(tests -> {
                    files.put(folder.relative(file), tests);
                    included.append(tests).append('\n');
                });
            }
        }
        if (included.isEmpty()) {
            throw new BadInputException(Place.of(folder.unitTests()), Message.of("problem", "handout.no-tests"));
        }
        addHelpers(helpers, included, files);
    }

    /** Adds the helpers that the included code names, then those that these name, and so on. */
    private void addHelpers(List<Path> helpers, StringBuilder included, PackageFiles files) {
        var secret = testNames(UnitTests.SECRET);
        var copiedWhole = new ArrayList<String>();
        for (var named = namedIn(included, helpers); !named.isEmpty(); named = namedIn(included, helpers)) {
            for (var file : named) {
                publicFiles.require(file);
                var text = TextFiles.decode(TextFiles.bytesOf(file));
                // A class that secret tests inherit from has their code.
                if (mentionsAny(text, secret)) {
                    text = withoutSecrets(file, text, testNames(UnitTests.SHOWN), secret)
                            .orElse("");
                    files.put(folder.relative(file), text);
                } else {
                    files.copy(folder.relative(file), file);
                    if (!text.isBlank()) {
                        copiedWhole.add(folder.relative(file));
                    }
                }
                included.append(text).append('\n');
            }
            helpers.removeAll(named);
        }
        if (!copiedWhole.isEmpty() && !secret.isEmpty()) {
            progress.warn(Message.of("problem", "handout.helpers", copiedWhole));
        }
    }

    /** Whether some code defines or calls a method with the name of one of these tests. */
    private static boolean mentionsAny(String code, List<String> tests) {
        return tests.stream().anyMatch(test -> code.matches("(?s).*\\b" + Pattern.quote(methodOf(test)) + "\\s*\\(.*"));
    }

    private static String methodOf(String test) {
        return test.replaceFirst("(?s)\\[.*", "").replaceFirst(".*\\.", "");
    }

    private static List<Path> namedIn(StringBuilder code, List<Path> helpers) {
        var words = SecretTestRemover.wordsIn(code.toString());
        return helpers.stream()
                .filter(file -> PathNames.nameOf(file).matches("conftest\\.py|__init__\\.py")
                        || (LanguageCatalog.builtIn().forFile(file).isPresent()
                                ? words.contains(PathNames.stem(file))
                                : code.indexOf(PathNames.nameOf(file)) >= 0))
                .toList();
    }

    private List<String> testNames(String prefix) {
        return set.cases().stream()
                .map(TestSet.Case::name)
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .toList();
    }

    /** The tests with this prefix that a file defines. A test's name starts with that of its file, or of its class. */
    private List<String> testsIn(Path file, String text, String prefix) {
        var language = LanguageCatalog.builtIn().forFile(file).map(Language::id);
        var words = SecretTestRemover.wordsIn(text);
        return set.cases().stream()
                .filter(each -> each.name().startsWith(prefix))
                .filter(each ->
                        language.map(id -> each.arguments().indexOf(id) == 0).orElse(text.contains(">>> ")))
                .map(each -> each.name().substring(prefix.length()))
                .filter(name -> {
                    var first = name.replaceFirst("(?s)[.$].*", "");
                    return name.startsWith(PathNames.stem(file) + ".")
                            || (words.contains(first)
                                    && text.matches("(?s).*\\bclass\\s+" + Pattern.quote(first) + "\\b.*"));
                })
                .toList();
    }

    /**
     * The text without its secret tests. Empty, with a warning, for doctests, since each depends on those before it.
     */
    private Optional<String> withoutSecrets(Path file, String text, List<String> shown, List<String> secret) {
        var language = LanguageCatalog.builtIn()
                .forFile(file)
                .map(Language::id)
                .filter(id -> TreeParser.supports(id) && !text.contains(">>> "));
        if (language.isEmpty()) {
            progress.warn(Message.of("problem", "handout.mixed-tests", folder.relative(file)));
        }
        return language.map(id -> new SecretTestRemover(text, shown, secret)
                .remove(TreeParser.withLibrariesIn(
                        folder.temporary().newPath(),
                        () -> TreeParser.forLanguage(id).parse(text))));
    }
}
