package dev.juez.classroom.similarity;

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
public final class ComparisonGroup {
    /** A reported pair shares at least this many original tokens; a program with fewer is too short to compare. */
    private static final int FEWEST_TOKENS = 40;

    private static final double LEAST_SHARE = 0.6;

    /** The most classmates that a program is paired with, so that 500 copies do not give 125,000 pairs. */
    private static final int MOST_PARTNERS = 10;

    private final TokenNormalizer normalizer;
    private final Map<Integer, Report.Entry> entries = new LinkedHashMap<>();

    private record CandidatePair(ComparedProgram first, ComparedProgram second) {}

    private ComparisonGroup(TokenNormalizer normalizer) {
        this.normalizer = normalizer;
    }

    /** Groups the entries that have a source by problem and language. */
    public static List<ComparisonGroup> of(Report report) {
        var entries = report.submissions();
        // Only a roster says who is in a team. In a report without one, two students' files may have one name.
        boolean mayHaveTeams = report.course() != null
                && report.course().students().stream().anyMatch(student -> student.inRoster() != null);
        var groups = new LinkedHashMap<List<String>, ComparisonGroup>();
        var seen = new HashSet<List<Object>>();
        for (int at = 0; at < entries.size(); at++) {
            var entry = entries.get(at);
            // A team's file has an entry for each member, and is no copy of itself.
            boolean repeated = mayHaveTeams && !seen.add(List.of(entry.problem(), entry.file(), entry.sources()));
            if (!entry.sources().isEmpty() && !repeated) {
                var normalizer = TokenNormalizer.forEntry(entry);
                var language =
                        normalizer == TokenNormalizer.OTHER ? String.valueOf(entry.language()) : normalizer.name();
                groups.computeIfAbsent(List.of(entry.problem(), language), key -> new ComparisonGroup(normalizer))
                        .entries
                        .put(at, entry);
            }
        }
        return List.copyOf(groups.values());
    }

    /**
     * Keeps the most similar pair for any two students and problem, the most similar first. Ties go to the attempts
     * that count.
     */
    public static List<Similarity.Pair> strongestPairs(Stream<Similarity.Pair> pairs, List<Report.Entry> entries) {
        record Case(String problem, Set<ProgramAuthor> students) {}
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
                    var students = Set.of(ProgramAuthor.of(first), ProgramAuthor.of(entries.get(pair.second())));
                    if (seen.add(new Case(first.problem(), students))) {
                        strongest.add(pair);
                    }
                });
        return strongest;
    }

    /**
     * Compares the programs of this group. The result has a pair for any two similar attempts, in no particular order.
     */
    public Similarity compare(List<String> starter) {
        var works = programs(starter).stream()
                .collect(Collectors.partitioningBy(program -> program.size() >= FEWEST_TOKENS));
        var longEnough = works.getOrDefault(true, List.of());
        var index =
                new WindowIndex(longEnough.stream().map(ComparedProgram::shape).toList());
        var pairs = longEnough.stream()
                .flatMap(program -> partners(program, longEnough, index).stream()
                        .map(other -> program.entry() < other.entry()
                                ? new CandidatePair(program, other)
                                : new CandidatePair(other, program)))
                .distinct()
                .map(likely -> likely.first().compareWith(likely.second()))
                .filter(pair -> pair.tokens() >= FEWEST_TOKENS && pair.share() >= LEAST_SHARE)
                .toList();
        return new Similarity(
                entries.size(),
                pairs,
                works.getOrDefault(false, List.of()).stream()
                        .map(ComparedProgram::entry)
                        .toList());
    }

    private List<ComparedProgram> programs(List<String> starter) {
        record Whole(int entry, ProgramAuthor author, TokenWindows shape) {}
        var whole = new ArrayList<Whole>();
        var longest = new LinkedHashMap<ProgramAuthor, TokenWindows>();
        entries.forEach((at, entry) -> {
            var tokenWindows = new TokenWindows(normalizer, entry.sources());
            whole.add(new Whole(at, ProgramAuthor.of(entry), tokenWindows));
            longest.merge(
                    ProgramAuthor.of(entry),
                    tokenWindows,
                    BinaryOperator.maxBy(Comparator.comparingInt(TokenWindows::size)));
        });
        var handedOut = starter.stream()
                .map(text -> new Report.Source("", new Report.Preview(text, false)))
                .toList();
        var commonCode = new CommonCode(new TokenWindows(normalizer, handedOut), List.copyOf(longest.values()));
        return whole.stream()
                .map(work -> new ComparedProgram(
                        work.entry(), work.author(), work.shape(), commonCode.ownTokens(work.shape())))
                .toList();
    }

    /** The programs that may be similar enough to this one, from the classmates with the most overlap. */
    private static List<ComparedProgram> partners(
            ComparedProgram program, List<ComparedProgram> all, WindowIndex index) {
        var overlap = index.overlap(program.shape(), program.own());
        var likely = IntStream.range(0, all.size())
                .filter(at ->
                        overlap[at] >= FEWEST_TOKENS && !all.get(at).author().equals(program.author()))
                .filter(at -> program.share(overlap[at], all.get(at)) >= LEAST_SHARE)
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -program.share(overlap[at], all.get(at))))
                .map(all::get)
                .toList();
        var nearest = likely.stream()
                .map(ComparedProgram::author)
                .distinct()
                .limit(MOST_PARTNERS)
                .collect(Collectors.toSet());
        return likely.stream().filter(other -> nearest.contains(other.author())).toList();
    }
}
