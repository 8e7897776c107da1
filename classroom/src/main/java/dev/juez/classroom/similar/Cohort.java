package dev.juez.classroom.similar;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The programs that can be compared with each other: those for one problem, in one language. */
public final class Cohort {
    /** A pair has at least so many tokens of their own in common; a program with fewer is too short to tell. */
    private static final int FEWEST_TOKENS = 40;

    private static final double LEAST_SHARE = 0.6;

    /** Each program is paired with no more classmates than this, lest a ring of 500 give 125,000 pairs. */
    private static final int MOST_PARTNERS = 10;

    private final Vocabulary vocabulary;
    private final Map<Integer, Report.Entry> entries = new LinkedHashMap<>();

    private record Likely(Work first, Work second) {}

    private Cohort(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    /** The cohorts of the entries that have a source. */
    public static List<Cohort> of(Report report) {
        var entries = report.submissions();
        // Only a roster says who is in a team. In a report without one, two students' files may have one name.
        boolean mayHaveTeams = report.course() != null
                && report.course().students().stream().anyMatch(student -> student.inRoster() != null);
        var cohorts = new LinkedHashMap<List<String>, Cohort>();
        var seen = new HashSet<List<Object>>();
        for (int at = 0; at < entries.size(); at++) {
            var entry = entries.get(at);
            // A team's file has an entry for each member, and is no copy of itself.
            boolean repeated = mayHaveTeams && !seen.add(List.of(entry.problem(), entry.file(), entry.sources()));
            if (!entry.sources().isEmpty() && !repeated) {
                var vocabulary = Vocabulary.of(entry);
                var language = vocabulary == Vocabulary.OTHER ? String.valueOf(entry.language()) : vocabulary.name();
                cohorts.computeIfAbsent(List.of(entry.problem(), language), key -> new Cohort(vocabulary))
                        .entries
                        .put(at, entry);
            }
        }
        return List.copyOf(cohorts.values());
    }

    /** One pair for two students and a problem, the most alike first. Among equals, the attempts that count win. */
    public static List<Similarity.Pair> strongest(Stream<Similarity.Pair> pairs, List<Report.Entry> entries) {
        record Case(String problem, Set<Author> students) {}
        var seen = new HashSet<Case>();
        var strongest = new ArrayList<Similarity.Pair>();
        pairs.sorted(Comparator.comparingDouble((Similarity.Pair pair) -> -pair.share())
                        .thenComparingInt(pair -> -pair.tokens())
                        .thenComparing(pair -> !entries.get(pair.first()).counted())
                        .thenComparing(pair -> !entries.get(pair.second()).counted())
                        .thenComparingInt(Similarity.Pair::first)
                        .thenComparingInt(Similarity.Pair::second))
                .forEachOrdered(pair -> {
                    var first = entries.get(pair.first());
                    var students = Set.of(Author.of(first), Author.of(entries.get(pair.second())));
                    if (seen.add(new Case(first.problem(), students))) {
                        strongest.add(pair);
                    }
                });
        return strongest;
    }

    /** The findings within this cohort, with a pair for any two attempts that look alike, in no order. */
    public Similarity compare(List<String> starter) {
        var works = works(starter).stream().collect(Collectors.partitioningBy(work -> work.size() >= FEWEST_TOKENS));
        var telling = works.getOrDefault(true, List.of());
        var index = new Index(telling.stream().map(Work::shape).toList());
        var pairs = telling.stream()
                .flatMap(work -> partners(work, telling, index).stream()
                        .map(other -> work.entry() < other.entry() ? new Likely(work, other) : new Likely(other, work)))
                .distinct()
                .map(likely -> likely.first().with(likely.second()))
                .filter(pair -> pair.tokens() >= FEWEST_TOKENS && pair.share() >= LEAST_SHARE)
                .toList();
        return new Similarity(
                entries.size(),
                pairs,
                works.getOrDefault(false, List.of()).stream().map(Work::entry).toList());
    }

    private List<Work> works(List<String> starter) {
        record Whole(int entry, Author author, Shape shape) {}
        var whole = new ArrayList<Whole>();
        var longest = new LinkedHashMap<Author, Shape>();
        entries.forEach((at, entry) -> {
            var shape = new Shape(vocabulary, entry.sources());
            whole.add(new Whole(at, Author.of(entry), shape));
            longest.merge(Author.of(entry), shape, BinaryOperator.maxBy(Comparator.comparingInt(Shape::size)));
        });
        var handedOut = starter.stream()
                .map(text -> new Report.Source("", new Report.Preview(text, false)))
                .toList();
        var commonplace = new Commonplace(new Shape(vocabulary, handedOut), List.copyOf(longest.values()));
        return whole.stream()
                .map(work -> new Work(work.entry(), work.author(), work.shape(), commonplace.own(work.shape())))
                .toList();
    }

    /** The programs that may share enough with this one, of the classmates who come nearest. */
    private static List<Work> partners(Work work, List<Work> all, Index index) {
        var overlap = index.overlap(work.shape(), work.own());
        var likely = IntStream.range(0, all.size())
                .filter(at ->
                        overlap[at] >= FEWEST_TOKENS && !all.get(at).author().equals(work.author()))
                .filter(at -> work.share(overlap[at], all.get(at)) >= LEAST_SHARE)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -work.share(overlap[at], all.get(at))))
                .map(all::get)
                .toList();
        var nearest = likely.stream()
                .map(Work::author)
                .distinct()
                .limit(MOST_PARTNERS)
                .collect(Collectors.toSet());
        return likely.stream().filter(other -> nearest.contains(other.author())).toList();
    }
}
