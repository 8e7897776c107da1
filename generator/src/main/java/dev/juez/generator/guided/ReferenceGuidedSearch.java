package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.edgecase.VariableRoles;
import dev.juez.generator.guided.InputMutator.Change;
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
import org.jspecify.annotations.Nullable;

/**
 * Looks, within one input space, for the inputs at which the problem turns, which the limits do not show: where a value is
 * one of the reference's constants, and where two values that it compares are equal or one apart. It changes one value at a
 * time, and keeps what makes the reference do something new. Its work is bounded by a number of runs.
 */
public final class ReferenceGuidedSearch {
    private static final int BATCH = 16;
    private static final int MOST_BARREN_BATCHES = 12;
    private static final int MOST_SEEDS = 60;
    private static final int MOST_CONSTANT_INPUTS = 80;

    /** An input with more values than this has too many neighbours to try them all. */
    private static final int FEW_CELLS = 8;

    private final CandidateFactory factory;
    private final InputSpace space;
    private final Function<ValidInput, RunTrace> tracer;
    private final InputMutator mutator;
    private final TracedInputs traced = new TracedInputs();
    private final Set<Long> tried = new HashSet<>();
    private int runsLeft;
    private int progress;
    private boolean slow;

    private record Attempt(
            ValidInput input,
            @Nullable TracedInput parent,
            @Nullable Change change) {}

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
                .map(input -> new Attempt(input, null, null)));
        slow = 2 * seeds.stream().filter(seed -> seed.trace().wasCutShort()).count() > seeds.size();
        var atConstants = atConstants(starts);
        if (traced.kept().stream().allMatch(each -> each.trace().comparisons().isEmpty())) {
            return atConstants;
        }
        runsLeft /= slow ? 8 : 1;
        run(atConstants.stream().limit(runsLeft / 3).map(each -> new Attempt(each.input(), null, null)));
        int explored = 0;
        for (int barren = 0; barren < MOST_BARREN_BATCHES && runsLeft > 0; barren++) {
            int before = progress;
            run(Stream.generate(this::nextAttempt)
                    .limit(8L * BATCH)
                    .flatMap(Optional::stream)
                    .limit(BATCH));
            if (explored < traced.kept().size()) {
                tryNeighbours(traced.kept().get(explored++));
            }
            barren = progress > before ? -1 : barren;
        }
        var found = new ArrayList<>(traced.found());
        atConstants.forEach(each -> found.add(new GuidedInput(each.input(), each.topic(), each.reason(), false)));
        return found;
    }

    /** Each single number of an input at each constant. Without a trace, these are all that the source can tell. */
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

    private Optional<Attempt> nextAttempt() {
        var random = mutator.random();
        if (traced.nearest().isEmpty() || random.chance(40)) {
            var parent = random.pick(traced.kept());
            var cells = cellsOf(parent);
            if (cells.all().isEmpty() || parent.trace().comparisons().isEmpty()) {
                return Optional.empty();
            }
            // An outcome that some input has reached may lead elsewhere from this one.
            var seldomEqual = parent.trace().comparisons().stream()
                    .filter(each ->
                            traced.isRare(new RunTrace.SiteOutcome(each.site(), each.line(), ComparisonOutcome.EQUAL)))
                    .toList();
            if (!seldomEqual.isEmpty() && random.chance(50)) {
                return attempt(parent, mutator.towards(cells, random.pick(seldomEqual), ComparisonOutcome.EQUAL));
            }
            return attempt(
                    parent,
                    random.chance(50)
                            ? mutator.atRandom(cells)
                            : mutator.towards(
                                    cells,
                                    random.pick(parent.trace().comparisons()),
                                    random.pick(List.of(ComparisonOutcome.values()))));
        }
        var target = random.pick(List.copyOf(traced.nearest().entrySet()));
        var wanted = target.getKey();
        var parent = target.getValue();
        var cells = cellsOf(parent);
        var now = parent.trace().nearestTo(wanted).orElseThrow();
        var before = Optional.ofNullable(parent.parent())
                .flatMap(earlier -> earlier.trace().nearestTo(wanted));
        var last = parent.change();
        if (last != null && before.isPresent() && random.chance(30)) {
            return attempt(
                    parent, mutator.extrapolated(cells, last, before.get().gap(), now.gap(), wanted.outcome()));
        }
        return cells.all().isEmpty()
                ? Optional.empty()
                : attempt(
                        parent,
                        random.chance(25) ? mutator.atRandom(cells) : mutator.towards(cells, now, wanted.outcome()));
    }

    private Optional<Attempt> attempt(TracedInput parent, Optional<Change> change) {
        return change.filter(it -> !tried.contains(fingerprint(it.input())))
                .map(it -> new Attempt(it.input(), parent, it));
    }

    /** A boundary is only tested by the two inputs on either side of it, with all else the same. */
    private void tryNeighbours(TracedInput input) {
        var cells = cellsOf(input);
        if (cells.all().size() <= FEW_CELLS) {
            var changes = mutator.neighbours(cells).toList();
            changes.forEach(change -> tried.remove(fingerprint(change.input())));
            run(changes.stream().map(change -> new Attempt(change.input(), input, change)))
                    .forEach(neighbour -> traced.addNeighbours(input, neighbour));
        }
    }

    private InputCells cellsOf(TracedInput run) {
        return new InputCells(space, run.input());
    }

    private static long fingerprint(ValidInput input) {
        return ByteFingerprint.of(input.text().buffer());
    }

    /** Runs are parallel, and are noted in order, so that the search does not depend on which ends first. */
    private List<TracedInput> run(Stream<Attempt> attempts) {
        var fresh = new ArrayList<Attempt>();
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
        runs.forEach(run -> progress += traced.add(run) ? 1 : 0);
        return runs;
    }
}
