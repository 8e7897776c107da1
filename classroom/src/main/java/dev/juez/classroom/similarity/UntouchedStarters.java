package dev.juez.classroom.similarity;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Removes the score of programs that are only the teacher's starter code, which may pass a case by chance. */
public final class UntouchedStarters {
    private static final Reason REASON = Reason.of("starter");
    private static final int FEWEST_STUDENTS = 3;

    private UntouchedStarters() {}

    /** The same entries, with no score for those whose every source is one of these texts. */
    public static List<Entry> exclude(List<Entry> entries, List<String> starter) {
        return unscored(entries, entry -> entry.sources().stream().allMatch(source -> isOneOf(source, starter)));
    }

    private static boolean isOneOf(Report.Source source, List<String> texts) {
        return !source.content().truncated()
                && texts.stream()
                        .map(text -> EssentialCode.of(text, source.name()))
                        .anyMatch(EssentialCode.of(source.content().text(), source.name())::equals);
    }

    /**
     * Like {@link #exclude}, but infers the starter code: a wrong program that most of the class sent byte for byte,
     * and that several students sent beside another program.
     */
    public static List<Entry> excludeInferred(List<Entry> entries) {
        var starters = new HashSet<List<String>>();
        entries.stream()
                .filter(entry -> entry.score() != null && entry.sha256() != null)
                .collect(Collectors.groupingBy(Entry::problem))
                .values()
                .forEach(sent -> {
                    var byAuthor = sent.stream().collect(Collectors.groupingBy(ProgramAuthor::of));
                    sent.stream()
                            .collect(Collectors.groupingBy(UntouchedStarters::programKey))
                            .forEach((key, copies) -> {
                                if (isStarter(copies, byAuthor)) {
                                    starters.add(key);
                                }
                            });
                });
        return unscored(entries, entry -> starters.contains(programKey(entry)));
    }

    /** Whether the entry lost its score for being starter code. */
    public static boolean isExcluded(Entry entry) {
        return REASON.equals(entry.reason());
    }

    private static boolean isStarter(List<Entry> copies, Map<ProgramAuthor, List<Entry>> byAuthor) {
        long holders = copies.stream().map(ProgramAuthor::of).distinct().count();
        // Files are counted too, since a team's file has an entry for each member.
        long files = copies.stream().map(Entry::file).distinct().count();
        long besideOwnWork = copies.stream()
                .filter(copy -> byAuthor.getOrDefault(ProgramAuthor.of(copy), List.of()).stream()
                        .anyMatch(other -> !programKey(other).equals(programKey(copy))
                                && Objects.equals(
                                        other.origin().attempt(), copy.origin().attempt())))
                .map(Entry::file)
                .distinct()
                .count();
        return Math.min(holders, files) >= FEWEST_STUDENTS
                && 2 * holders > byAuthor.size()
                && besideOwnWork > 1
                && copies.stream().noneMatch(copy -> copy.verdict() == Verdict.AC);
    }

    private static List<String> programKey(Entry entry) {
        return List.of(entry.problem(), String.valueOf(entry.sha256()));
    }

    private static List<Entry> unscored(List<Entry> entries, Predicate<Entry> isStarter) {
        return entries.stream()
                .map(entry -> !entry.sources().isEmpty() && isStarter.test(entry)
                        ? entry.withoutScore(Verdict.NOT_GRADED, REASON)
                        : entry)
                .toList();
    }
}
