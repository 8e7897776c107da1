package dev.juez.formats.icpc;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** How an ICPC judge is to check outputs: with its default validator, with the problem's own, or with a port. */
final class OutputValidatorExport {
    private final ExportSource original;
    private final boolean legacy;
    private final Optional<Code> own;
    private final Optional<CheckerAdapter> port;

    /** @param reshaped whether the cases are worth other points than they were */
    OutputValidatorExport(
            ExportSource original, String judge, boolean legacy, List<ExportGroup> parts, boolean reshaped) {
        this.original = original;
        this.legacy = legacy;
        var convention = legacy ? Convention.ICPC_LEGACY : Convention.ICPC;
        // Only 2025-09 can give each case its own arguments.
        boolean uniform = !legacy
                || parts.stream()
                        .allMatch(part -> part.cases().stream()
                                        .map(each -> ownArguments(original, each.comparison()))
                                        .distinct()
                                        .count()
                                == 1);
        own = ownProgram(
                        original,
                        checker -> !CheckerSourceTraits.writesScores(checker)
                                || (checker.convention() == convention && !reshaped))
                .filter(code -> uniform);
        // DOMjudge gives the default validator the same flags on every case.
        boolean builtIn = (!legacy || original.rules().size() == 1)
                && original.rules().stream()
                        .allMatch(rule ->
                                BuiltInComparisons.onIcpc(original, rule).isPresent());
        port = builtIn || own.isPresent()
                ? Optional.empty()
                : Optional.of(CheckerAdapter.to(original, judge, convention, false));
    }

    /** The one program that judges every case, if it is of the ICPC kind and passes a test. */
    static Optional<Code> ownProgram(ExportSource original, Predicate<Comparison.Checker> test) {
        var codes = new HashSet<Code>();
        for (var rule : original.rules()) {
            var checkers = Comparison.checkersOf(rule);
            if (checkers.size() != 1
                    || CheckerAdapter.goesOn(rule)
                    || !Set.of(Convention.ICPC, Convention.ICPC_LEGACY)
                            .contains(checkers.get(0).convention())
                    || !test.test(checkers.get(0))) {
                return Optional.empty();
            }
            codes.add(checkers.get(0).code());
        }
        return codes.stream().filter(code -> codes.size() == 1).findFirst();
    }

    /** Those of a checker, or of the default validator. */
    static List<String> ownArguments(ExportSource original, Comparison rule) {
        return Comparison.checkersOf(rule).stream()
                .findFirst()
                .map(Comparison.Checker::arguments)
                .or(() -> BuiltInComparisons.onIcpc(original, rule))
                .orElse(List.of());
    }

    static boolean isInteractive(ExportSource original) {
        return original.rules().stream().anyMatch(Comparison.Interactive.class::isInstance);
    }

    boolean isCustom() {
        return own.isPresent() || port.isPresent();
    }

    /** Whether the problem's own validator gives each of a part's cases just its share, and not all the points. */
    boolean givesShares(ExportGroup part) {
        return own.isPresent()
                && part.allowsPartial()
                && Comparison.checkersOf(part.cases().get(0).comparison()).stream()
                        .anyMatch(checker -> checker.fullScore().compareTo(part.points()) < 0);
    }

    void addTo(PackageFiles bundle, String folder) {
        own.ifPresent(code -> bundle.copy(folder, code));
        port.ifPresent(ported -> bundle.put(folder + "/validator." + ported.extension(), ported.source()));
    }

    /**
     * For a case of a part.
     *
     * @param scored whether a legacy package says that its validator gives the scores
     */
    List<String> arguments(ExportGroup part, TestSet.Case each, boolean scored) {
        if (port.isEmpty()) {
            return ownArguments(original, each.comparison());
        } else if (legacy && scored) {
            return List.of("points=" + ExportNames.plain(part.points()) + (part.allowsPartial() ? "" : ",whole"));
        }
        return part.allowsPartial() ? List.of("share") : List.of();
    }
}
