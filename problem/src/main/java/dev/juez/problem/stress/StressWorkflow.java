package dev.juez.problem.stress;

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
import dev.juez.problem.generate.KeptCaseWriter;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.store.TestSetTransaction;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One run of {@code stress}: searches for a failing input, shrinks it, and checks that the failure repeats. */
public final class StressWorkflow {
    /** Favours small inputs: a student needs one, and they keep finding new faults for longer than large inputs do. */
    private static final SearchCursor.SizeBalance BALANCE = new SearchCursor.SizeBalance(240, 4);

    private static final Duration SHRINKING = Duration.ofSeconds(8);
    private static final Duration OVERTIME = Duration.ofMinutes(1);

    private final ProblemFolder folder;
    private final ProblemPrograms problemPrograms;
    private final Stress.Request request;
    private final Predicate<Content> excluded;
    private final Progress progress;
    private final LocalJudge judge;
    private final StressTester tester;
    private final Program program;
    private final Queue<SearchCursor.FailingRun> failures = new ConcurrentLinkedQueue<>();

    /** Builds the reference and the program. */
    public StressWorkflow(
            ProblemFolder folder,
            ProblemPrograms problemPrograms,
            Stress.Request request,
            Predicate<Content> excluded,
            Progress progress) {
        this.folder = folder;
        this.problemPrograms = problemPrograms;
        this.request = request;
        this.excluded = excluded;
        this.progress = progress;
        var submission = request.submission();
        judge = problemPrograms.judgeFor(List.of(submission));
        tester = new StressTester(folder, request.overrides(), problemPrograms, progress);
        program = judge.build(
                submission, folder.id(), problemPrograms.newCaseJudging().setup());
    }

    public Stress run() {
        var cursor = new SearchCursor(
                tester.conditionsOf(subtasks()).stream()
                        .map(where -> new InputPool(tester, tester.inputs(where, request.seed()), false))
                        .toList(),
                BALANCE);
        search(cursor, request.time(), Integer.MAX_VALUE);
        search(cursor, OVERTIME, request.leastTries());
        var found = failures.stream()
                .min(Comparator.comparingLong(failingRun -> failingRun.answered().inputBytes))
                .map(this::explain);
        var kept = found.filter(each -> request.keep()).map(this::keep);
        return new Stress(cursor.effort(), found, kept);
    }

    /** Tries inputs until the program fails, the time is up, or this many inputs have been tried in all. */
    private void search(SearchCursor cursor, Duration time, int inputs) {
        BooleanSupplier goesOn =
                () -> failures.isEmpty() && !cursor.isOver() && cursor.effort().inputs() < inputs;
        if (goesOn.getAsBoolean()) {
            var stage =
                    Message.of("problem", "stress.stage", request.submission().name());
            new TimedParallelLoop(judge.capacity(), progress).repeat(stage, Deadline.after(time), () -> {
                cursor.step(answered -> tester.judge(program, answered))
                        .filter(failingRun -> !excluded.test(failingRun.answered().input))
                        .ifPresent(failures::add);
                return goesOn.getAsBoolean();
            });
        }
    }

    private List<Subtask> subtasks() {
        var all = tester.settings.subtasks();
        return request.subtask()
                .map(name -> List.of(all.stream()
                        .filter(subtask -> subtask.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(
                                Place.of(folder.testsYaml()),
                                SpellingSuggestions.withSuggestion(
                                        Message.of("problem", "stress.no-subtask", name),
                                        name,
                                        all.stream().map(Subtask::name).toList())))))
                .orElse(all);
    }

    private Stress.Counterexample explain(SearchCursor.FailingRun failingRun) {
        var differingRun =
                RepeatabilityCheck.findDifferingRun(tester, program, failingRun.answered(), failingRun.result());
        boolean repeatable = differingRun
                .filter(other -> other.verdict() != failingRun.result().verdict())
                .isEmpty();
        var shrunk = repeatable ? shrink(failingRun) : failingRun;
        if (!shrunk.equals(failingRun) && failingRun.result().verdict() != Verdict.TLE) {
            differingRun = RepeatabilityCheck.findDifferingRun(tester, program, shrunk.answered(), shrunk.result());
        }
        var answered = shrunk.answered();
        tester.requireNoUndefinedBehaviour(answered);
        return new Stress.Counterexample(
                answered.input,
                answered.answer,
                shrunk.result(),
                answered.reason,
                failingRun.answered().inputBytes,
                differingRun);
    }

    /** Each step must fail with the same verdict, and a slow program must stay clearly slow. */
    private SearchCursor.FailingRun shrink(SearchCursor.FailingRun failingRun) {
        var verdict = failingRun.result().verdict();
        var best = new AtomicReference<>(failingRun);
        // No minimum number of tries after a TLE, since each try would be slow on any machine.
        var requiredTries = new AtomicInteger(verdict == Verdict.TLE ? 0 : request.leastTries());
        progress.begin(Message.of("problem", "stress.shrinking"), 1);
        Predicate<Input> fails = input -> {
            requiredTries.decrementAndGet();
            var smaller = tester.answer(input.content(), failingRun.answered().name, failingRun.answered().reason)
                    .filter(answered -> !excluded.test(answered.input))
                    .map(answered -> new SearchCursor.FailingRun(
                            failingRun.pool(),
                            answered,
                            tester.judge(
                                    program, answered, verdict == Verdict.TLE ? RepeatabilityCheck.CLEARLY_SLOW : 1)))
                    .filter(each -> each.result().verdict() == verdict);
            // The result shown is one under the problem's own time limit.
            smaller.ifPresent(each -> best.set(
                    verdict == Verdict.TLE
                            ? new SearchCursor.FailingRun(failingRun.pool(), each.answered(), failingRun.result())
                            : each));
            return smaller.isPresent();
        };
        var usual = Deadline.after(SHRINKING);
        var last = Deadline.after(SHRINKING.plus(OVERTIME));
        failingRun
                .pool()
                .inputs
                .shrink(
                        tester.read(failingRun.answered()),
                        fails,
                        () -> (requiredTries.get() > 0 ? last : usual).hasPassed());
        progress.advance(1);
        return requireNonNull(best.get());
    }

    private String keep(Stress.Counterexample found) {
        var name = request.submission().name();
        var why = Why.of(Message.of(
                "problem",
                "stress.catches",
                List.of(name + " (" + found.result().verdict() + ")"),
                found.origin()));
        var kept = new KeptCaseWriter.NewCase(
                "against-" + request.submission().student(), found.input(), found.expected(), why);
        tester.reference.sanitizerWarning().ifPresent(progress::warn);
        try (var transaction = TestSetTransaction.open(folder)) {
            return new KeptCaseWriter(folder, problemPrograms, progress)
                    .add(List.of(kept), transaction)
                    .get(0);
        }
    }
}
