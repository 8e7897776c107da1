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
        var tests = new ArrayList<ListedTest>();
        for (var line : TextFiles.read(output).lines().toList()) {
            var fields = List.of((line + "\t\t\t\t").split("\t", -1));
            switch (fields.get(0)) {
                case "test" ->
                    tests.add(new ListedTest(
                            language,
                            fileNamed(fields.get(1)),
                            fields.get(2),
                            fields.get(3),
                            fields.get(4).isEmpty() ? fields.get(3) : fields.get(4)));
                case "needs" -> throw fault("unit.needs-library", fields.get(1), "0", fields.get(2));
                case "fault" ->
                    throw fault(
                            isReference ? "unit.broken" : "unit.broken-alone",
                            fields.get(1),
                            fields.get(2),
                            fields.get(3));
                case "missing" -> {
                    if (isReference) {
                        throw fault("unit.unlike-reference", fields.get(1), fields.get(2), fields.get(3));
                    }
                }
                default -> {}
            }
        }
        return tests;
    }

    private BadInputException fault(String key, String name, String line, String words) {
        var file = fileNamed(name);
        int number = Integer.parseInt(line);
        var place = number < 1 || !Files.isRegularFile(file)
                ? Place.of(file)
                : new Place(
                        file,
                        number,
                        1,
                        TextFiles.read(file)
                                .lines()
                                .skip(number - 1L)
                                .findFirst()
                                .orElse(""));
        return new BadInputException(place, Message.of("formats", key, words));
    }

    /** A launcher may know a file by its last name only. */
    private Path fileNamed(String name) {
        return FolderListing.beneath(folder.unitTests()).stream()
                .filter(file -> ("/" + PathNames.nameOf(folder.unitTests(), file)).endsWith("/" + name))
                .findFirst()
                .orElse(folder.unitTests());
    }
}
