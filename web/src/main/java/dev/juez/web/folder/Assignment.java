package dev.juez.web.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.path.NaturalOrder;
import dev.juez.problem.Contest;
import dev.juez.problem.Problem;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** One problem, or a folder of them, with the files of its grading. They are the files that {@code juez grade} takes. */
public final class Assignment {
    private static final List<String> GENERATED =
            List.of("data/secret", "test_group.yaml", "generated.yaml", "tests.schema.json");

    private final WorkFolder folder;
    private final String name;
    private final Path problems;
    private final Path grading;
    private final SavedGrades grades;

    Assignment(WorkFolder folder, String name, Path problems, Path grading) {
        this.folder = folder;
        this.name = name;
        this.problems = problems;
        this.grading = grading;
        this.grades = new SavedGrades(grading.resolve("report.json"), grading.resolve("rules.yaml"));
    }

    public String name() {
        return name;
    }

    /** The caller closes it. */
    public Contest loadProblems() {
        return Contest.load(problems);
    }

    /** Loads the problem with this id for as long as {@code use} takes. */
    public <T> T withProblem(String id, Function<Problem, T> use) {
        try (var contest = loadProblems()) {
            return use.apply(contest.problems().stream()
                    .map(Contest.Entry::problem)
                    .filter(problem -> problem.id().equals(id))
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(Message.of("web", "no-exercise", id))));
        }
    }

    /** The same, for a use that has no result. */
    public void useProblem(String id, Consumer<Problem> use) {
        withProblem(id, problem -> {
            use.accept(problem);
            return problem;
        });
    }

    public SavedGrades grades() {
        return grades;
    }

    public Path mapFile() {
        return grading.resolve("map.csv");
    }

    /** The files of the problems, other than the cases and the grading's own files. */
    public List<Path> sourceFiles() {
        return VisibleFiles.tree(
                        problems,
                        path -> isGradingFolder(path) || GENERATED.stream().anyMatch(path::endsWith))
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .sorted(Comparator.comparing(folder::nameOf, NaturalOrder::compare))
                .toList();
    }

    private boolean isGradingFolder(Path path) {
        return path.equals(grading.getParent());
    }

    /** The file at a path from the work folder, if it is one of this assignment's. */
    public EditableFile file(String relative) {
        var file = folder.resolve(relative);
        if (!file.startsWith(problems) && !file.startsWith(grading)) {
            throw WorkFolder.outside(relative);
        }
        return new EditableFile(file);
    }

    public List<Path> uploads(UploadKind kind) {
        return VisibleFiles.of(grading.resolve(kind.folderName()));
    }

    /** Where an uploaded file of this name is kept. */
    public Path uploadPath(UploadKind kind, String fileName) {
        var place = grading.resolve(kind.folderName());
        var file = folder.resolve(folder.nameOf(place) + "/" + fileName);
        if (!place.equals(file.getParent())) {
            throw WorkFolder.outside(fileName);
        }
        return file;
    }

    /** Saves a file whole or not at all, in place of any of that name. */
    public void upload(UploadKind kind, String fileName, InputStream bytes) {
        AtomicFile.write(uploadPath(kind, fileName), out -> {
            var buffer = new byte[1 << 16];
            long total = 0;
            for (int read = bytes.read(buffer); read >= 0; read = bytes.read(buffer)) {
                total += read;
                kind.requireFits(fileName, total);
                out.write(buffer, 0, read);
            }
        });
    }

    /** Whether the problems, the uploads or the map were changed after the class was graded. */
    public boolean changedSinceGrading() {
        return grades.gradedAt().filter(this::hasInputNewerThan).isPresent();
    }

    private boolean hasInputNewerThan(FileTime graded) {
        // A date in the future, as from another time zone's zip, would ask for grading for ever.
        var now = FileTime.from(Instant.now());
        return gradingInputs()
                .flatMap(path -> FileVersion.of(path).stream())
                .map(FileVersion::modified)
                .anyMatch(modified -> modified.compareTo(graded) > 0 && modified.compareTo(now) <= 0);
    }

    /** The files that the grading reads, and their folders, whose dates show that a file was removed. */
    private Stream<Path> gradingInputs() {
        // The work folder's own date is left out, since it changes whenever anything is saved in it.
        var problemFiles =
                VisibleFiles.tree(problems, this::isGradingFolder).filter(path -> !path.equals(folder.root()));
        var uploads = Stream.of(UploadKind.values())
                .flatMap(kind -> VisibleFiles.tree(grading.resolve(kind.folderName()), path -> false));
        return Stream.concat(problemFiles, Stream.concat(uploads, Stream.of(mapFile())));
    }
}
