package dev.juez.formats.icpc;

import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.GenerationFingerprint;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.StatementFiles;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.formats.settings.FunctionSetting;
import dev.juez.formats.settings.JudgingFile;
import dev.juez.formats.settings.OutputSpecSetting;
import dev.juez.formats.settings.SourceRulesSetting;
import dev.juez.formats.unittests.UnitTestReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads an ICPC package of any version, or a problem folder of juez, which has the same layout. */
public final class IcpcReader implements PackageReader {
    @Override
    public boolean recognises(Path root) {
        var folder = new ProblemFolder(root);
        return Stream.of(
                        folder.problemYaml(),
                        folder.spec(),
                        folder.testsYaml(),
                        folder.unitTests(),
                        folder.samples(),
                        folder.secret(),
                        root.resolve(DomjudgeFiles.INI))
                .anyMatch(Files::exists);
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var set = readUntimed(folder, judges, progress);
        var metadata = ProblemYaml.read(folder);
        boolean bare = metadata.version() == FormatVersion.OWN && !Files.exists(folder.problemYaml());
        if (metadata.timeIsStated()
                || folder.isJuezProblem()
                || bare
                || set.setup().exercise().outputOnly()) {
            return set;
        }
        return set.withLimits(
                set.limits().withTime(new TimeLimitInference(folder, metadata, progress).limit(set, judges)));
    }

    @Override
    public TestSet readUntimed(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        folder.requireNoInterruptedUpdate();
        var metadata = ProblemYaml.read(folder);
        var validator = folder.root().resolve("static_validator");
        if (!FolderListing.entriesIn(validator).isEmpty()) {
            throw new BadInputException(
                    Place.of(validator), Message.of("formats", "format.unsupported", FolderListing.nameOf(validator)));
        }
        if (folder.hasUnitTests()) {
            metadata.warnings().forEach(progress::warn);
            return SourceRulesSetting.applyTo(
                    folder,
                    new UnitTestReader(folder, judges, progress)
                            .read(metadata.limits(), IncludedFiles.read(folder, metadata)));
        }
        var groups = groups(folder, metadata, progress);
        var stated =
                new TestSet(folder.id(), metadata.limits(), groups).withSetup(IncludedFiles.read(folder, metadata));
        var function = FunctionSetting.read(folder);
        var set = JudgingFile.applyTo(folder, withSettings(folder, function, stated));

        if (set.cases().isEmpty()) {
            var reason = Message.of(
                    "formats", folder.isJuezProblem() ? "set.empty-ungenerated" : "set.empty", folder.root());
            throw new BadInputException(Place.of(folder.data()), reason);
        }
        boolean onlyListed = function.filter(it -> it.spec().isEmpty()).isPresent();
        warnOfCases(folder, set, onlyListed, progress);
        metadata.warnings().forEach(progress::warn);
        return SourceRulesSetting.applyTo(folder, set);
    }

    /** @param onlyListed whether it is a function exercise whose cases are all listed calls, so that none is generated */
    private static void warnOfCases(ProblemFolder folder, TestSet set, boolean onlyListed, Progress progress) {

        if (asksForGeneration(folder) && !onlyListed && !Files.exists(folder.manifest())) {
            progress.warn(Message.of("formats", "set.ungenerated", folder.root()));
        } else if (GenerationFingerprint.haveChanged(folder)) {
            progress.warn(Message.of("formats", "set.outdated", folder.root()));
        } else if (!folder.isHandout()
                && set.groups().stream().allMatch(group -> group.name().equals(GroupScoring.SAMPLE))) {
            progress.warn(Message.of("formats", "set.only-samples", folder.root()));
        }
    }

    /** Rules and a comparison apply to the teacher's own cases, with nothing to generate. */
    private static boolean asksForGeneration(ProblemFolder folder) {
        return Files.exists(folder.spec())
                || (Files.exists(folder.testsYaml())
                        && !Set.of("rules", "compare").containsAll(folder.settingNames()));
    }

    private static TestSet withSettings(ProblemFolder folder, Optional<FunctionSetting> function, TestSet stated) {
        var comparison = comparisonSetting(folder);
        return OutputSpecSetting.applyTo(
                folder, function.map(it -> it.applyTo(stated, comparison)).orElseGet(() -> comparison.applyTo(stated)));
    }

