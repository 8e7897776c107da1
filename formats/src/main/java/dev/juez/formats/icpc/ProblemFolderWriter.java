package dev.juez.formats.icpc;

import dev.juez.checker.Exercise;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Writes the problem folder of an import: the ICPC layout, with {@code judging.yaml} for what that layout cannot
 * express.
 */
public final class ProblemFolderWriter {
    /** No limit at all would be read as the format's usual one. */
    private static final long ANY_CODE_BYTES = TextFiles.MAX_BYTES;

    private final ExportSource problem;
    private final String id;
    private final PackageFiles packageFiles = new PackageFiles();
    private final JudgingFileWriter judging;

    /** @param id the new folder's name */
    public ProblemFolderWriter(ExportSource problem, String id) {
        this.problem = problem;
        this.id = id;
        this.judging = new JudgingFileWriter(problem, packageFiles);
    }

    public PackageFiles write() {
        if (FormatVersion.CURRENT.isUsedBy(problem) || FormatVersion.OWN.isUsedBy(problem)) {
            packageFiles.copy("", problem.folder().root());
            return packageFiles;
        }
        var set = problem.testSet();
        var shared = new IcpcCommonFiles(problem, packageFiles);
        var layout = new CurrentLayoutWriter(problem, packageFiles);
        var own = OutputValidatorExport.ownProgram(problem, checker -> true);
        own.ifPresent(code -> {
            packageFiles.copy("output_validator", code);
            judging.useExistingProgram(code, "output_validator");
        });
        boolean builtIn = problem.comparisons().stream()
                .allMatch(rule -> BuiltInComparisons.onIcpc(problem, rule).isPresent());
        if (!builtIn
                && OutputValidatorExport.ownProgram(problem, checker -> !CheckerSourceTraits.writesScores(checker))
                        .isEmpty()) {
            judging.addDefaultComparison();
        }
        var limits = set.limits();
        if ((limits.memoryBytes() | limits.outputBytes()) % (1 << 20) != 0) {
            judging.add(JudgingFileWriter.limits(limits).without("time_limit"));
        }
        addSetup(shared);
        var given = ExportGroup.of(set);
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        addGroups(shared.withSamples(given), layout, passFail, builtIn || own.isPresent());
        layout.addStatementsAndMetadata(
                passFail,
                own.isPresent() && OutputValidatorExport.isInteractive(problem),
                Optional.of(set.setup().codeBytes().orElse(ANY_CODE_BYTES)));
        layout.addSubmissions();
        shared.addOwnValidators();
        judging.save();
        return packageFiles;
    }

    /** @param withArguments whether the output validator's arguments go in the groups' files */
    private void addGroups(
            List<ExportGroup> groups, CurrentLayoutWriter layout, boolean passFail, boolean withArguments) {
        var total = BigDecimal.ZERO;
        for (var group : groups) {
            var points = group.points().setScale(0, RoundingMode.HALF_UP);
            total = total.add(points);
            var names = layout.addGroup(
                    group,
                    groups,
                    Optional.of(points).filter(any -> !passFail),
                    each -> withArguments ? OutputValidatorExport.ownArguments(problem, each.comparison()) : List.of());
            describe(group, IcpcCommonFiles.pathOf(group.name(), groups), points, names);
        }
        if (!passFail) {
            layout.addTotal(total);
        }
    }

    private void describe(ExportGroup group, String path, BigDecimal rounded, List<String> names) {
        boolean deducts = group.aggregation() == TestSet.Aggregation.DEDUCTION;
        if (deducts || rounded.compareTo(group.points()) != 0 || (group.allowsPartial() && !group.isSum())) {
            judging.addGroup(path, group);
        }
        boolean weighed = deducts || ((group.isSum() || group.allowsPartial()) && !group.hasEqualWeights());
        for (int i = 0; i < names.size(); i++) {
            var each = group.cases().get(i);
            judging.addCase(names.get(i), weighed ? each : each.weighing(BigDecimal.ONE));
        }
    }

    private void addSetup(IcpcCommonFiles shared) {
        var setup = problem.testSet().setup();
        boolean included = shared.canInclude()
                && setup.supplied().values().stream()
                        .allMatch(each -> each.submissionName().isEmpty());
        if (included) {
            shared.addIncludedFiles();
        }
        // Programs that read the files named after the problem must still find them under its new name.
        var streams = setup.streams()
                .or(() -> Optional.of(problem.testSet().id())
                        .filter(old ->
                                !old.equals(id) && ProblemYaml.of(problem).isEmpty())
                        .map(Setup.Streams::orNamed));
        judging.addSetup(new Setup(
                streams,
                included ? Map.of() : setup.supplied(),
                List.of(),
                Optional.empty(),
                setup.totalTime(),
                false,
                Exercise.PROGRAM));
    }
}
