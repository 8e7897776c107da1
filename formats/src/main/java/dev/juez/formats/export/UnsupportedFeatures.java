package dev.juez.formats.export;

import dev.juez.checker.Exercise;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks for features that the target judge lacks. A feature is refused if a grade would change, and is a warning if
 * the teacher can enter it by hand.
 */
public record UnsupportedFeatures(ExportSource problem, String judge) {
    /** The ICPC's word for an output-only or a multi-pass problem; empty for any other. */
    public static Optional<String> rareTypeOf(Exercise exercise) {
        return exercise.outputOnly()
                ? Optional.of("submit-answer")
                : Optional.of("multi-pass").filter(type -> exercise.multiPass());
    }

    /** Refuses an output-only or a multi-pass problem. */
    public void refuseRareTypes() {
        rareTypeOf(problem.testSet().setup().exercise()).ifPresent(type -> {
            throw ExportSource.refusal(judge, Message.of("formats", "export." + type));
        });
    }

    public void refuseRequiredFiles() {
        problem.testSet()
                .setup()
                .streams()
                .filter(streams -> streams.required() && !(streams.input() + streams.output()).isEmpty())
                .ifPresent(streams -> {
                    var names = Stream.of(streams.input(), streams.output()).filter(name -> !name.isEmpty());
                    throw ExportSource.refusal(judge, Message.of("formats", "export.files", names.toList()));
                });
    }

    void refuseSupplied() {
        if (!problem.testSet().setup().supplied().isEmpty()) {
            throw suppliedRefusal();
        }
    }

    public BadInputException suppliedRefusal() {
        return ExportSource.refusal(judge, Message.of("formats", "export.supplied"));
    }

    public void refuseCaseExtras() {
        for (var each : problem.testSet().cases()) {
            if (!each.arguments().isEmpty() || !each.files().isEmpty()) {
                throw ExportSource.refusal(judge, Message.of("formats", "export.case-extras", each.name()));
            }
        }
    }

    public void warnOfLanguages() {
        var languages = problem.testSet().setup().languages();
        if (!languages.isEmpty()) {
            problem.warn(Message.of("formats", "export.languages", judge, languages));
        }
    }

    /** Warns of a limit on the total time, if the cases could take that long. */
    public void warnOfTotalTime() {
        var set = problem.testSet();
        set.setup()
                .totalTime()
                .filter(total ->
                        set.limits().time().multipliedBy(set.cases().size()).compareTo(total) > 0)
                .ifPresent(total -> problem.warn(Message.of(
                        "formats",
                        "export.total-time",
                        judge,
                        ExportNames.seconds(total).toPlainString())));
    }

    /**
     * Whether no group gives partial scores. Otherwise, warns of the groups that a judge with this one aggregation
     * would score differently.
     */
    public boolean checkAllOrNothing(List<ExportGroup> groups, Aggregation rule) {
        boolean whole = groups.stream().noneMatch(ExportGroup::allowsPartial);
        warnOfPartialScores(groups, group -> !whole && (!group.requires().isEmpty() || !follows(group, rule)));
        return whole;
    }

    private static boolean follows(ExportGroup group, Aggregation rule) {
        return group.aggregation() == rule
                || group.aggregation() == Aggregation.SUM
                || group.cases().stream()
                        .map(TestSet.Case::comparison)
                        .noneMatch(CheckerSourceTraits::mayGivePartialScore)
                || (group.cases().size() == 1 && group.aggregation() != Aggregation.ALL_OR_NOTHING);
    }

    public void warnOfPartialScores(List<ExportGroup> groups, Predicate<ExportGroup> differs) {
        var names = groups.stream()
                .filter(ExportGroup::scores)
                .filter(differs)
                .map(ExportGroup::name)
                .toList();
        if (!names.isEmpty()) {
            problem.warn(Message.of("formats", "export.partial", judge, names));
        }
    }

    /** Refuses required files, graders and per-case arguments, and warns of a restriction on languages. */
    public void checkAllSetupFeatures() {
        refuseRequiredFiles();
        refuseSupplied();
        refuseCaseExtras();
        warnOfLanguages();
    }
}
