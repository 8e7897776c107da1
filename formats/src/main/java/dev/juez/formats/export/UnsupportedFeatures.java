package dev.juez.formats.export;

import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a judge has no place for: refused if a grade would change, and told if the teacher can enter it by hand. */
public record UnsupportedFeatures(ExportSource original, String judge) {
    public void refuseRequiredFiles() {
        original.set()
                .setup()
                .streams()
                .filter(streams -> streams.required() && !(streams.input() + streams.output()).isEmpty())
                .ifPresent(streams -> {
                    var names = Stream.of(streams.input(), streams.output()).filter(name -> !name.isEmpty());
                    throw ExportSource.refusal(judge, Message.of("formats", "export.files", names.toList()));
                });
    }

    void refuseSupplied() {
        if (!original.set().setup().supplied().isEmpty()) {
            throw suppliedRefusal();
        }
    }

    public BadInputException suppliedRefusal() {
        return ExportSource.refusal(judge, Message.of("formats", "export.supplied"));
    }

    public void refuseCaseExtras() {
        for (var each : original.set().cases()) {
            if (!each.arguments().isEmpty() || !each.files().isEmpty()) {
                throw ExportSource.refusal(judge, Message.of("formats", "export.case-extras", each.name()));
            }
        }
    }

    public void tellLanguages() {
        var languages = original.set().setup().languages();
        if (!languages.isEmpty()) {
            original.warn(Message.of("formats", "export.languages", judge, languages));
        }
    }

    /** Only if the cases can take that long. */
    public void tellTotalTime() {
        var set = original.set();
        set.setup()
                .totalTime()
                .filter(total ->
                        set.limits().time().multipliedBy(set.cases().size()).compareTo(total) > 0)
                .ifPresent(total -> original.warn(Message.of(
                        "formats",
                        "export.total-time",
                        judge,
                        ExportNames.seconds(total).toPlainString())));
    }

    /**
     * Whether a case must earn all or nothing, for a judge with one rule for all groups. If not, tells of the parts
     * that this rule would score otherwise.
     */
    public boolean isWhole(List<ExportGroup> parts, Aggregation rule) {
        boolean whole = parts.stream().noneMatch(ExportGroup::allowsPartial);
        tellPartial(parts, part -> !whole && (!part.needs().isEmpty() || !follows(part, rule)));
        return whole;
    }

    private static boolean follows(ExportGroup part, Aggregation rule) {
        return part.aggregation() == rule
                || part.aggregation() == Aggregation.SUM
                || part.cases().stream().map(TestSet.Case::comparison).noneMatch(CheckerSourceTraits::mayGivePart)
                || (part.cases().size() == 1 && part.aggregation() != Aggregation.ALL_OR_NOTHING);
    }

    public void tellPartial(List<ExportGroup> parts, Predicate<ExportGroup> differs) {
        var names = parts.stream()
                .filter(ExportGroup::scores)
                .filter(differs)
                .map(ExportGroup::name)
                .toList();
        if (!names.isEmpty()) {
            original.warn(Message.of("formats", "export.partial", judge, names));
        }
    }

    /** Refuses and tells all of it, for a judge that has no place for any. */
    public void ofAll() {
        refuseRequiredFiles();
        refuseSupplied();
        refuseCaseExtras();
        tellLanguages();
    }
}
