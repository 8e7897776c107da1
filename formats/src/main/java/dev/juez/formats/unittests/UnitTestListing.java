package dev.juez.formats.unittests;

import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Asks a language's launcher which tests there are, and refuses tests that cannot be loaded. */
record UnitTestListing(ProblemFolder folder, Setup setup, LocalJudge judge) {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(30), 1024L << 20, 64L << 20);
    private static final Pattern ERROR_IN_TESTS = Pattern.compile("juez_unit[/\\\\]tests[/\\\\](.+?):(\\d{1,9}): (.*)");

    /**
     * @param id what the launcher knows the test by
     * @param name such as {@code StackTest.popsLast[2]}
     * @param title the teacher's own words for it, or its name
     */
    record ListedTest(String language, Path file, String id, String name, String title) {}

    /** @param solution the reference, or else a source that defines nothing */
    List<ListedTest> list(String language, Path solution, boolean isReference) throws IOException {
        var tests = new ArrayList<ListedTest>();
        for (var line : askLauncher(solution)) {
            // Fields that the launcher leaves out are empty.
            var fields = List.of((line + "\t\t\t\t").split("\t", -1));
            if (fields.get(0).equals("test")) {
                var title = fields.get(4).isEmpty() ? fields.get(3) : fields.get(4);
                tests.add(new ListedTest(language, fileNamed(fields.get(1)), fields.get(2), fields.get(3), title));
            } else {
                requireNoFault(fields, isReference);
            }
        }
        return tests;
    }

    /** The lines that the launcher prints for {@code --list}. Each has its kind, and then its fields, between tabs. */
    private List<String> askLauncher(Path solution) throws IOException {
        var scratch = Files.createDirectories(folder.temporary().newPath());
        var output = scratch.resolve("listing");
        try {
            var failure = judge.build(Submission.of(solution), folder.id(), setup)
                    .run(Files.writeString(scratch.resolve("input"), ""), List.of("--list"), output, LIMITS)
                    .failure();
            if (failure.isPresent()) {
                throw new BadInputException(
                        Place.of(folder.unitTests()), Message.of("formats", "unit.unlisted", failure.get()));
            }
        } catch (BadInputException e) {
            var error = ERROR_IN_TESTS.matcher(e.getMessage());
            throw error.find() ? fault("unit.broken", error.group(1), error.group(2), error.group(3)) : e;
        }
        return TextFiles.read(output).lines().toList();
    }

    /** A name that the tests use and the solution lacks is a fault only if the solution is the reference. */
    private void requireNoFault(List<String> fields, boolean isReference) {
        var kind = fields.get(0);
        var file = fields.get(1);
        if (kind.equals("needs")) {
            throw fault("unit.needs-library", file, "0", fields.get(2));
        } else if (kind.equals("fault")) {
            throw fault(isReference ? "unit.broken" : "unit.broken-alone", file, fields.get(2), fields.get(3));
        } else if (kind.equals("missing") && isReference) {
            throw fault("unit.unlike-reference", file, fields.get(2), fields.get(3));
        }
    }

    private BadInputException fault(String key, String name, String line, String words) {
        return new BadInputException(
                placeOf(fileNamed(name), Integer.parseInt(line)), Message.of("formats", key, words));
    }

    private static Place placeOf(Path file, int line) {
        if (line < 1 || !Files.isRegularFile(file)) {
            return Place.of(file);
        }
        return new Place(
                file,
                line,
                1,
                TextFiles.read(file).lines().skip(line - 1L).findFirst().orElse(""));
    }

    /** A launcher may know a file by its last name only. */
    private Path fileNamed(String name) {
        return FolderListing.beneath(folder.unitTests()).stream()
                .filter(file -> ("/" + PathNames.nameOf(folder.unitTests(), file)).endsWith("/" + name))
                .findFirst()
                .orElse(folder.unitTests());
    }
}
