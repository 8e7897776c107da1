package dev.juez.problem.export;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.problem.archive.Bundle;
import dev.juez.problem.format.CheckerText;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** How an ICPC judge is to check outputs: with its default validator, with the problem's own, or with a port. */
final class IcpcValidator {
    private final Original original;
    private final boolean legacy;
    private final Optional<Code> own;
    private final Optional<Port> port;

    /** @param reshaped whether the cases are worth other points than they were */
    IcpcValidator(Original original, String judge, boolean legacy, List<Part> parts, boolean reshaped) {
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
                        checker ->
                                !CheckerText.writesScores(checker) || (checker.convention() == convention && !reshaped))
                .filter(code -> uniform);
        // DOMjudge gives the default validator the same flags on every case.
        boolean builtIn = (!legacy || original.rules().size() == 1)
                && original.rules().stream()
                        .allMatch(rule -> Comparing.onIcpc(original, rule).isPresent());
        port = builtIn || own.isPresent() ? Optional.empty() : Optional.of(Port.to(original, judge, convention, false));
    }

    /** The one program that judges every case, if it is of the ICPC kind and passes a test. */
    static Optional<Code> ownProgram(Original original, Predicate<Comparison.Checker> test) {
        var codes = new HashSet<Code>();
        for (var rule : original.rules()) {
            var checkers = Comparison.checkersOf(rule);
            if (checkers.size() != 1
                    || Port.goesOn(rule)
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
    static List<String> ownArguments(Original original, Comparison rule) {
        return Comparison.checkersOf(rule).stream()
                .findFirst()
                .map(Comparison.Checker::arguments)
                .or(() -> Comparing.onIcpc(original, rule))
                .orElse(List.of());
    }

    static boolean isInteractive(Original original) {
        return original.rules().stream().anyMatch(Comparison.Interactive.class::isInstance);
    }

    boolean isCustom() {
        return own.isPresent() || port.isPresent();
    }

    /** Whether the problem's own validator gives each of a part's cases just its share, and not all the points. */
    boolean givesShares(Part part) {
        return own.isPresent()
                && part.allowsPartial()
                && Comparison.checkersOf(part.cases().get(0).comparison()).stream()
                        .anyMatch(checker -> checker.fullScore().compareTo(part.points()) < 0);
    }

    void addTo(Bundle bundle, String folder) {
        own.ifPresent(code -> code.files().forEach((name, file) -> bundle.copy(folder + "/" + name, file)));
        port.ifPresent(ported -> bundle.put(folder + "/validator." + ported.extension(), ported.source()));
    }

    /**
     * For a case of a part.
     *
     * @param scored whether a legacy package says that its validator gives the scores
     */
    List<String> arguments(Part part, TestSet.Case each, boolean scored) {
        if (port.isEmpty()) {
            return ownArguments(original, each.comparison());
        } else if (legacy && scored) {
            return List.of("points=" + Naming.plain(part.points()) + (part.allowsPartial() ? "" : ",whole"));
        }
        return part.allowsPartial() ? List.of("share") : List.of();
    }
}
