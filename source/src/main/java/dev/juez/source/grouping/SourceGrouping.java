package dev.juez.source.grouping;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.notebook.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Works out which source files belong together, by what each includes or imports. Paths must be absolute and
 * normalized.
 */
public final class SourceGrouping {
    private final LanguageCatalog languages;
    private final Map<Path, String> codes = new HashMap<>();

    /** Files are read once and remembered, so an instance should be short-lived. */
    public SourceGrouping(LanguageCatalog languages) {
        this.languages = languages;
    }

    /** The files that the given ones use, and that have no entry point of their own. */
    public Set<Path> filesUsedBy(List<Path> files, BiPredicate<Path, Path> mayUse) {
        var parts = new HashSet<Path>();
        for (var program : separate(files, file -> requireNonNull(file.getParent()), List.of())) {
            program.stream()
                    .skip(1)
                    .filter(part -> !hasEntry(part) && mayUse.test(program.get(0), part))
                    .forEach(parts::add);
        }
        return parts;
    }

    /** The programs that the files of one person's folder make: for each, its main file and then the others. */
    public List<List<Path>> programsIn(Path folder, List<Path> files) {
        var byLanguage = new LinkedHashMap<String, List<List<Path>>>();
        for (var program : separate(files, file -> folder, files)) {
            byLanguage
                    .computeIfAbsent(language(program.get(0)).id(), id -> new ArrayList<>())
                    .add(program);
        }
        var programs = new ArrayList<List<Path>>();
        for (var same : byLanguage.values()) {
            boolean oneMain =
                    same.stream().filter(program -> hasEntry(program.get(0))).count() == 1;
            if (oneMain && language(same.get(0).get(0)).isLinked()) {
                programs.add(same.stream().flatMap(List::stream).distinct().toList());
            } else {
                programs.addAll(same);
            }
        }
        return programs;
    }

    /** One program for each file with an entry point, and then one for each source that none of those reaches. */
    private List<List<Path>> separate(List<Path> files, UnaryOperator<Path> boundary, List<Path> project) {
        var candidates = files.stream()
                .filter(file ->
                        Files.isRegularFile(file) && languages.forFile(file).isPresent())
                .map(file -> filesReachedFrom(file, boundary.apply(file), project))
                .sorted(Comparator.<List<Path>, Boolean>comparing(program -> !hasEntry(program.get(0)))
                        .thenComparing(program -> -program.size()))
                .toList();
        var programs = new ArrayList<List<Path>>();
        var reached = new HashSet<Path>();
        for (var program : candidates) {
            if (hasEntry(program.get(0)) || !reached.contains(program.get(0))) {
                programs.add(program);
                reached.addAll(program);
            }
        }
        return programs;
    }

    /** A source file, and then all that it uses, directly or not, within a folder. */
    public List<Path> filesReachedFrom(Path main, Path boundary) {
        return filesReachedFrom(main, boundary, List.of());
    }

    /**
     * A class that is not in the same folder as the file that uses it is looked for in the project's other packages.
     */
    private List<Path> filesReachedFrom(Path main, Path boundary, List<Path> project) {
        var language = language(main);
        var files = new ArrayList<>(List.of(main));
        for (int next = 0; next < files.size(); next++) {
            var user = files.get(next);
            for (var name : language.patterns().namesUsed(code(user, language))) {
                var beside = Stream.of(user, main)
                        .flatMap(from -> named(name, requireNonNull(from.getParent()), language))
                        .toList();
                var meant = beside.isEmpty() && language.startsAtClass()
                        ? project.stream().filter(file -> isNamedIn(file, name, user, language))
                        : beside.stream();
                meant.filter(file -> !files.contains(file) && isWithin(file, boundary))
                        .forEachOrdered(files::add);
            }
        }
        return files;
    }

    private boolean isNamedIn(Path file, String name, Path user, Language language) {
        if (!PathNames.stem(file).equals(name) || !isSourceOrHeader(file, language)) {
            return false;
        }
        var inPackage = Pattern.quote(PathNames.nameOf(requireNonNull(file.getParent())));
        return Pattern.compile("(?<!\\w)" + inPackage + "\\.(\\*|" + Pattern.quote(name) + "\\b)")
                .matcher(code(user, language))
                .find();
    }

