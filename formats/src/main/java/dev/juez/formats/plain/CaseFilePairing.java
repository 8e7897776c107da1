package dev.juez.formats.plain;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.FolderListing;
import dev.juez.source.language.LanguageCatalog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Inputs and answers under other names than {@code X.in} and {@code X.ans}, or in folders of their own. */
final class CaseFilePairing {
    private static final String FOLDERS =
            "(?i)(in|out|input|output|entrada|salida|test|case|caso|prueba|test_?case|test_?data|dato)s?";

    /** Each list has a word that marks an input's path, then the words that replace it in the answer's path. */
    private static final List<List<String>> SIDES = List.of(
            List.of("in", "out", "ans", "sol", "ok"),
            List.of("input", "output", "answer", "expected"),
            List.of("inputs", "outputs"),
            List.of("entrada", "salida"),
            List.of("entradas", "salidas"),
            List.of("i", "o"));

    private static final Pattern WORD = Pattern.compile("(?i)(?<![a-z])(in|inputs?|entradas?|i)(?![a-z])");

    private CaseFilePairing() {}

    /** The cases in a folder and in those of its subfolders that are named for cases. */
    static List<TestSet.Case> findIn(Path folder) {
        var files = new LinkedHashMap<String, Path>();
        collect(folder, folder, files);
        var cases = new ArrayList<TestSet.Case>();
        files.forEach((path, input) -> answersOf(path)
                .filter(other -> !other.equals(path))
                .flatMap(other -> Stream.ofNullable(files.get(other)))
                .findFirst()
                .ifPresent(answer -> cases.add(new TestSet.Case(
                        FolderListing.relative(folder, input).replaceFirst("(?i)\\.(in|txt)$", ""),
                        input,
                        answer,
                        Comparison.DEFAULT))));
        return cases;
    }

    /** The inputs that have no answer, though they are named like those that do. */
    static Optional<Path> unanswered(Path folder, List<TestSet.Case> cases) {
        if (cases.isEmpty()) {
            return Optional.empty();
        }
        var files = new LinkedHashMap<String, Path>();
        collect(folder, folder, files);
        var inputs = cases.stream().map(TestSet.Case::input).collect(Collectors.toSet());
        var shapes = inputs.stream().map(CaseFilePairing::shape).collect(Collectors.toSet());
        return files.values().stream()
                .filter(file -> !inputs.contains(file) && shapes.contains(shape(file)))
                .findFirst();
    }

    private static String shape(Path file) {
        return file.toString().replaceAll("\\d+", "0");
    }

    private static void collect(Path top, Path folder, Map<String, Path> files) {
        for (var entry : FolderListing.entriesIn(folder)) {
            if (!Files.isDirectory(entry)) {
                files.put(FolderListing.relative(top, entry).toLowerCase(Locale.ROOT), entry);
            } else if (PathNames.nameOf(entry).matches(FOLDERS)
                    && top.relativize(entry).getNameCount() <= 2) {
                collect(top, entry, files);
            }
        }
    }

    /** A pair needs a number or {@code .in}, so that a student's {@code input.txt} is no problem. */
    private static Stream<String> answersOf(String path) {
        if (!path.matches(".*(\\d.*|\\.in)")
                || path.matches(".*\\.(h|class)")
                || LanguageCatalog.builtIn().sourceExtensions().stream()
                        .anyMatch(extension -> path.endsWith("." + extension))) {
            return Stream.empty();
        }
        var swapped = IntStream.range(1, 5)
                .mapToObj(choice -> WORD.matcher(path).replaceAll(word -> {
                    var side = SIDES.stream()
                            .filter(words -> words.get(0).equals(word.group()))
                            .findFirst()
                            .orElseThrow();
                    return side.get(Math.min(choice, side.size() - 1));
                }));
        var ends = Stream.of(".out", ".ans").map(end -> path.replaceFirst("\\.in$", end));
        return Stream.of(swapped, ends, Stream.of(path + ".a")).flatMap(paths -> paths);
    }
}
