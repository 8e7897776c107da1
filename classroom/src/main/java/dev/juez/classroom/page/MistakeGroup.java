package dev.juez.classroom.page;

import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** The programs for one problem that have the same kind of mistake or, with no diagnosis, the same wrong output. */
public record MistakeGroup(String title, List<Entry> entries) {

    /** The largest group comes first. A wrong output that only one program prints makes no group. */
    static List<MistakeGroup> of(List<Entry> entries, PageText text) {
        var byTitle = new LinkedHashMap<String, List<Entry>>();
        for (var entry : entries) {
            titleOf(entry, text)
                    .ifPresent(title -> byTitle.computeIfAbsent(title, unseen -> new ArrayList<>())
                            .add(entry));
        }
        return byTitle.entrySet().stream()
                .map(each -> new MistakeGroup(each.getKey(), each.getValue()))
                .filter(group ->
                        group.entries.size() > 1 || group.entries.get(0).diagnosis() != null)
                .sorted(Comparator.comparingInt(group -> -group.entries.size()))
                .toList();
    }

    private static Optional<String> titleOf(Entry entry, PageText text) {
        var diagnosis = entry.diagnosis();
        if (diagnosis != null) {
            return Optional.of(text.heading(diagnosis.title()));
        }
        return entry.firstFailure()
                .filter(failure -> failure.verdict() == Verdict.WA)
                .flatMap(failure -> Optional.ofNullable(failure.reason())
                        .filter(reason -> reason.code().equals("wrong-token"))
                        .map(reason -> text.of(
                                "mistake-output",
                                text.shortName(failure.name()),
                                String.valueOf(reason.found()),
                                String.valueOf(reason.expected()))));
    }
}
