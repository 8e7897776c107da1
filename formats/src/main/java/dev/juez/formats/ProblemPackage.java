package dev.juez.formats;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ValidatorScripts;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemFolderWriter;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.settings.OutputSpecSetting;
import dev.juez.formats.settings.WordingsFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A problem on disk in any format: reads its test set, and writes it in another format. Closing it removes whatever had
 * to be unpacked.
 *
 * @param given the problem's folder, or the zip that holds it
 */
public record ProblemPackage(Path given, ProblemFolder folder, PackageReader reader) implements AutoCloseable {
    /** All the problems in this folder or zip, which must have at least one. */
    public static List<ProblemPackage> findIn(Path path) {
        return ProblemFinder.findIn(path);
    }

    /** The problem in this folder or zip, which must have exactly one. */
    public static ProblemPackage load(Path path) {
        var found = findIn(path);
        var first = found.get(0);
        if (found.size() > 1 || !first.given.equals(path)) {
            throw new BadInputException(
                    Place.of(path), Message.of("formats", "folder.several", path.resolve(first.folder.id())));
        }
        return first;
    }

    /** Reads the cases, limits, scoring and title. */
    public TestSet testSet(JudgeProvider judges, Progress progress) {
        return testSet(judges, progress, UnaryOperator.identity(), false);
    }

    /**
     * The same with a caller's changes, which are made before anything about the comparison is inferred from the answers.
     *
     * @param setsTimeLimit whether the changes set the time limit, so that none has to be inferred
     */
    public TestSet testSet(
            JudgeProvider judges, Progress progress, UnaryOperator<TestSet> changes, boolean setsTimeLimit) {
        var set = changes.apply(withErrorsInZip(() -> (setsTimeLimit
                        ? reader.readUntimed(folder, judges, progress)
                        : reader.read(folder, judges, progress))
                .withTitle(reader.title(folder))));
        var inference = ComparisonInference.from(set);
        // Of a problem that is generated, generate has said it.
        if (!folder.isJuezProblem()) {
            set.cases().stream()
                    .flatMap(each -> inference.explain(set.id(), each.comparison()).stream())
                    .distinct()
                    .forEach(progress::warn);
        }
        var settled = set.withComparisons(inference::withInferredSettings);
        var decided = settled.setup().console() ? wordings().decided() : List.<Comparison.Lenient.Wording>of();
        return settled.withComparisons(rule -> rule instanceof Comparison.Lenient lenient
                ? new Comparison.Lenient(lenient.strict(), decided, lenient.examples())
                : rule);
    }

    /** The file is in the problem's folder, or beside its zip. */
    public WordingsFile wordings() {
        return new WordingsFile(
                given.equals(folder.root())
                        ? given.resolve(WordingsFile.NAME)
                        : given.resolveSibling(folder.id() + "." + WordingsFile.NAME));
    }

    /** No other judge is lenient, and none lets a case list its answers. */
    private TestSet forOtherJudges(TestSet set, Progress progress) {
        requireWholePrograms(set);
        set.cases().stream()
                .filter(each -> each.comparison() instanceof Comparison.Listed)
                .findFirst()
                .ifPresent(each -> {
                    throw new BadInputException(Place.of(given), Message.of("formats", "export.listed", each.name()));
                });
        if (set.cases().stream().anyMatch(each -> each.comparison() instanceof Comparison.Imported)
                || set.groups().stream().anyMatch(group -> group.aggregation() == TestSet.Aggregation.DEDUCTION)) {
            throw new BadInputException(Place.of(given), Message.of("formats", "export.imported"));
        }
        if (set.setup().console()) {
            progress.warn(Message.of("formats", "export.stricter", set.id()));
        }
        return OutputSpecSetting.translated(folder, set)
                .withComparisons(rule -> rule instanceof Comparison.Lenient lenient ? lenient.strict() : rule);
    }

    private void requireWholePrograms(TestSet set) {
        if (set.setup().exercise().function().isPresent()) {
            throw new BadInputException(Place.of(given), Message.of("formats", "function.export"));
        }
    }

    /** Runs {@code work}, and makes its errors point into the zip instead of the temporary folder that it was unpacked to. */
    public <T> T withErrorsInZip(Supplier<T> work) {
        return withErrorsIn(given, folder.root(), work);
    }

    static <T> T withErrorsIn(Path given, Path root, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw e.place()
                    .filter(place -> !given.equals(root) && place.file().startsWith(root))
                    .map(place -> new Place(
                            given.resolve(root.relativize(place.file())),
                            place.line(),
                            place.column(),
                            place.lineText()))
                    .map(place -> new BadInputException(place, e.reason()))
                    .orElse(e);
        }
    }

    /**
     * Writes the problem as a zip for another judge, or else leaves the file as it was.
     *
     * @param scripts asked for only by the formats that have input validators
     */
    public void export(
            PackageFormats.ExportTarget target,
            Path zip,
            Supplier<ValidatorScripts> scripts,
            JudgeProvider judges,
            Progress progress) {
        requireReplaceable(zip, List.of(given));
        try (var source = exportSource(scripts, judges, progress)) {
            AtomicFile.write(zip, PackageFormats.write(source, target).zip());
        }
    }

    /** Refuses to export over a zip that is being read, or that holds something other than problems. */
    static void requireReplaceable(Path zip, List<Path> beingRead) {
        if (beingRead.stream().map(PathNames::absolute).anyMatch(PathNames.absolute(zip)::equals)) {
            throw new BadInputException(Place.of(zip), Message.of("formats", "export.over-itself"));
        }
        if (ProblemFinder.isOtherZip(zip)) {
            throw new BadInputException(Place.of(zip), Message.of("formats", "export.over-other"));
        }
    }

    ExportSource exportSource(Supplier<ValidatorScripts> scripts, JudgeProvider judges, Progress progress) {
        var source = new ExportSource(
                folder, reader, forOtherJudges(testSet(judges, progress), progress), scripts, judges, progress);
        source.warnOfSourceRules();
        return source;
    }

    /** Writes the problem as a juez problem folder, which appears only once it is complete and can be read back. */
    public void importTo(Path target, JudgeProvider judges, Progress progress) {
        FolderTrees.requireVacant(target);
        var set = OutputSpecSetting.translated(folder, testSet(judges, progress));
        requireWholePrograms(set);
        try (var source = new ExportSource(folder, reader, set, () -> ValidatorScripts.NONE, judges, progress)) {
            source.warnOfSourceRules();
            var files = new ProblemFolderWriter(source, PathNames.nameOf(PathNames.absolute(target))).write();
            FolderTrees.create(target, draft -> {
                files.writeInto(draft);
                new IcpcReader().read(new ProblemFolder(draft, folder.temporary()), judges, Progress.NONE);
            });
        }
    }

    @Override
    public void close() {
        folder.temporary().close();
    }
}