    /**
     * What {@code tests.yaml} says, since some of its words leave no flag in the groups' files. Without that, a problem is
     * lenient unless it is a contest's package.
     */
    public static ComparisonSetting comparisonSetting(ProblemFolder folder) {
        return ComparisonSetting.statedIn(folder)
                .orElseGet(() -> isContestPackage(folder) ? ComparisonSetting.STRICT : ComparisonSetting.LENIENT);
    }

    /** A package in the legacy format may have a {@code problem.yaml} that states no version. It has no spec. */
    private static boolean isContestPackage(ProblemFolder folder) {
        return folder.isJuezProblem()
                ? ProblemYaml.read(folder).yaml().find("problem_format_version").isPresent()
                : Files.exists(folder.problemYaml());
    }

    private static List<TestSet.Group> groups(ProblemFolder folder, ProblemYaml metadata, Progress progress) {
        if (!Files.exists(folder.data()) && new DomjudgeFiles(folder.root()).isUsed()) {
            // The oldest of DOMjudge's packages have their cases at the root.
            var cases = new CaseReader(folder, folder.root(), metadata, progress)
                    .casesAmong(FolderListing.entriesIn(folder.root()));
            return List.of(new TestSet.Group(
                    GroupScoring.SECRET,
                    cases,
                    TestSetAssembly.FULL_MARKS,
                    TestSet.Aggregation.ALL_OR_NOTHING,
                    List.of()));
        }
        var reader = new CaseReader(folder, folder.data(), metadata, progress);
        if (!LegacyTree.isUsed(folder, metadata, reader.settings())) {
            return new GroupScoring(folder, metadata, reader, progress).groups();
        }
        var tree = new LegacyTree(folder, metadata, reader, progress);
        var groups = tree.read()
                .map(root -> LegacyScoring.groups(root, metadata, reader.hasCustomValidator()))
                .orElse(List.of());
        if (!groups.isEmpty()) {
            tree.warnOfUnusedPoints(groups);
        }
        return groups;
    }

    /** A set that is not yet generated or answered cannot be read, so a placeholder case is used instead. */
    @Override
    public NewCaseSettings newCaseJudging(ProblemFolder folder, JudgeProvider judges) {
        var cases = folder.cases();
        boolean whole = !Files.exists(folder.journal())
                && cases.stream().anyMatch(each -> each.input().startsWith(folder.secret()))
                && cases.stream().noneMatch(each -> each.answers().isEmpty());
        if (whole
                && !FolderListing.entriesIn(folder.root().resolve("output_validator"))
                        .isEmpty()) {
            return PackageReader.super.newCaseJudging(folder, judges);
        }
        var metadata = ProblemYaml.read(folder);
        var placeholder =
                new CaseReader(folder, folder.data(), metadata, Progress.NONE).placeholderCase(folder.secret());
        var group = new TestSet.Group(
                GroupScoring.SECRET,
                List.of(placeholder),
                TestSetAssembly.FULL_MARKS,
                TestSet.Aggregation.SUM,
                List.of());
        return NewCaseSettings.of(JudgingFile.applyToNewCases(
                folder,
                withSettings(
                        folder,
                        FunctionSetting.read(folder),
                        new TestSet(folder.id(), metadata.limits(), List.of(group))
                                .withSetup(IncludedFiles.read(folder, metadata)))));
    }

    @Override
    public PackageExtras extras(ProblemFolder folder) {
        var constants = new PackageConstants(folder, ProblemYaml.read(folder));
        var statements = StatementFiles.findIn(folder).stream()
                .map(each -> each.format().equals("md")
                        ? new PackageExtras.Statement(
                                each.language(), each.format(), constants.substituteInFile(each.file()))
                        : each)
                .toList();
        return new PackageExtras(
                statements, StatementFiles.attachments(folder), LabelledSubmissions.findIn(folder), List.of());
    }

    @Override
    public Map<String, String> title(ProblemFolder folder) {
        return ProblemTitles.read(folder);
    }
}
