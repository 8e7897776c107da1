package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the candidates for a set's automatic cases, round by round, and chooses among them. */
public final class AutomaticCases {
    /** With fewer cases than this, the limits alone need all of them. */
    private static final int LEAST_FOR_FURTHER_ROUNDS = 12;

    private static final int MOST_ENUMERATED = 500;

    private final CandidateFactory factory;
    private final List<InputSpace> spaces;
    private final Budget budget;
    private final Progress progress;
    private final List<Candidate> pool = new ArrayList<>();

    /**
     * How many cases a part of the set may have.
     *
     * @param count how many cases of any size
     * @param smallCount how many more, which must be small
     * @param runs how many runs of the reference on small inputs a further round may take
     */
    public record Budget(int count, int smallCount, long bytes, int runs) {}

    public AutomaticCases(CandidateFactory factory, List<InputSpace> spaces, Budget budget, Progress progress) {
        this.factory = factory;
        this.spaces = spaces;
        this.budget = budget;
        this.progress = progress;
    }

    /** The chosen inputs, all different, from small to large. */
    public List<Candidate> choose(EdgeCaseRound edgeCaseRound, GuidedRound guidedRound) {
        var quotas = CaseQuota.distribute(spaces);
        var firstRound = edgeCaseRound.candidates(quotas, budget.count(), budget.bytes());
        pool.addAll(firstRound);
        var answerGuidedRound = new AnswerGuidedRound(factory, budget.count(), spaces.size());
        progress.begin(Message.of("generator", "stage.rare-answers"), spaces.size());
        for (var space : spaces) {
            pool.addAll(answerGuidedRound.candidates(space, firstRound, budget.bytes()));
            progress.advance(1);
        }
        var insensitive = spaces.stream()
                .flatMap(space -> new ScalarVariations(factory, space).insensitiveCandidates(firstRound).stream())
                .toList();
        var selector = new CaseSelector(quotas, List.copyOf(pool), insensitive, budget.bytes());
        selector.fillTo(budget.count());
        if (budget.count() < LEAST_FOR_FURTHER_ROUNDS) {
            return selector.chosen();
        }

        var priority = furtherRounds(selector.chosen(), guidedRound);
        int smallCount = guidedRound.foundReferenceSlow() ? budget.smallCount() / 4 : budget.smallCount();
        int more = Math.min(budget.runs() / 2, 2 * smallCount);
        progress.begin(Message.of("generator", "stage.more-small-inputs"), more);
        priority.openSpaces()
                .forEach(space -> pool.addAll(new SmallInputRound(factory, space)
                        .furtherInputs(more / priority.openSpaces().size())));
        return finalChoice(new CaseSelector(quotas, pool, insensitive, budget.bytes()), priority, smallCount);
    }

    /** With no allowance for small cases, the priority candidates take part of the ordinary count. */
    private List<Candidate> finalChoice(CaseSelector selector, PriorityCandidates priority, int smallCount) {
        if (smallCount == 0) {
            selector.take(priority.enumerated(), priority.openSpaces().isEmpty() ? budget.count() : budget.count() / 2);
            selector.take(priority.essential(), budget.count() / 3);
            selector.fillTo(budget.count());
        } else {
            selector.fillTo(budget.count());
            selector.take(priority.enumerated(), MOST_ENUMERATED);
            int left = smallCount - selector.take(priority.essential(), smallCount / 3);
            left -= selector.take(priority.useful(), smallCount / 3);
            selector.addSmall(left, CaseQuota.forSmallCases(priority.openSpaces()));
        }
        return selector.chosen();
    }

    /**
     * The candidates that are wanted whatever their coverage.
     *
     * @param openSpaces the spaces that are too large to enumerate
     */
    private record PriorityCandidates(
            List<Candidate> enumerated,
            List<Candidate> essential,
            List<Candidate> useful,
            List<InputSpace> openSpaces) {}

    private PriorityCandidates furtherRounds(List<Candidate> chosenSoFar, GuidedRound guidedRound) {
        progress.begin(Message.of("generator", "stage.small-inputs"), spaces.size());
        var enumerated = new ArrayList<Candidate>();
        var open = new ArrayList<InputSpace>();
        var essential = new ArrayList<List<Candidate>>();
        var useful = new ArrayList<List<Candidate>>();
        int room = budget.smallCount() > 0 ? budget.smallCount() : budget.count() / 2;
        for (int index = 0; index < spaces.size(); index++) {
            var space = spaces.get(index);
            var round = new SmallInputRound(factory, space);
            int mostEnumerated = budget.smallCount() > 0 ? MOST_ENUMERATED : spaces.size() == 1 ? budget.count() : room;
            var every = round.everyInput(mostEnumerated - enumerated.size());
            every.ifPresentOrElse(enumerated::addAll, () -> open.add(space));
            if (every.isEmpty()) {
                int share = Math.max(10, room / spaces.size());
                var findings = guidedRound.search(space, index, chosenSoFar, budget.runs() / spaces.size(), share);
                var symbols = round.symbolCases(share / 2);
                essential.add(findings.essential());
                useful.add(findings.useful());
                useful.add(symbols);
                List.of(findings.essential(), findings.useful(), symbols).forEach(pool::addAll);
            }
            progress.advance(1);
        }
        return new PriorityCandidates(enumerated, interleaved(essential), interleaved(useful), open);
    }

    /** The first of each list, then the second of each, and so on, so that no space is left without any. */
    private static List<Candidate> interleaved(List<List<Candidate>> lists) {
        record Placed(int place, Candidate candidate) {}
        return lists.stream()
                .flatMap(list -> IntStream.range(0, list.size()).mapToObj(place -> new Placed(place, list.get(place))))
                .sorted(Comparator.comparingInt(Placed::place))
                .map(Placed::candidate)
                .toList();
    }
}
