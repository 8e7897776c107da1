package dev.juez.formats.icpc;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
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

/**
 * Chooses how an ICPC judge will check outputs: with its default validator, the problem's own, or an adapted checker.
 */
final class OutputValidatorExport {
    private final ExportSource problem;
    private final boolean legacy;
    private final Optional<Code> own;
    private final Optional<CheckerAdapter> adapter;

    /** @param reshaped whether the cases are worth other points than they were */
    OutputValidatorExport(
            ExportSource problem, String judge, boolean legacy, List<ExportGroup> groups, boolean reshaped) {
        this.problem = problem;
        this.legacy = legacy;
        var convention = legacy ? Convention.ICPC_LEGACY : Convention.ICPC;
        // Only 2025-09 can give each case its own arguments.
        boolean uniform = !legacy
                || groups.stream()
                        .allMatch(group -> group.cases().stream()
                                        .map(each -> ownArguments(problem, each.comparison()))
                                        .distinct()
                                        .count()
                                == 1);
        own = ownProgram(
                        problem,
                        checker -> !CheckerSourceTraits.writesScores(checker)
                                || (checker.convention() == convention && !reshaped))
                .filter(code -> uniform);
        // DOMjudge gives the default validator the same flags on every case.
        boolean builtIn = (!legacy || problem.comparisons().size() == 1)
                && problem.comparisons().stream()
                        .allMatch(
                                rule -> BuiltInComparisons.onIcpc(problem, rule).isPresent());
        if (own.isEmpty() && problem.testSet().setup().exercise().multiPass()) {
            throw ExportSource.refusal(judge, Message.of("formats", "export.multi-pass-adapted"));
        }
        adapter = builtIn || own.isPresent()
                ? Optional.empty()
                : Optional.of(CheckerAdapter.adapt(problem, judge, convention, false));
    }

    /** The one program that judges every case, if it is of the ICPC kind and passes a test. */
    static Optional<Code> ownProgram(ExportSource problem, Predicate<Comparison.Checker> test) {
        var codes = new HashSet<Code>();
        for (var rule : problem.comparisons()) {
            var checkers = Comparison.checkersOf(rule);
            if (checkers.size() != 1
                    || CheckerAdapter.hasFollowUpCheck(rule)
                    || !Set.of(Convention.ICPC, Convention.ICPC_LEGACY)
                            .contains(checkers.get(0).convention())
                    || !test.test(checkers.get(0))) {
                return Optional.empty();
            }
            codes.add(checkers.get(0).code());
        }
        return codes.stream().filter(code -> codes.size() == 1).findFirst();
    }

    /** The arguments of a comparison's checker, or else the flags of the default validator. */
    static List<String> ownArguments(ExportSource problem, Comparison rule) {
        return Comparison.checkersOf(rule).stream()
                .findFirst()
                .map(Comparison.Checker::arguments)
                .or(() -> BuiltInComparisons.onIcpc(problem, rule))
                .orElse(List.of());
    }

    static boolean isInteractive(ExportSource problem) {
        return problem.comparisons().stream().anyMatch(Comparison.Interactive.class::isInstance);
    }

    boolean isCustom() {
        return own.isPresent() || adapter.isPresent();
    }

    /**
     * Whether the problem's own validator scores each case with its share of the group's points, rather than all of
     * them.
     */
    boolean givesShares(ExportGroup group) {
        return own.isPresent()
                && group.allowsPartial()
                && Comparison.checkersOf(group.cases().get(0).comparison()).stream()
                        .anyMatch(checker -> checker.fullScore().compareTo(group.points()) < 0);
    }

    void addTo(PackageFiles packageFiles, String folder) {
        own.ifPresent(code -> packageFiles.copy(folder, code));
        adapter.ifPresent(ported -> packageFiles.put(folder + "/validator." + ported.extension(), ported.source()));
    }

    /**
     * The output validator's arguments for one case of a group.
     *
     * @param scored whether a legacy package says that its validator gives the scores
     */
    List<String> arguments(ExportGroup group, TestSet.Case each, boolean scored) {
        if (adapter.isEmpty()) {
            return ownArguments(problem, each.comparison());
        } else if (legacy && scored) {
            return List.of(
                    "points=" + ExportNames.plainNumber(group.points()) + (group.allowsPartial() ? "" : ",whole"));
        }
        return group.allowsPartial() ? List.of("share") : List.of();
    }
}
