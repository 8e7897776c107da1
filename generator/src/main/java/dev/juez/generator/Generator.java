package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.guided.RunTrace;
import dev.juez.generator.selection.AutomaticCases;
import dev.juez.generator.selection.EdgeCaseRound;
import dev.juez.generator.selection.GuidedRound;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Generates a test set from a spec. It builds many candidate inputs from a catalogue of edge cases, asks the oracle for
 * their answers, and keeps the candidates that add the most coverage.
 */
public final class Generator {
    /** Approximate bytes of heap needed to build and validate an input, for each byte of its text. */
    private static final int HEAP_FOR_EACH_BYTE = 24;

    private final Spec spec;
    private final Oracle oracle;
    private final ReferenceTracer tracer;
    private final int threads;

    /** The same spec, oracle and plan give the same bytes, whatever the number of threads. */
    public Generator(Spec spec, Oracle oracle, int threads) {
        this(spec, oracle, ReferenceTracer.NONE, threads);
    }

    /**
     * A generator that also looks for the inputs on which the reference solution's comparisons change their outcome.
     */
    public Generator(Spec spec, Oracle oracle, ReferenceTracer tracer, int threads) {
        this.tracer = tracer;
        this.spec = spec;
        this.oracle = oracle;
        this.threads = threads;
    }

    /**
     * Generates the cases, all with different inputs: the automatic ones from small to large, then the extras.
     *
     * @throws BadInputException at the line of the spec or condition that cannot be met, or that allows too large an
     *     input
     */
    public List<GeneratedCase> generate(Plan plan, Progress progress) {
        var spaces = spaces(plan);
        var extras = plan.extras().stream()
                .map(extra -> space(extra.name(), extra.where(), plan))
                .toList();
        long largest = Stream.concat(spaces.stream(), extras.stream())
                .mapToLong(InputSpace::largestBytes)
                .max()
                .orElseThrow();
        int affordable = (int) Math.max(
                1, Math.min(threads, Runtime.getRuntime().maxMemory() / HEAP_FOR_EACH_BYTE / Math.max(1, largest)));
        var trackingOracle = new RefusalTrackingOracle(oracle);
        try (var factory =
                new CandidateFactory(spec.layout(), spaces, plan.seed(), trackingOracle, affordable, progress)) {
            var edgeCaseRound = new EdgeCaseRound(factory, progress);
            var chosen = plan.count() == 0
                    ? List.<Candidate>of()
                    : automatic(plan, spaces, factory, edgeCaseRound, progress);
            if (spaces.stream().anyMatch(InputSpace::capped)) {
                progress.warn(Message.of("generator", "generate.capped"));
            }
            var cases = new ArrayList<GeneratedCase>();
            var taken = new HashSet<Long>();
            for (var candidate : chosen) {
                var reason = candidate.request().edgeCase().reasonWithScale();
                cases.add(toCase(candidate, candidate.request().name(), reason, plan, spaces, false));
                taken.add(candidate.fingerprint());
            }
            for (int i = 0; i < extras.size(); i++) {
                var extra = plan.extras().get(i);
                cases.addAll(
                        toExtraCases(edgeCaseRound.extras(extras.get(i), extra.count(), taken), extra, plan, spaces));
            }
            return cases;
        } catch (BadInputException e) {
            throw trackingOracle.explain(e);
        }
    }

    private List<Candidate> automatic(
            Plan plan,
            List<InputSpace> spaces,
            CandidateFactory factory,
            EdgeCaseRound edgeCaseRound,
            Progress progress) {
        var budget =
                new AutomaticCases.Budget(plan.count(), plan.smallCount(), plan.maxBytes(), tracer.affordableRuns());
        var chosen = new AutomaticCases(factory, spaces, budget, progress)
                .choose(edgeCaseRound, new GuidedRound(factory, tracer.constants(), this::trace));
        if (chosen.isEmpty()) {
            throw new BadInputException(Message.of("generator", "generate.nothing-fits"));
        }
        return chosen;
    }

    private static List<GeneratedCase> toExtraCases(
            List<Candidate> candidates, Plan.Extra extra, Plan plan, List<InputSpace> spaces) {
        var reason = Message.of("generator", "idea.asked-for", extra.where());
        var cases = new ArrayList<GeneratedCase>();
        for (var candidate : candidates) {
            var name = extra.count() == 1 ? extra.name() : extra.name() + "-" + (cases.size() + 1);
            cases.add(toCase(candidate, name, reason, plan, spaces, true));
        }
        return cases;
    }

    private RunTrace trace(ValidInput input) {
        try {
            var reported = tracer.trace(input.text());
            var trace = new RunTrace(reported.cutShort());
            reported.comparisons().forEach(each -> trace.add(each.site(), each.line(), each.left(), each.right()));
            return trace;
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** One input space for each subtask with a condition, and one shared by the subtasks without. */
    private List<InputSpace> spaces(Plan plan) {
        var spaces = new ArrayList<InputSpace>();
        if (plan.subtasks().isEmpty()
                || plan.subtasks().stream()
                        .anyMatch(subtask -> subtask.where().constraints().isEmpty())) {
            spaces.add(space("", Condition.ALWAYS, plan));
        }
        plan.subtasks().stream()
                .filter(subtask -> !subtask.where().constraints().isEmpty())
                .forEach(subtask -> spaces.add(space(subtask.name(), subtask.where(), plan)));
        return spaces;
    }

    private InputSpace space(String name, Condition where, Plan plan) {
        return InputSpace.of(
                name, where.constraints(), spec.layout(), spec.declared(), plan.maxBytes(), plan.antiHash());
    }

    private static GeneratedCase toCase(
            Candidate candidate, String name, Message reason, Plan plan, List<InputSpace> spaces, boolean extra) {
        var inside =
                candidate.spaces().stream().mapToObj(i -> spaces.get(i).name()).toList();
        var subtasks = plan.subtasks().stream()
                .filter(subtask -> subtask.where().constraints().isEmpty() || inside.contains(subtask.name()))
                .map(Plan.Subtask::name)
                .toList();
        if (subtasks.isEmpty() && !plan.subtasks().isEmpty()) {
            throw new BadInputException(Message.of("generator", "generate.in-no-subtask", name));
        }
        return new GeneratedCase(name, reason, candidate.input(), candidate.output(), subtasks, extra);
    }
}
