package dev.juez.problem.verify;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.CaseReader;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.UnixLineEnds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Judges the outputs that the setter lists as right, in {@code data/valid_output}, and as wrong, in {@code
 * invalid_output}.
 */
record ListedOutputCheck(ProblemFolder folder, ProblemPrograms problemPrograms, FindingCollector findings) {
    void check(TestSet set) throws IOException {
        // Drafts of the ICPC format named these folders in the plural.
        for (var name : List.of("valid_output", "valid_outputs", "invalid_output", "invalid_outputs")) {
            var place = folder.data().resolve(name);
            var cases = FolderListing.beneath(place).stream()
                    .filter(file -> PathNames.extension(file).matches("in|ans|out"))
                    .map(file -> file.resolveSibling(PathNames.stem(file) + ".in"))
                    .distinct()
                    .map(CaseFiles::new)
                    .toList();
            if (!cases.isEmpty() && NewCaseSettings.of(set).isInteractive()) {
                findings.add(Severity.UNCHECKED, "listed-dialogue", folder.relative(place));
                continue;
            }
            for (var files : cases) {
                check(files, name.startsWith("valid"), comparisonOf(files, place, set));
            }
        }
    }

    private Comparison comparisonOf(CaseFiles files, Path place, TestSet set) {
        var usual = Comparison.ruleOf(set.cases().get(set.cases().size() - 1).comparison());
        boolean takesArguments = usual instanceof Comparison.Checker
                || usual instanceof Comparison.Tokens
                || usual instanceof Comparison.Exact;
        return takesArguments
                ? CaseReader.statedComparison(folder, place, files).orElse(usual)
                : usual;
    }

    private void check(CaseFiles files, boolean right, Comparison comparison) throws IOException {
        var output = files.beside(".out");
        var answer = files.beside(".ans");
        var lacking = Stream.of(files.input(), answer, output)
                .filter(file -> !Files.isRegularFile(file))
                .findFirst();
        if (lacking.isPresent()) {
            findings.add(Severity.ERROR, "listed-incomplete", folder.relative(lacking.get()));
            return;
        }
        var ruling = problemPrograms.judgeOutput(
                comparison,
                UnixLineEnds.convert(Content.of(files.input())),
                answer,
                problemPrograms.temporaryContents().save(UnixLineEnds.convert(Content.of(output))));
        var name = folder.relative(output);
        boolean passes = ruling.verdict() == Verdict.AC || ruling.verdict() == Verdict.PA;
        if (ruling.verdict() == Verdict.JE) {
            findings.add(
                    Severity.ERROR,
                    "listed-unjudged",
                    name,
                    requireNonNull(ruling.reason()).message());
        } else if (right && !passes) {
            findings.add(
                    Severity.ERROR,
                    "right-output-rejected",
                    name,
                    requireNonNull(ruling.reason()).message());
        } else if (!right && passes) {
            findings.add(Severity.ERROR, "wrong-output-accepted", name);
        }
    }
}
