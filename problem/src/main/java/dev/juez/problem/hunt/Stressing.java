package dev.juez.problem.hunt;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Program;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Input;
import dev.juez.problem.Stress;
import dev.juez.problem.Why;
import dev.juez.problem.generate.Keeper;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.store.Staging;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One run of {@code stress}: search, shrink, and make sure. */
public final class Stressing {
    /** A student needs a small input, and small ones go on finding coincidences long after large ones run out of news. */
    private static final Trail.Pace PACE = new Trail.Pace(240, 4);

    private static final Duration SHRINKING = Duration.ofSeconds(8);
    private static final Duration OVERTIME = Duration.ofMinutes(1);

    private final ProblemFolder folder;
    private final ProblemPrograms workbench;
    private final Stress.Request request;
    private final Predicate<Content> excluded;
    private final Progress progress;
    private final LocalJudge judge;
    private final Rules rules;
    private final Program program;
    private final Queue<Trail.Hit> hits = new ConcurrentLinkedQueue<>();

    /** Builds the reference and the program. */
    public Stressing(
            ProblemFolder folder,
            ProblemPrograms workbench,
            Stress.Request request,
            Predicate<Content> excluded,
            Progress progress) {
        this.folder = folder;
        this.workbench = workbench;
        this.request = request;
        this.excluded = excluded;
        this.progress = progress;
        var submission = request.submission();
        judge = workbench.judgeFor(List.of(submission));
        rules = new Rules(folder, request.overrides(), workbench, progress);
        program = judge.build(submission, folder.id(), workbench.criteria().setup());
    }

    public Stress run() {
        var trail = new Trail(
                rules.conditionsOf(subtasks()).stream()
                        .map(where -> new Ground(rules, rules.inputs(where, request.seed()), false))
                        .toList(),
                PACE);
        search(trail, request.time(), Integer.MAX_VALUE);
        search(trail, OVERTIME, request.leastTries());
        var found = hits.stream()
                .min(Comparator.comparingLong(hit -> hit.probe().inputBytes))
                .map(this::explain);
        var kept = found.filter(each -> request.keep()).map(this::keep);
        return new Stress(trail.effort(), found, kept);
    }

    /** Follows the trail until the program fails, the time is up, or it has been run on so many inputs in all. */
    private void search(Trail trail, Duration time, int inputs) {
        BooleanSupplier goesOn =
                () -> hits.isEmpty() && !trail.isOver() && trail.effort().inputs() < inputs;
        if (goesOn.getAsBoolean()) {
            var stage =
                    Message.of("problem", "stress.stage", request.submission().name());
            new Crew(judge.capacity(), progress).repeat(stage, Deadline.in(time), () -> {
                trail.step(probe -> rules.judge(program, probe))
                        .filter(hit -> !excluded.test(hit.probe().input))
                        .ifPresent(hits::add);
                return goesOn.getAsBoolean();
            });
        }
    }

    private List<Subtask> subtasks() {
        var all = rules.recipe.subtasks();
        return request.subtask()
                .map(name -> List.of(all.stream()
                        .filter(subtask -> subtask.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(
                                Place.of(folder.recipe()),
                                SpellingSuggestions.withSuggestion(
                                        Message.of("problem", "stress.no-subtask", name),
                                        name,
                                        all.stream().map(Subtask::name).toList())))))
                .orElse(all);
    }

    private Stress.Counterexample explain(Trail.Hit hit) {
        var otherwise = Repeats.differing(rules, program, hit.probe(), hit.result());
        boolean steady = otherwise
                .filter(other -> other.verdict() != hit.result().verdict())
                .isEmpty();
        var shrunk = steady ? shrink(hit) : hit;
        if (!shrunk.equals(hit) && hit.result().verdict() != Verdict.TLE) {
            otherwise = Repeats.differing(rules, program, shrunk.probe(), shrunk.result());
        }
        var probe = shrunk.probe();
        rules.requireDefinedOn(probe);
        return new Stress.Counterexample(
                probe.input, probe.answer, shrunk.result(), probe.reason, hit.probe().inputBytes, otherwise);
    }

    /** Each step must fail with the same verdict, and a slow program must stay clearly slow. */
    private Trail.Hit shrink(Trail.Hit hit) {
        var verdict = hit.result().verdict();
        var best = new AtomicReference<>(hit);
        // A program that is too slow makes its own tries slow, on any machine.
        var owed = new AtomicInteger(verdict == Verdict.TLE ? 0 : request.leastTries());
        progress.begin(Message.of("problem", "stress.shrinking"), 1);
        Predicate<Input> fails = input -> {
            owed.decrementAndGet();
            var smaller = rules.probe(input.content(), hit.probe().name, hit.probe().reason)
                    .filter(probe -> !excluded.test(probe.input))
                    .map(probe -> new Trail.Hit(
                            hit.ground(),
                            probe,
                            rules.judge(program, probe, verdict == Verdict.TLE ? Repeats.CLEARLY_SLOW : 1)))
                    .filter(each -> each.result().verdict() == verdict);
            // The result shown is one under the problem's own time limit.
            smaller.ifPresent(each ->
                    best.set(verdict == Verdict.TLE ? new Trail.Hit(hit.ground(), each.probe(), hit.result()) : each));
            return smaller.isPresent();
        };
        var usual = Deadline.in(SHRINKING);
        var last = Deadline.in(SHRINKING.plus(OVERTIME));
        hit.ground().inputs.shrink(rules.read(hit.probe()), fails, () -> (owed.get() > 0 ? last : usual).hasPassed());
        progress.advance(1);
        return requireNonNull(best.get());
    }

    private String keep(Stress.Counterexample found) {
        var name = request.submission().name();
        var why = Why.of(Message.of(
                "problem", "hunt.catches", List.of(name + " (" + found.result().verdict() + ")"), found.origin()));
        var kept =
                new Keeper.NewCase("against-" + request.submission().student(), found.input(), found.expected(), why);
        rules.reference.sanitizerGap().ifPresent(progress::warn);
        try (var staging = Staging.open(folder)) {
            return new Keeper(folder, workbench, progress)
                    .add(List.of(kept), staging)
                    .get(0);
        }
    }
}
