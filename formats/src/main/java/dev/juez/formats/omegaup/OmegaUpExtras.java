package dev.juez.formats.omegaup;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet.Case;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The statements, samples and solutions of a problem of omegaUp. */
final class OmegaUpExtras {
    private static final Pattern SAMPLES = Pattern.compile("(?ms)^\\|\\|(input|examplefile)\\s*?$.*?^\\|\\|end\\s*?$");
    private static final Pattern SAMPLE =
            Pattern.compile("(?ms)^\\|\\|input\\s*?\\n(.*?)^\\|\\|output\\s*?\\n(.*?)(?=^\\|\\|)");

    private OmegaUpExtras() {}

    static PackageExtras of(ProblemFolder folder) {
        var contents = new PackageContents(folder);
        var statements = new ArrayList<PackageExtras.Statement>();
        var attachments = new TreeMap<String, Path>();
        var samples = new ArrayList<Case>();
        var examples = folder.root().resolve("examples");
        CaseFiles.in(examples).stream()
                .filter(files -> !files.answers().isEmpty())
                .forEach(files -> samples.add(sample(files.nameFrom(examples), files.input(), files.answer())));
        for (var file : FolderListing.entriesIn(folder.root().resolve("statements"))) {
            if (PathNames.extension(file).equals("markdown")) {
                var text = TextFiles.read(file);
                if (samples.isEmpty()) {
                    SAMPLE.matcher(text)
                            .results()
                            .forEach(found -> samples.add(sample(
                                    Integer.toString(samples.size() + 1),
                                    contents.temporaryFile(
                                            "in", Content.of(found.group(1).strip() + "\n")),
                                    contents.temporaryFile(
                                            "out", Content.of(found.group(2).strip() + "\n")))));
                }
                var plain = SAMPLES.matcher(text).replaceAll(table -> Matcher.quoteReplacement(notes(table.group())));
                statements.add(new PackageExtras.Statement(
                        PathNames.stem(file), "md", contents.temporaryFile(PathNames.nameOf(file), Content.of(plain))));
            } else if (Files.isRegularFile(file)) {
                attachments.put(PathNames.nameOf(file), file);
            }
        }
        return new PackageExtras(statements, attachments, solutions(contents), samples);
    }

    /** Other judges show the samples themselves, so of their table only the explanations stay. */
    private static String notes(String table) {
        return Stream.of(table.split("(?m)^\\|\\|", -1))
                .filter(part -> part.startsWith("description"))
                .map(part -> part.substring("description".length()).strip())
                .collect(Collectors.joining("\n\n"));
    }

    private static Case sample(String name, Path input, Path answer) {
        return new Case("sample/" + name, input, answer, Comparison.DEFAULT);
    }

    /** The program from which omegaUp's tools write the answers that a package leaves out. */
    static Optional<Path> reference(ProblemFolder folder) {
        return FolderListing.entriesIn(
                        folder.root().resolve("solutions"), name -> name.matches("solution\\.(c|cpp|py|java)"))
                .stream()
                .findFirst();
    }

    private static List<PackageExtras.Solution> solutions(PackageContents contents) {
        var listed = contents.firstFile("tests/tests.json")
                .flatMap(file -> OmegaUpSettings.json(file).find("solutions"))
                .map(YamlValue::items);
        if (listed.isEmpty()) {
            return reference(contents.folder()).map(file -> new PackageExtras.Solution("accepted", file)).stream()
                    .toList();
        }
        return listed.get().stream()
                .flatMap(entry -> label(entry).stream()
                        .flatMap(label -> contents
                                .firstFile("tests/" + entry.get("filename").text())
                                .stream()
                                .map(file -> new PackageExtras.Solution(label, file.normalize()))))
                .toList();
    }

    /** A solution's label; empty for a program that may or may not get all the points. */
    private static Optional<String> label(YamlValue entry) {
        var range = entry.find("score_range").map(YamlValue::items).orElse(List.of());
        var whole = range.stream()
                .map(end -> end.number().compareTo(BigDecimal.ONE) >= 0)
                .distinct()
                .toList();
        return entry.find("verdict")
                .map(verdict -> verdict.text().equals("AC"))
                .or(() -> whole.size() > 1 ? Optional.empty() : Optional.of(!whole.contains(false)))
                .map(right -> right ? "accepted" : "rejected");
    }
}
