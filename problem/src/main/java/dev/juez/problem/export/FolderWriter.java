package dev.juez.problem.export;

import dev.juez.checker.Setup;
import dev.juez.files.Text;
import dev.juez.problem.archive.Bundle;
import dev.juez.problem.format.CheckerText;
import dev.juez.problem.format.icpc.Edition;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem folder that grades as a package does: the ICPC layout, and in {@code judging.yaml} what that cannot say. */
final class FolderWriter {
    /** No limit at all would be read as the format's usual one. */
    private static final long ANY_CODE_BYTES = Text.MAX_BYTES;

    private final Original original;
    private final String id;
    private final Bundle bundle = new Bundle();
    private final JudgingText judging;

    /** @param id the new folder's name */
    FolderWriter(Original original, String id) {
        this.original = original;
        this.id = id;
        this.judging = new JudgingText(original, bundle);
    }

    Bundle write() {
        if (original.isOf(Edition.CURRENT) || original.isOf(Edition.OWN)) {
            bundle.copy("", original.folder().root());
            return bundle;
        }
        var set = original.set();
        var shared = new IcpcParts(original, bundle);
        var layout = new CurrentLayout(original, bundle);
        var own = IcpcValidator.ownProgram(original, checker -> true);
        own.ifPresent(code -> {
            code.files().forEach((name, file) -> bundle.copy("output_validator/" + name, file));
            judging.found(code, "output_validator");
        });
        boolean builtIn = original.rules().stream()
                .allMatch(rule -> Comparing.onIcpc(original, rule).isPresent());
        if (!builtIn
                && IcpcValidator.ownProgram(original, checker -> !CheckerText.writesScores(checker))
                        .isEmpty()) {
            judging.compare();
        }
        var limits = set.limits();
        if ((limits.memoryBytes() | limits.outputBytes()) % (1 << 20) != 0) {
            judging.add(JudgingText.limits(limits).replaceFirst("time_limit.*\n", ""));
        }
        setup(shared);
        var given = Part.of(set);
        boolean passFail = IcpcParts.isPassFail(given);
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
                            ? IcpcValidator.ownArguments(original, each.comparison())
                            : List.of());
            describe(part, IcpcParts.pathOf(part.name(), parts), points, names);
        }
        if (!passFail) {
            layout.total(total);
        }
        layout.describe(
                passFail,
                own.isPresent() && IcpcValidator.isInteractive(original),
                Optional.of(set.setup().codeBytes().orElse(ANY_CODE_BYTES)));
        layout.submissions();
        shared.ownValidators();
        judging.save();
        return bundle;
    }

    private void describe(Part part, String path, BigDecimal rounded, List<String> names) {
        if (rounded.compareTo(part.points()) != 0 || (part.allowsPartial() && !part.isSum())) {
            judging.group(path, part, "");
        }
        boolean weighed = (part.isSum() || part.allowsPartial()) && !part.isEven();
        for (int i = 0; i < names.size(); i++) {
            var each = part.cases().get(i);
            judging.describe(names.get(i), weighed ? each : each.weighing(BigDecimal.ONE));
        }
    }

    private void setup(IcpcParts shared) {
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
                        .filter(old -> !old.equals(id) && original.metadata().isEmpty())
                        .map(Setup.Streams::orNamed));
        judging.setup(new Setup(
                streams, included ? Map.of() : setup.supplied(), List.of(), Optional.empty(), setup.totalTime()));
    }
}
