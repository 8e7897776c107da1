package dev.juez.formats.icpc;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.settings.JudgingFile;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes an ICPC package of version 2025-09. */
public final class IcpcWriter {
    private static final String JUDGE = "ICPC";
    private static final int LARGEST_FACTOR = 1000;

    private final ExportSource problem;
    private final PackageFiles packageFiles = new PackageFiles();

    public IcpcWriter(ExportSource problem) {
        this.problem = problem;
    }

    public PackageFiles write() {
        var root = problem.folder().root();
        if (FormatVersion.CURRENT.isUsedBy(problem) && !Files.exists(root.resolve(JudgingFile.NAME))) {
            return copyAsItIs();
        }
        var unsupported = new UnsupportedFeatures(problem, JUDGE);
        var shared = new IcpcCommonFiles(problem, packageFiles);
        var layout = new CurrentLayoutWriter(problem, packageFiles);
        unsupported.refuseRequiredFiles();
        unsupported.warnOfTotalTime();
        if (!shared.canInclude()) {
            throw unsupported.suppliedRefusal();
        }
        var given = ExportGroup.of(problem.testSet());
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        var groups = shared.withSamples(expressible(given));
        unsupported.warnOfPartialScores(
                groups,
                group -> group.allowsPartial()
                        && !group.isSum()
                        && group.cases().size() > 1
                        && group.aggregation() != Aggregation.MIN);
        boolean reshaped = factor(groups) > 1 || groups.size() > given.size() + 1;
        var validator = new OutputValidatorExport(problem, JUDGE, false, groups, reshaped);
        addGroups(groups, layout, validator, passFail);
        validator.addTo(packageFiles, "output_validator");
        layout.addStatementsAndMetadata(
                passFail,
                OutputValidatorExport.isInteractive(problem),
                problem.testSet().setup().codeBytes());
        layout.addSubmissions();
        shared.addIncludedFiles();
        shared.addValidators();
        if (!packageFiles.has("submissions/accepted")) {
            problem.warn(Message.of("formats", "export.no-accepted"));
        }
        return packageFiles;
    }

    private PackageFiles copyAsItIs() {
        packageFiles.copy("", problem.folder().root());
        if (!packageFiles.has("input_validators")) {
            new IcpcCommonFiles(problem, packageFiles).addValidators();
        }
        return packageFiles;
    }

    private void addGroups(
            List<ExportGroup> groups, CurrentLayoutWriter layout, OutputValidatorExport validator, boolean passFail) {
        int factor = factor(groups);
        var total = BigDecimal.ZERO;
        for (var group : groups) {
            var points = group.points().multiply(BigDecimal.valueOf(factor)).setScale(0, RoundingMode.HALF_UP);
            total = total.add(points);
            layout.addGroup(
                    group,
                    groups,
                    Optional.of(points).filter(any -> !passFail),
                    each -> validator.arguments(group, each, false));
        }
        if (!passFail) {
            layout.addTotal(total);
        }
        if (factor > 1) {
            problem.warn(Message.of(
                    "formats",
                    "export.scaled",
                    JUDGE,
                    ExportNames.plainNumber(problem.testSet().maxScore()),
                    total));
        }
    }

    /**
     * Reshapes groups for a format that has no weights, and in which only a pass-fail group can be required. A weighted
     * group is split, and a required scored group gets a pass-fail copy of no points.
     */
    private static List<ExportGroup> expressible(List<ExportGroup> given) {
        var split = ExportGroup.split(given, group -> !group.hasEqualWeights());
        var groups = new ArrayList<ExportGroup>();
        var copied = new HashSet<String>();
        for (var group : split) {
            var needs = group.requires().stream()
                    .map(name -> copied.contains(name) ? name + "-passed" : name)
                    .toList();
            groups.add(new ExportGroup(group.name(), group.points(), group.aggregation(), group.cases(), needs));
            if ((group.isSum() || group.allowsPartial())
                    && split.stream().anyMatch(other -> other.requires().contains(group.name()))) {
                copied.add(group.name());
                groups.add(new ExportGroup(
                        group.name() + "-passed",
                        BigDecimal.ZERO,
                        Aggregation.ALL_OR_NOTHING,
                        group.cases(),
                        List.of()));
            }
        }
        return groups;
    }

    /** The least factor that makes all the points whole numbers, as the format requires. */
    private static int factor(List<ExportGroup> groups) {
        return IntStream.range(1, LARGEST_FACTOR)
                .filter(factor -> groups.stream()
                        .mapToDouble(group -> group.points().doubleValue() * factor)
                        .allMatch(points -> Math.abs(points - Math.rint(points)) < 1e-5))
                .findFirst()
                .orElse(LARGEST_FACTOR);
    }
}
