package dev.juez.formats.unittests;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.unittests.UnitTestListing.ListedTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Runs a teacher's unit tests on the reference and on an empty solution, to find faults in the tests themselves. */
record UnitTestTrial(ProblemFolder folder, LocalJudge judge, Progress progress) {
    /**
     * Warns of each test that the reference fails.
     *
     * @param tests by the name of their case
     * @return the names of the cases whose tests skip themselves
     * @throws BadInputException if a test cannot even run on the reference
     */
    Set<String> runOnReference(Path reference, TestSet set, Map<String, ListedTest> tests) {
        var skipped = new HashSet<String>();
        for (var result :
                judge.judge(Submission.of(reference), set, Progress.NONE).cases()) {
            var reason = result.reason();
            if (reason == null) {
                continue;
            }
            var test = Objects.requireNonNull(tests.get(result.name()));
            var message = Message.of(
                    "formats", "unit.reference-fails", folder.relative(reference), test.name(), reason.message());
            if (reason.code().equals("test-skipped")) {
                skipped.add(result.name());
            } else if (result.verdict() == Verdict.RTE || reason.code().equals("test-needs")) {
                throw new BadInputException(placeOf(test), message);
            } else {
                progress.warn(message);
            }
        }
        return skipped;
    }

    /** Tests that find a solution beside them, or a library of its name, would give everyone full marks. */
    void requireFailureOf(Path emptySolution, TestSet set) {
        var whole =
                new TestSet.Group("secret", set.cases(), set.maxScore(), TestSet.Aggregation.ALL_OR_NOTHING, List.of());
        var entry = judge.judge(
                Submission.of(emptySolution),
                set.withGroups(List.of(whole)),
                EnumSet.allOf(Verdict.class),
                false,
                Progress.NONE);
        if (entry.verdict() == Verdict.AC) {
            throw new BadInputException(Place.of(folder.unitTests()), Message.of("formats", "unit.empty-passes"));
        }
    }

    /** The line that defines a test, if its name shows it. */
    private static Place placeOf(ListedTest test) {
        var name = test.name().replaceFirst("\\[.*", "").replaceFirst(".*\\.", "");
        var lines = Files.isRegularFile(test.file())
                ? TextFiles.read(test.file()).lines().toList()
                : List.<String>of();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(" " + name + "(") || name.equals("line-" + (i + 1))) {
                return new Place(test.file(), i + 1, 1, lines.get(i));
            }
        }
        return Place.of(test.file());
    }
}
