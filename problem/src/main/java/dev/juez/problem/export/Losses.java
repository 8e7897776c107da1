package dev.juez.problem.export;

import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.problem.format.CheckerText;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a judge has no place for: refused if a grade would change, and told if the teacher can enter it by hand. */
record Losses(Original original, String judge) {
    void refuseRequiredFiles() {
        original.set()
                .setup()
                .streams()
                .filter(streams -> streams.required() && !(streams.input() + streams.output()).isEmpty())
                .ifPresent(streams -> {
                    var names = Stream.of(streams.input(), streams.output()).filter(name -> !name.isEmpty());
                    throw Original.refusal(judge, Message.of("problem", "export.files", names.toList()));
                });
    }

    void refuseSupplied() {
        if (!original.set().setup().supplied().isEmpty()) {
            throw suppliedRefusal();
        }
    }

    BadInputException suppliedRefusal() {
        return Original.refusal(judge, Message.of("problem", "export.supplied"));
    }

    void refuseCaseExtras() {
        for (var each : original.set().cases()) {
            if (!each.arguments().isEmpty() || !each.files().isEmpty()) {
                throw Original.refusal(judge, Message.of("problem", "export.case-extras", each.name()));
            }
        }
    }

    void tellLanguages() {
        var languages = original.set().setup().languages();
        if (!languages.isEmpty()) {
            original.warn(Message.of("problem", "export.languages", judge, languages));
        }
    }

    /** Only if the cases can take that long. */
    void tellTotalTime() {
        var set = original.set();
        set.setup()
                .totalTime()
                .filter(total ->
                        set.limits().time().multipliedBy(set.cases().size()).compareTo(total) > 0)
                .ifPresent(total ->
                        original.warn(Message.of("problem", "export.total-time", judge, Naming.seconds(total))));
    }

    /**
     * Whether a case must earn all or nothing, for a judge with one rule for all groups. If not, tells of the parts
     * that this rule would score otherwise.
     */
    boolean isWhole(List<Part> parts, Aggregation rule) {
        boolean whole = parts.stream().noneMatch(Part::allowsPartial);
        tellPartial(parts, part -> !whole && (!part.needs().isEmpty() || !follows(part, rule)));
        return whole;
    }

    private static boolean follows(Part part, Aggregation rule) {
        return part.aggregation() == rule
                || part.aggregation() == Aggregation.SUM
                || part.cases().stream().map(TestSet.Case::comparison).noneMatch(CheckerText::mayGivePart)
                || (part.cases().size() == 1 && part.aggregation() != Aggregation.ALL_OR_NOTHING);
    }

    void tellPartial(List<Part> parts, Predicate<Part> differs) {
        var names = parts.stream()
                .filter(Part::scores)
                .filter(differs)
                .map(Part::name)
                .toList();
        if (!names.isEmpty()) {
            original.warn(Message.of("problem", "export.partial", judge, names));
        }
    }

    /** Refuses and tells all of it, for a judge that has no place for any. */
    void ofAll() {
        refuseRequiredFiles();
        refuseSupplied();
        refuseCaseExtras();
        tellLanguages();
    }
}
