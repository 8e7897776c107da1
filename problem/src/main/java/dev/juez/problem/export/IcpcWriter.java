package dev.juez.problem.export;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.problem.archive.Bundle;
import dev.juez.problem.format.JudgingFile;
import dev.juez.problem.format.icpc.Edition;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An ICPC package, version 2025-09. */
final class IcpcWriter {
    private static final String JUDGE = "ICPC";
    private static final int LARGEST_FACTOR = 1000;

    private final Original original;
    private final Bundle bundle = new Bundle();

    IcpcWriter(Original original) {
        this.original = original;
    }

    Bundle write() {
        var root = original.folder().root();
        if (original.isOf(Edition.CURRENT) && !Files.exists(root.resolve(JudgingFile.NAME))) {
            bundle.copy("", root);
            if (!bundle.has("input_validators")) {
                new IcpcParts(original, bundle).validators();
            }
            return bundle;
        }
        var losses = new Losses(original, JUDGE);
        var shared = new IcpcParts(original, bundle);
        var layout = new CurrentLayout(original, bundle);
        losses.refuseRequiredFiles();
        losses.tellTotalTime();
        if (!shared.canInclude()) {
            throw losses.suppliedRefusal();
        }
        var given = Part.of(original.set());
        boolean passFail = IcpcParts.isPassFail(given);
        var parts = shared.withSamples(expressible(given));
        losses.tellPartial(
                parts,
                part -> part.allowsPartial()
                        && !part.isSum()
                        && part.cases().size() > 1
                        && part.aggregation() != Aggregation.MIN);
        int factor = factor(parts);
        boolean reshaped = factor > 1 || parts.size() > given.size() + 1;
        var validator = new IcpcValidator(original, JUDGE, false, parts, reshaped);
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
                    "problem",
                    "export.scaled",
                    JUDGE,
                    Naming.plain(original.set().maxScore()),
                    total));
        }
        validator.addTo(bundle, "output_validator");
        layout.describe(
                passFail,
                IcpcValidator.isInteractive(original),
                original.set().setup().codeBytes());
        layout.submissions();
        shared.include();
        shared.validators();
        if (!bundle.has("submissions/accepted")) {
            original.warn(Message.of("problem", "export.no-accepted"));
        }
        return bundle;
    }

    /** The format has no weights, and only a pass-fail group can be required. Another is copied into one of no points. */
    private static List<Part> expressible(List<Part> given) {
        var split = Part.split(given, part -> !part.isEven());
        var parts = new ArrayList<Part>();
        var copied = new HashSet<String>();
        for (var part : split) {
            var needs = part.needs().stream()
                    .map(name -> copied.contains(name) ? name + "-passed" : name)
                    .toList();
            parts.add(new Part(part.name(), part.points(), part.aggregation(), part.cases(), needs));
            if ((part.isSum() || part.allowsPartial())
                    && split.stream().anyMatch(other -> other.needs().contains(part.name()))) {
                copied.add(part.name());
                parts.add(new Part(
                        part.name() + "-passed", BigDecimal.ZERO, Aggregation.ALL_OR_NOTHING, part.cases(), List.of()));
            }
        }
        return parts;
    }

    /** The least by which all the points become whole numbers, as the format needs them to be. */
    private static int factor(List<Part> parts) {
        return IntStream.range(1, LARGEST_FACTOR)
                .filter(factor -> parts.stream()
                        .mapToDouble(part -> part.points().doubleValue() * factor)
                        .allMatch(points -> Math.abs(points - Math.rint(points)) < 1e-5))
                .findFirst()
                .orElse(LARGEST_FACTOR);
    }
}
