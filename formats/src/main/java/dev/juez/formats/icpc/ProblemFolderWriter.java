package dev.juez.formats.icpc;

import dev.juez.checker.Setup;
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

/** A problem folder that grades as a package does: the ICPC layout, and in {@code judging.yaml} what that cannot say. */
public final class ProblemFolderWriter {
    /** No limit at all would be read as the format's usual one. */
    private static final long ANY_CODE_BYTES = TextFiles.MAX_BYTES;

    private final ExportSource original;
    private final String id;
    private final PackageFiles bundle = new PackageFiles();
    private final JudgingFileWriter judging;

    /** @param id the new folder's name */
    public ProblemFolderWriter(ExportSource original, String id) {
        this.original = original;
        this.id = id;
        this.judging = new JudgingFileWriter(original, bundle);
    }

    public PackageFiles write() {
        if (FormatVersion.CURRENT.isUsedBy(original) || FormatVersion.OWN.isUsedBy(original)) {
            bundle.copy("", original.folder().root());
            return bundle;
        }
        var set = original.set();
        var shared = new IcpcCommonFiles(original, bundle);
        var layout = new CurrentLayoutWriter(original, bundle);
        var own = OutputValidatorExport.ownProgram(original, checker -> true);
        own.ifPresent(code -> {
            bundle.copy("output_validator", code);
            judging.useExistingProgram(code, "output_validator");
        });
        boolean builtIn = original.rules().stream()
                .allMatch(rule -> BuiltInComparisons.onIcpc(original, rule).isPresent());
        if (!builtIn
                && OutputValidatorExport.ownProgram(original, checker -> !CheckerSourceTraits.writesScores(checker))
                        .isEmpty()) {
            judging.addDefaultComparison();
        }
        var limits = set.limits();
        if ((limits.memoryBytes() | limits.outputBytes()) % (1 << 20) != 0) {
            judging.add(JudgingFileWriter.limits(limits).without("time_limit"));
        }
        setup(shared);
        var given = ExportGroup.of(set);
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        var parts = shared.withSamples(given);
        var total = BigDecimal.ZERO;
        for (var part : parts) {
            var points = part.points().setScale(0, RoundingMode.HALF_UP);
            total = total.add(points);
            var names = layout.group(
                    part,
                    parts,
                    Optional.of(points).filter(any -> !passFail),
                    each -> builtIn || own.isPresent()
                            ? OutputValidatorExport.ownArguments(original, each.comparison())
                            : List.of());
            describe(part, IcpcCommonFiles.pathOf(part.name(), parts), points, names);
        }
        if (!passFail) {
            layout.total(total);
        }
        layout.describe(
                passFail,
                own.isPresent() && OutputValidatorExport.isInteractive(original),
                Optional.of(set.setup().codeBytes().orElse(ANY_CODE_BYTES)));
        layout.submissions();
        shared.ownValidators();
        judging.save();
        return bundle;
    }

    private void describe(ExportGroup part, String path, BigDecimal rounded, List<String> names) {
        if (rounded.compareTo(part.points()) != 0 || (part.allowsPartial() && !part.isSum())) {
            judging.addGroup(path, part);
        }
        boolean weighed = (part.isSum() || part.allowsPartial()) && !part.isEven();
        for (int i = 0; i < names.size(); i++) {
            var each = part.cases().get(i);
            judging.addCase(names.get(i), weighed ? each : each.weighing(BigDecimal.ONE));
        }
    }

    private void setup(IcpcCommonFiles shared) {
        var setup = original.set().setup();
        boolean included = shared.canInclude()
                && setup.supplied().values().stream()
                        .allMatch(each -> each.submissionName().isEmpty());
        if (included) {
            shared.include();
        }
        // Programs that read the files named after the problem must still find them under its new name.
        var streams = setup.streams()
                .or(() -> Optional.of(original.set().id())
                        .filter(old ->
                                !old.equals(id) && ProblemYaml.of(original).isEmpty())
                        .map(Setup.Streams::orNamed));
        judging.addSetup(new Setup(
                streams, included ? Map.of() : setup.supplied(), List.of(), Optional.empty(), setup.totalTime()));
    }
}
