package dev.juez.formats.plain;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.CaseReader;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.formats.settings.JudgingFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a folder of only inputs and answers, as USACO gives them: default limits, and 100 points shared equally. */
public final class BareCasesReader implements PackageReader {
    private static final Pattern OF_USACO = Pattern.compile("(?i)(.+)_(bronze|silver|gold|platinum)(_\\w+)?");
    private static final Pattern REMAINS =
            Pattern.compile("GEN|(?i)(check(er)?|correttore|interactor|manager)(\\.(c|cc|cpp|py|java|pas|dpr))?");

    @Override
    public boolean recognises(Path folder) {
        return !CaseFiles.in(folder).isEmpty()
                || !CaseFilePairing.findIn(folder).isEmpty();
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        refuseIncompletePackage(folder.root());
        var plain = CaseFiles.in(folder.root());
        var paired = plain.stream().allMatch(files -> files.answers().isEmpty())
                ? CaseFilePairing.findIn(folder.root())
                : List.<TestSet.Case>of();
        CaseFilePairing.unanswered(folder.root(), paired).ifPresent(input -> {
            throw new BadInputException(Place.of(input), Message.of("formats", "case.unpaired"));
        });
        var cases = paired.isEmpty() ? CaseReader.readLooseCases(folder, progress) : paired;
        var all = new TestSet.Group("cases", cases, TestSetAssembly.FULL_MARKS, TestSet.Aggregation.SUM, List.of());
        var set = new TestSet(folder.id(), Limits.DEFAULT, List.of(all));
        var usaco = OF_USACO.matcher(folder.id());
        if (usaco.matches()) {
            set = set.withLimits(set.limits().withTime(Duration.ofSeconds(2)))
                    .withSetup(Setup.PLAIN.with(Setup.Streams.orNamed(usaco.group(1))))
                    .withComparison(Comparison.DEFAULT);
        } else {
            set = ComparisonSetting.LENIENT.applyTo(
                    paired.isEmpty() ? set : set.withComparison(Comparison.Standard.UNSTATED));
        }
        return JudgingFile.applyTo(folder, set);
    }

    /** Refuses a package whose settings file is missing: read as bare cases, it would lose its checker and subtasks. */
    private static void refuseIncompletePackage(Path root) {
        if (Files.exists(root.resolve(JudgingFile.NAME))) {
            return;
        }
        Stream.of("", "check", "cor", "files", "gen")
                .flatMap(place -> FolderListing.entriesIn(root.resolve(place), REMAINS.asMatchPredicate()).stream())
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(file -> {
                    throw new BadInputException(Place.of(file), Message.of("formats", "case.remains"));
                });
    }
}
