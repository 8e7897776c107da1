package dev.juez.web.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Problem;
import dev.juez.problem.ProblemKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder that {@code juez open} was given. Nothing outside it is read or written. */
public final class WorkFolder {
    /** Holds a folder for each assignment, with its downloads, rules and report. */
    static final String GRADING = "grading";

    private static final List<String> MARKERS = List.of("problem.yaml", "contest.yaml");
    private static final Pattern NEW_NAME =
            Pattern.compile("[\\p{L}\\d][\\p{L}\\d _-]{0,59}(/[\\p{L}\\d][\\p{L}\\d _-]{0,59})?");

    /** A path with a name that starts with a dot, or with a control character. */
    private static final Pattern FORBIDDEN_PATH = Pattern.compile("(?s)(.*[/\\\\])?\\..*|.*\\p{Cc}.*");

    private final Path root;
    private final Map<String, Assignment> assignments = new ConcurrentHashMap<>();

    public WorkFolder(Path folder) {
        try {
            root = Files.createDirectories(folder.toAbsolutePath()).toRealPath();
        } catch (IOException e) {
            throw BadInputException.ofWriting(folder, e);
        }
    }

    public Path root() {
        return root;
    }

    /** Whether the folder is itself a problem or a contest, and so the only assignment. */
    public boolean isOneAssignment() {
        return hasMarker(root);
    }

    /** The names of the problems, and of the folders of problems, that are directly in this folder. */
    public List<String> assignmentNames() {
        return isOneAssignment()
                ? List.of(PathNames.nameOf(root))
                : VisibleFiles.of(root).stream()
                        .filter(this::isAssignment)
                        .map(PathNames::nameOf)
                        .toList();
    }

    private boolean isAssignment(Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                || PathNames.nameOf(path).equals(GRADING)) {
            return false;
        }
        // One with a mistake in its files is listed too, so that she can mend it.
        if (hasMarker(path) || VisibleFiles.of(path).stream().anyMatch(WorkFolder::hasMarker)) {
            return true;
        }
        try {
            Problem.findIn(path).forEach(Problem::close);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    private static boolean hasMarker(Path folder) {
        return MARKERS.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    public Assignment assignment(String name) {
        return assignments.computeIfAbsent(name, this::openAssignment);
    }

    private Assignment openAssignment(String name) {
        var problems = isOneAssignment() ? root : resolve(name);
        boolean exists = isOneAssignment()
                ? name.equals(PathNames.nameOf(root))
                : root.equals(problems.getParent()) && isAssignment(problems);
        if (!exists) {
            throw new BadInputException(Message.of("web", "no-exercise", name));
        }
        return new Assignment(this, name, problems, resolve(GRADING + "/" + name));
    }

    /**
     * Writes a new exercise. A name such as {@code week3/sum} puts it in an assignment with several.
     *
     * @return the name of its assignment
     */
    public String create(String name, ProblemKind kind, Locale locale) {
        var typed = Normalizer.normalize(name.strip(), Normalizer.Form.NFC);
        var assignment = typed.replaceFirst(" */.*", "");
        if (!NEW_NAME.matcher(typed).matches() || assignment.equalsIgnoreCase(GRADING)) {
            throw new BadInputException(Message.of("web", "bad-name", name));
        }
        var folder = resolve(typed.replaceAll(" */", "/"));
        if (Files.exists(Objects.requireNonNull(folder.getParent()).resolve("problem.yaml"))) {
            throw new BadInputException(Message.of("web", "inside-exercise", assignment));
        }
        Problem.create(folder, locale, kind);
        return isOneAssignment() ? PathNames.nameOf(root) : assignment;
    }

    /**
     * The file at a path from this folder, whether or not it exists.
     *
     * @throws BadInputException if the path has a hidden name, or leaves the folder, also through a link
     */
    public Path resolve(String relative) {
        if (FORBIDDEN_PATH.matcher(relative).matches() || !staysInside(relative)) {
            throw outside(relative);
        }
        return root.resolve(relative).normalize();
    }

    /** Follows the links in as much of the path as exists. */
    private boolean staysInside(String relative) {
        try {
            var path = root.resolve(relative).normalize();
            var existing = Stream.iterate(path, Objects::nonNull, Path::getParent)
                    .filter(each -> Files.exists(each, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElse(path);
            return existing.toRealPath().startsWith(root);
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    static BadInputException outside(String relative) {
        return new BadInputException(Message.of("web", "outside", relative));
    }

    /** A file's path from this folder, as the page shows it. It is empty for the folder itself. */
    public String nameOf(Path file) {
        return file.equals(root) ? "" : PathNames.nameOf(root, file);
    }
}
