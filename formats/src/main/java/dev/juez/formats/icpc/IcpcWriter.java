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

/** An ICPC package, version 2025-09. */
public final class IcpcWriter {
    private static final String JUDGE = "ICPC";
    private static final int LARGEST_FACTOR = 1000;

    private final ExportSource original;
    private final PackageFiles bundle = new PackageFiles();

    public IcpcWriter(ExportSource original) {
        this.original = original;
    }

    public PackageFiles write() {
        var root = original.folder().root();
        if (FormatVersion.CURRENT.isUsedBy(original) && !Files.exists(root.resolve(JudgingFile.NAME))) {
            bundle.copy("", root);
            if (!bundle.has("input_validators")) {
                new IcpcCommonFiles(original, bundle).validators();
            }
            return bundle;
        }
        var unsupported = new UnsupportedFeatures(original, JUDGE);
        var shared = new IcpcCommonFiles(original, bundle);
        var layout = new CurrentLayoutWriter(original, bundle);
        unsupported.refuseRequiredFiles();
        unsupported.tellTotalTime();
        if (!shared.canInclude()) {
            throw unsupported.suppliedRefusal();
        }
        var given = ExportGroup.of(original.set());
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        var parts = shared.withSamples(expressible(given));
        unsupported.tellPartial(
                parts,
                part -> part.allowsPartial()
                        && !part.isSum()
                        && part.cases().size() > 1
                        && part.aggregation() != Aggregation.MIN);
        int factor = factor(parts);
        boolean reshaped = factor > 1 || parts.size() > given.size() + 1;
        var validator = new OutputValidatorExport(original, JUDGE, false, parts, reshaped);
        var total = BigDecimal.ZERO;
        for (var part : parts) {
            var points = part.points().multiply(BigDecimal.valueOf(factor)).setScale(0, RoundingMode.HALF_UP);
            total = total.add(points);
            layout.group(
                    part,
                    parts,
                    Optional.of(points).filter(any -> !passFail),
                    each -> validator.arguments(part, each, false));
        }
        if (!passFail) {
            layout.total(total);
        }
        if (factor > 1) {
            original.warn(Message.of(
                    "formats",
                    "export.scaled",
                    JUDGE,
                    ExportNames.plain(original.set().maxScore()),
                    total));
        }
        validator.addTo(bundle, "output_validator");
        layout.describe(
                passFail,
                OutputValidatorExport.isInteractive(original),
                original.set().setup().codeBytes());
        layout.submissions();
        shared.include();
        shared.validators();
        if (!bundle.has("submissions/accepted")) {
            original.warn(Message.of("formats", "export.no-accepted"));
        }
        return bundle;
    }

    /** The format has no weights, and only a pass-fail group can be required. Another is copied into one of no points. */
    private static List<ExportGroup> expressible(List<ExportGroup> given) {
        var split = ExportGroup.split(given, part -> !part.isEven());
        var parts = new ArrayList<ExportGroup>();
        var copied = new HashSet<String>();
        for (var part : split) {
            var needs = part.needs().stream()
                    .map(name -> copied.contains(name) ? name + "-passed" : name)
                    .toList();
            parts.add(new ExportGroup(part.name(), part.points(), part.aggregation(), part.cases(), needs));
            if ((part.isSum() || part.allowsPartial())
                    && split.stream().anyMatch(other -> other.needs().contains(part.name()))) {
                copied.add(part.name());
                parts.add(new ExportGroup(
                        part.name() + "-passed", BigDecimal.ZERO, Aggregation.ALL_OR_NOTHING, part.cases(), List.of()));
            }
        }
        return parts;
    }

    /** The least by which all the points become whole numbers, as the format needs them to be. */
    private static int factor(List<ExportGroup> parts) {
        return IntStream.range(1, LARGEST_FACTOR)
                .filter(factor -> parts.stream()
                        .mapToDouble(part -> part.points().doubleValue() * factor)
                        .allMatch(points -> Math.abs(points - Math.rint(points)) < 1e-5))
                .findFirst()
                .orElse(LARGEST_FACTOR);
    }
}
