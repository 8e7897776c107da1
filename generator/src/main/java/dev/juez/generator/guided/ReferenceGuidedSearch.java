package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.edgecase.VariableRoles;
import dev.juez.generator.guided.TracedInputs.TracedInput;
import dev.juez.generator.random.SeededRandom;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Searches one input space for the boundaries that are in the reference's source and not in the limits: inputs where a
 * value is one of its constants, or where two values that it compares are equal or one apart. It changes one value at a
 * time, and keeps each input that makes the reference do something new. Its work is bounded by a number of runs.
 */
public final class ReferenceGuidedSearch {
    private static final int BATCH = 16;
    private static final int MOST_STALLED_BATCHES = 12;
    private static final int MOST_SEEDS = 60;
    private static final int MOST_CONSTANT_INPUTS = 80;

    /** An input with more values than this has too many neighbours to try them all. */
    private static final int FEW_CELLS = 8;

    private final CandidateFactory factory;
    private final InputSpace space;
    private final Function<ValidInput, RunTrace> tracer;
    private final InputMutator mutator;
    private final MutationChooser chooser;
    private final TracedInputs traced = new TracedInputs();
    private final Set<Long> tried = new HashSet<>();
    private int runsLeft;
    private int usefulRuns;
    private boolean slow;

    public ReferenceGuidedSearch(
            CandidateFactory factory,
            InputSpace space,
            List<BigDecimal> constants,
            Function<ValidInput, RunTrace> tracer,
            int runs) {
        this.factory = factory;
        this.space = space;
        this.tracer = tracer;
        mutator = new InputMutator(constants, new SeededRandom(factory.seed(), "guided " + space.name()));
        chooser = new MutationChooser(space, mutator, traced);
        runsLeft = runs;
    }

    /** Whether an input is small enough to start from. */
    public static boolean canStartFrom(int bytes) {
        return bytes <= InputCells.MAX_BYTES;
    }

    /** Whether the reference does much work even on small inputs. Known once the search has run. */
    public boolean foundReferenceSlow() {
        return slow;
    }

    /** The inputs worth having, in the order in which they were found. They may include the ones to start from. */
    public List<GuidedInput> search(List<ValidInput> starts) {
        var seeds = run(starts.stream()
                .limit(Math.min(MOST_SEEDS, Math.max(2, runsLeft / 4)))
                .map(InputToTrace::unchanged));
        slow = 2 * seeds.stream().filter(seed -> seed.trace().wasCutShort()).count() > seeds.size();
        var atConstants = atConstants(starts);
        if (traced.kept().stream().allMatch(each -> each.trace().comparisons().isEmpty())) {
            return atConstants;
        }
        runsLeft /= slow ? 8 : 1;
        run(atConstants.stream().limit(runsLeft / 3).map(each -> InputToTrace.unchanged(each.input())));
        mutateUntilStalled();
        var found = new ArrayList<>(traced.found());
        atConstants.forEach(each -> found.add(new GuidedInput(each.input(), each.topic(), each.reason(), false)));
        return found;
    }

    /** Inputs in which one top-level number is set to one of the constants. These need no trace. */
    private List<GuidedInput> atConstants(List<ValidInput> starts) {
        var found = new ArrayList<GuidedInput>();
        for (var constant : starts.isEmpty() ? List.<BigDecimal>of() : mutator.constants()) {
            var cells = new InputCells(space, mutator.random().pick(starts));
            cells.all().stream()
                    .filter(cell ->
                            cell.variable().level().isRoot() && cell.variable().alphabet() == null)
                    .flatMap(cell -> mutator.atConstant(cells, cell, constant))
                    .forEach(change -> found.add(new GuidedInput(
                            change.input(),
                            VariableRoles.label(change.cell().variable()) + "-constant",
                            Message.of(
                                    "generator",
                                    "idea.constant",
                                    change.cell().variable().name(),
                                    constant.toPlainString()),
                            true)));
        }
        return mutator.random().shuffled(found).stream()
                .limit(MOST_CONSTANT_INPUTS)
                .toList();
    }

    private void mutateUntilStalled() {
        int explored = 0;
        int stalledBatches = 0;
        while (stalledBatches < MOST_STALLED_BATCHES && runsLeft > 0) {
            int before = usefulRuns;
            run(Stream.generate(chooser::next)
                    .limit(8L * BATCH)
                    .flatMap(Optional::stream)
                    .filter(attempt -> !tried.contains(fingerprint(attempt.input())))
                    .limit(BATCH));
            if (explored < traced.kept().size()) {
                tryNeighbours(traced.kept().get(explored++));
            }
            stalledBatches = usefulRuns > before ? 0 : stalledBatches + 1;
        }
    }

    /** A boundary is only tested by the two inputs on either side of it, with all else the same. */
    private void tryNeighbours(TracedInput input) {
        var cells = cellsOf(input);
        if (cells.all().size() <= FEW_CELLS) {
            var changes = mutator.neighbours(cells).toList();
            changes.forEach(change -> tried.remove(fingerprint(change.input())));
            run(changes.stream().map(change -> new InputToTrace(change.input(), input, change)))
                    .forEach(neighbour -> traced.addNeighbours(input, neighbour));
        }
    }

    private InputCells cellsOf(TracedInput run) {
        return new InputCells(space, run.input());
    }

    private static long fingerprint(ValidInput input) {
        return ByteFingerprint.of(input.text().buffer());
    }

    /** Runs are parallel, and are recorded in order, so that the search does not depend on which ends first. */
    private List<TracedInput> run(Stream<InputToTrace> attempts) {
        var fresh = new ArrayList<InputToTrace>();
        attempts.forEachOrdered(attempt -> {
            if (fresh.size() < runsLeft && tried.add(fingerprint(attempt.input()))) {
                fresh.add(attempt);
            }
        });
        runsLeft -= fresh.size();
        var runs = factory.inParallel(
                fresh,
                each -> List.of(
                        new TracedInput(each.input(), tracer.apply(each.input()), each.parent(), each.change())));
        runs.forEach(run -> usefulRuns += traced.add(run) ? 1 : 0);
        return runs;
    }
}