    /**
     * The files that an included or imported name may stand for: a header and the source beside it, a module, or a
     * package's files.
     */
    private Stream<Path> named(String name, Path folder, Language language) {
        try {
            if (!language.headers().isEmpty()) {
                var written = PathNames.resolve(folder, name.replace('\\', '/'));
                var file = language.hasOneMain() ? inAnyCase(written) : written;
                var companions = withExtensions(requireNonNull(file.getParent()), PathNames.stem(file), language);
                return Stream.concat(
                        Stream.of(file).filter(it -> isIncludable(it, language)),
                        companions.filter(it -> !language.isLinked() || !hasEntry(it)));
            }
            var first = name.replaceFirst("^\\.*([^.]*).*", "$1");
            var modules = withExtensions(folder, first, language);
            if (language.patterns().isInLibrary(first)) {
                // A classmate's random.py is not the module that was meant.
                return modules.filter(module -> !language.patterns().readsOrPrints(code(module, language)));
            }
            var inner = PathNames.resolve(folder, first);
            return first.isEmpty() || language.isLinked() || !Files.isDirectory(inner)
                    ? modules
                    : Stream.concat(
                            modules, SubmittedFiles.files(inner).stream().filter(it -> isSourceOrHeader(it, language)));
        } catch (IOException | IllegalArgumentException e) {
            return Stream.empty();
        }
    }

    /** The file, or else the one beside it whose name differs only in capitals, which Windows would open. */
    private static Path inAnyCase(Path file) throws IOException {
        var folder = requireNonNull(file.getParent());
        if (Files.exists(file) || !Files.isDirectory(folder)) {
            return file;
        }
        try (var others = Files.list(folder)) {
            return others.filter(other -> PathNames.nameOf(other).equalsIgnoreCase(PathNames.nameOf(file)))
                    .sorted()
                    .findFirst()
                    .orElse(file);
        }
    }

    /** The preprocessor can include any file, but a case's input or answer is never part of a program. */
    private static boolean isIncludable(Path file, Language language) {
        return isSourceOrHeader(file, language)
                || (language.hasOneMain()
                        && Files.isRegularFile(file)
                        && !PathNames.extension(file).matches("in|ans|out|sol|a|txt|\\d*"));
    }

    private static Stream<Path> withExtensions(Path folder, String stem, Language language) throws IOException {
        boolean anyCase = language.adapter().ignoresNameCase();
        var files = new ArrayList<Path>();
        for (var extension : language.extensions()) {
            var written = PathNames.resolve(folder, stem + "." + extension);
            files.add(anyCase ? inAnyCase(written) : written);
        }
        return files.stream().filter(Files::isRegularFile);
    }

    /** Whether a file is a source or a header of this language. */
    static boolean isSourceOrHeader(Path file, Language language) {
        return isSourceOrHeader(PathNames.nameOf(file), language) && Files.isRegularFile(file);
    }

    /** Whether a file name is that of a source or a header of this language. */
    public static boolean isSourceOrHeader(String name, Language language) {
        var extension = PathNames.extension(name);
        return language.extensions().contains(extension) || language.headers().contains(extension);
    }

    public static boolean isWithin(Path file, Path boundary) {
        try {
            return file.startsWith(boundary) && file.toRealPath().startsWith(boundary.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    /** Whether a file has an entry point, or reads or prints as a script with an unusual one would. */
    boolean mayBeProgram(Path file) {
        return hasEntry(file)
                || languages
                        .forFile(file)
                        .filter(it -> it.patterns().readsOrPrints(code(file, it)))
                        .isPresent();
    }

    private boolean hasEntry(Path file) {
        return languages
                .forFile(file)
                .filter(it -> it.patterns().hasEntryPoint(code(file, it)))
                .isPresent();
    }

    private Language language(Path source) {
        return languages.forFile(source).orElseThrow();
    }

    /** A file's text without comments and strings; empty if the file cannot be read. */
    public String code(Path file, Language language) {
        return codes.computeIfAbsent(file, unread -> {
            try {
                return language.patterns().codeOnly(Notebook.codeIn(file));
            } catch (BadInputException e) {
                // Its own entry in the report says why it cannot be read.
                return "";
            }
        });
    }
}
