package dev.juez.formats.reading;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.formats.folder.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Gives files and names to the cases that a course platform keeps in one text. */
public final class ImportedCases {
    private final PackageContents contents;
    private final List<TestSet.Case> cases = new ArrayList<>();

    public ImportedCases(ProblemFolder folder) {
        contents = new PackageContents(folder);
    }

    /** Adds a case. Its answer is only shown, since the comparison has the expected texts. */
    public void add(
            String title,
            String input,
            String answer,
            Comparison.Imported comparison,
            BigDecimal weight,
            List<String> arguments) {
        var words = Normalizer.normalize(title, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^A-Za-z0-9]+", "-");
        var name = String.format(Locale.ROOT, "%03d-%.40s", cases.size() + 1, words)
                .replaceAll("-+", "-")
                .replaceFirst("-$", "");
        cases.add(new TestSet.Case(
                "secret/" + name,
                contents.temporaryFile(name + ".in", Content.of(input)),
                contents.temporaryFile(name + ".ans", Content.of(answer.endsWith("\n") ? answer : answer + "\n")),
                comparison,
                weight,
                arguments,
                Map.of()));
    }

    /** The set of the cases that were added from this file. */
    public TestSet testSet(Path file, Limits limits, BigDecimal points, TestSet.Aggregation aggregation) {
        if (cases.isEmpty()) {
            throw new BadInputException(Place.of(file), Message.of("formats", "import.no-cases"));
        }
        return new TestSet(
                contents.folder().id(),
                limits,
                List.of(new TestSet.Group("secret", cases, points, aggregation, List.of())));
    }
}
