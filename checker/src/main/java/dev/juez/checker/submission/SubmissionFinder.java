package dev.juez.checker.submission;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import dev.juez.source.grouping.ClassmateFiles;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.grouping.SubmittedFiles;
import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds what is to be graded in a folder; {@link Submission#findIn} states the rules. */
public final class SubmissionFinder {
    /** Files that an IDE or a compiler leaves. They are listed only if the student sent no source. */
    private static final Pattern BY_PRODUCT = Pattern.compile(
            "(?is).*\\.(cbp|depend|layout|dev|win|iml|sln|vcxproj(\\.\\w+)?|o|obj|class|pyc|classpath|project)"
                    + "|(.*/)?(\\.(idea|vscode|vs|settings)|nbproject|cmake-build-\\w+)/.*");

    private final Path top;
    private final LanguageCatalog languages;
    private final List<Submission> found = new ArrayList<>();

    private SubmissionFinder(Path top, LanguageCatalog languages) {
        this.top = top;
        this.languages = languages;
    }

    /** The submissions at a file or in a folder. */
    public static List<Submission> findIn(Path path, LanguageCatalog languages) {
        try {
            return Files.isDirectory(path.toRealPath())
                    ? new SubmissionFinder(PathNames.absolute(path), languages).find()
                    : List.of(singleFile(path, languages));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    private List<Submission> find() throws IOException {
        FolderTrees.requireFewEntries(top);
        var children = SubmittedFiles.children(top);
        if (Submission.isLabel(PathNames.nameOf(top))) {
            addEach(children, false);
        } else {
            var folders = children.stream().filter(Files::isDirectory).toList();
            boolean labelled = Submission.holdsExamples(top);
            var ownParts =
                    labelled ? Optional.<Set<Path>>empty() : new ClassmateFiles(languages).partsOfOnlyProgram(top);
            boolean isClass = !labelled && ownParts.isEmpty();
            var parts = addEach(
                    children.stream()
                            .filter(child -> !Files.isDirectory(child))
                            .filter(file -> !ownParts.orElse(Set.of()).contains(file))
                            .filter(file -> !(labelled && PathNames.nameOf(file).equals("submissions.yaml")))
                            .toList(),
                    isClass);
            for (var folder : folders) {
                addFolder(folder, labelled, parts);
            }
        }
        found.sort(Comparator.comparing(Submission::name, NaturalOrder::compare));
        return List.copyOf(found);
    }

    /** The submission for a file that was given by itself, though its folder may hold classmates' files. */
    private static Submission singleFile(Path path, LanguageCatalog languages) {
        var file = PathNames.absolute(path);
        boolean amongClassmates = !Submission.holdsExamples(requireNonNull(file.getParent()))
                && new ClassmateFiles(languages).usesAnotherAnswer(file);
        return new Submission(
                PathNames.stem(path),
                PathNames.nameOf(path),
                path,
                Optional.of(path).filter(itself -> amongClassmates));
    }

    private void addFolder(Path folder, boolean labelled, Set<Path> partsOfOthers) {
        try {
            if (labelled) {
                addEach(SubmittedFiles.children(folder), false);
            } else {
                addStudent(folder, partsOfOthers);
            }
        } catch (IOException e) {
            // The judge meets the same fault, and reports it in this folder's entry.
            add(PathNames.nameOf(folder), folder);
        }
    }

    /** Adds each file or folder as one submission, except the parts of other programs, and returns those parts. */
    private Set<Path> addEach(List<Path> entries, boolean isClass) {
        var loose = new ClassmateFiles(languages);
        var parts = new SourceGrouping(languages)
                .filesUsedBy(entries, (main, used) -> !isClass || loose.mayUse(main, used));
        var stems = entries.stream()
                .filter(entry -> !isByProduct(PathNames.nameOf(entry)))
                .map(PathNames::stem)
                .collect(Collectors.toSet());
        for (var entry : entries) {
            boolean besideItsSource = isByProduct(PathNames.nameOf(entry))
                    && stems.contains(PathNames.stem(entry))
                    && !Files.isDirectory(entry);
            if (!besideItsSource && !parts.contains(entry) && !holdsOnly(entry, parts)) {
                var home = Optional.of(entry).filter(itself -> isClass);
                found.add(new Submission(PathNames.stem(entry), PathNames.nameOf(top, entry), entry, home));
            }
        }
        return parts;
    }

    private static boolean isByProduct(String way) {
        return BY_PRODUCT.matcher(way).matches();
    }

    private static boolean holdsOnly(Path entry, Set<Path> parts) {
        try {
            return parts.stream().anyMatch(part -> part.startsWith(entry))
                    && parts.containsAll(SubmittedFiles.files(entry));
        } catch (IOException e) {
            return false;
        }
    }

    private void addStudent(Path folder, Set<Path> partsOfOthers) throws IOException {
        var student = PathNames.nameOf(folder);
        var all = SubmittedFiles.files(folder);
        if (all.isEmpty()) {
            add(student, folder);
        }
        var files = new ArrayList<>(all);
        files.removeAll(partsOfOthers);
        var programs = new SourceGrouping(languages).programsIn(folder, files);
        for (var program : programs) {
            var main = program.get(0);
            found.add(new Submission(student, PathNames.nameOf(top, main), main, Optional.of(folder)));
        }
        programs.forEach(files::removeAll);
        files.removeIf(file -> !programs.isEmpty() && isByProduct(PathNames.nameOf(folder, file)));
        files.forEach(file -> add(student, file));
    }

    private void add(String student, Path path) {
        found.add(new Submission(student, PathNames.nameOf(top, path), path));
    }
}
