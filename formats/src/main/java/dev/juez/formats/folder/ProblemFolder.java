package dev.juez.formats.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The standard paths in a problem folder, none of which need exist.
 *
 * @param temporary for files that a package implies but does not hold, and which must last as long as its test set
 */
public record ProblemFolder(Path root, TemporaryFolder temporary) {
    public ProblemFolder(Path root) {
        this(root, new TemporaryFolder());
    }

    /** The name of the file that makes a folder of cases a group. */
    public static final String GROUP_FILE = "test_group.yaml";

    /** The path of the manifest, which lists the generated files. */
    public static final String MANIFEST = "generators/generated.yaml";

    /** The file that marks a problem as a handout, which has only what students may see. */
    public static final String HANDOUT_MARK = "handout.yaml";

    public boolean isHandout() {
        return Files.exists(root.resolve(HANDOUT_MARK));
    }

    public String id() {
        return FolderListing.nameOf(PathNames.absolute(root));
    }

    public Path problemYaml() {
        return root.resolve("problem.yaml");
    }

    public Path generators() {
        return root.resolve("generators");
    }

    public Path validators() {
        return root.resolve("input_validators");
    }

    /** Whether the problem was written for juez, rather than for another judge. */
    public boolean isJuezProblem() {
        return Files.exists(spec()) || hasUnitTests() || (Files.exists(testsYaml()) && !isPackageWithRules());
    }

    /** Adding rules to another judge's package must not change how it is compared or scored. */
    private boolean isPackageWithRules() {
        return Files.exists(problemYaml()) && settingNames().equals(Set.of("rules"));
    }

    /** The top-level keys of {@code tests.yaml}, which must exist. */
    public Set<String> settingNames() {
        var settings = YamlValue.read(testsYaml());
        return settings.isMap() ? settings.entries().keySet() : Set.of();
    }

    public Path unitTests() {
        return root.resolve("unit_tests");
    }

    /** Whether the problem is graded by the teacher's unit tests, and not by inputs and answers. */
    public boolean hasUnitTests() {
        return Files.isDirectory(unitTests());
    }

    public Path spec() {
        return root.resolve("generators/input.spec");
    }

    public Path outputSpec() {
        return root.resolve("generators/output.spec");
    }

    public Path testsYaml() {
        return root.resolve("generators/tests.yaml");
    }

    public Path manifest() {
        return root.resolve(MANIFEST);
    }

    public Path data() {
        return root.resolve("data");
    }

    public Path samples() {
        return data().resolve("sample");
    }

    /** The samples that are dialogues between the judge and a program. */
    public List<Path> dialogues() {
        return FolderListing.entriesIn(samples(), name -> name.endsWith(".interaction"));
    }

    public Path secret() {
        return data().resolve("secret");
    }

    /** The samples, then the secret cases. */
    public List<CaseFiles> cases() {
        return Stream.of(samples(), secret())
                .flatMap(cases -> CaseFiles.beneath(cases).stream())
                .toList();
    }

    /** Resolves a path that the author typed against each of these folders, and gives the first that exists. */
    public Optional<Path> find(String typed, String... folders) {
        var path = typed.replace('\\', '/').replace('\0', ' ');
        return Stream.of(folders)
                .map(from -> root.resolve(from).resolve(path))
                .filter(found -> !path.isEmpty() && Files.exists(found))
                .findFirst();
    }

    /** Rewrites a path inside {@code data/} to start with {@link #root}. Any other path is returned unchanged. */
    public Path spelledFromRoot(Path file) {
        var base = PathNames.absolute(data());
        var whole = PathNames.absolute(file);
        return whole.startsWith(base) ? data().resolve(base.relativize(whole)) : file;
    }

    /** Whether a path lies among the problem's own example submissions. */
    public boolean holdsSubmission(Path path) {
        return PathNames.absolute(path).startsWith(PathNames.absolute(root.resolve("submissions")));
    }

    public Path accepted() {
        return root.resolve("submissions/accepted");
    }

    /** Where a new set waits until it is whole. The format ignores names that start with a dot. */
    public Path staging() {
        return root.resolve(".juez-staging");
    }

    /** The staged set's manifest. Its presence means that the staged set is complete and must be moved in. */
    public Path journal() {
        return staging().resolve(MANIFEST);
    }

    /** The path of a file within the folder, with forward slashes. */
    public String relative(Path file) {
        return FolderListing.relative(root, file);
    }

    /** Refuses a folder whose test set is half old and half new. */
    public void requireNoInterruptedUpdate() {
        if (Files.exists(journal())) {
            throw new BadInputException(Place.of(root), Message.of("formats", "folder.unsettled", root));
        }
    }
}
