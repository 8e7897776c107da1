package dev.juez.problem.harden;

import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Hardening;
import dev.juez.problem.Overrides;
import dev.juez.problem.Why;
import dev.juez.problem.generate.KeptCaseWriter;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.TestSetTransaction;
import dev.juez.problem.stress.AnsweredInput;
import dev.juez.problem.stress.Deadline;
import dev.juez.problem.stress.StressTester;
import dev.juez.problem.stress.TimedParallelLoop;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run of {@code harden}: grades the programs, searches for inputs that they fail, chooses a few, works out the new
 * scores and adds the cases. Each step has a share of the time.
 */
public final class HardenWorkflow {
    private static final int NAMED_IN_A_REASON = 3;

    private final ProblemFolder folder;
    private final ProblemPrograms problemPrograms;
    private final Hardening.Request request;
    private final Progress progress;
    private final long start = System.nanoTime();
    private final TargetProgramFinder finder;
    private final List<TargetProgram> programs;
    private final StressTester tester;
    private final TestSetGrader grader;
    private final TimedParallelLoop loop;
    private final CounterexampleSearch search;

    /** Finds the programs and builds the reference, which counts towards the time. */
    public HardenWorkflow(
            ProblemFolder folder,
            TestSet set,
            ProblemPrograms problemPrograms,
            Hardening.Request request,
            Progress progress) {
        this.folder = folder;
        this.problemPrograms = problemPrograms;
        this.request = request;
        this.progress = progress;
        finder = new TargetProgramFinder(folder, problemPrograms);
        programs = finder.programs(request.submissions());
        var submissions = programs.stream().map(each -> each.submission).toList();
        var judge = problemPrograms.judgeFor(submissions);
        judge.expect(submissions);
        tester = new StressTester(folder, Overrides.NONE, problemPrograms, progress);
        grader = TestSetGrader.of(set, judge);
        loop = new TimedParallelLoop(judge.capacity(), progress);
        search = new CounterexampleSearch(tester, judge, grader, request.seed());
    }

    private Deadline deadlineAtPercent(int percent) {
        return new Deadline(start + request.time().toNanos() / 100 * percent);
    }

    /** Adds the cases through the transaction. With no transaction, only reports the cases that it would add. */
    public Hardening run(Optional<TestSetTransaction> transaction) {
        try {
            var mutants = examineAndMutate();
            var all = Stream.concat(programs.stream(), mutants.stream()).toList();
            search.run(all, loop, deadlineAtPercent(80));
            requireNoUndefinedBehaviourOnFoundInputs();
            var crossCheck = new ReferenceCrossCheck(tester, programs);
            var doubt = crossCheck
                    .doubtFromTestSet()
                    .or(() -> search.exposingInputs().stream()
                            .flatMap(exposingInput -> crossCheck.doubtFromInput(exposingInput).stream())
                            .findFirst());
            var chosen = choose(all, crossCheck, doubt.isEmpty() ? search.exposingInputs() : List.of());
            var scoreChanges =
                    new ScoreChanges(tester, grader, problemPrograms.temporaryContents(), List.copyOf(chosen.keySet()));
            scoreChanges.run(programs, loop, deadlineAtPercent(100));
            return new Hardening(
                    outcomes(programs),
                    outcomes(mutants),
                    keep(chosen, transaction),
                    doubt,
                    scoreChanges.changes(),
                    scoreChanges.notRegraded());
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** Runs even past the deadline, since a program may fail an input only because the reference's answer is wrong. */
    private void requireNoUndefinedBehaviourOnFoundInputs() {
        loop.forEach(
                Message.of("problem", "harden.choosing"),
                Deadline.never(),
                search.exposingInputs(),
                exposingInput -> tester.requireNoUndefinedBehaviour(exposingInput.answered()));
        tester.reference.sanitizerWarning().ifPresent(progress::warn);
    }

    private List<TargetProgram> examineAndMutate() throws IOException {
        var accepted = programs.stream().filter(TargetProgram::isAccepted).toList();
        loop.forEach(
                Message.of("problem", "harden.examining"),
                deadlineAtPercent(80),
                accepted,
                each -> search.examine(each, deadlineAtPercent(80)));
        var mutants = finder.mutants(accepted.stream()
                .filter(each -> request.mutate() && each.passedTheSet())
                .toList());
        grader.judge()
                .expect(Stream.concat(programs.stream(), mutants.stream())
                        .map(each -> each.submission)
                        .toList());
        return mutants;
    }

    /** Chooses the inputs to add. An exposed target that none of them catches is marked as withheld. */
    private Map<CounterexampleSearch.ExposingInput, List<TargetProgram>> choose(
            List<TargetProgram> all,
            ReferenceCrossCheck crossCheck,
            List<CounterexampleSearch.ExposingInput> exposingInputs) {
        var exposed =
                all.stream().filter(each -> each.fate == Hardening.Fate.EXPOSED).toList();
        var usable = new CopyOnWriteArrayList<>(exposingInputs);
        var stage = Message.of("problem", "harden.choosing");
        // This runs even past the deadline: no case may be added before the accepted solutions are tried on it.
        loop.forEach(
                stage,
                Deadline.never(),
                exposingInputs,
                exposingInput -> crossCheck.objectionTo(exposingInput).ifPresent(objection -> {
                    usable.remove(exposingInput);
                    progress.warn(objection);
                }));
        loop.forEach(
                stage,
                deadlineAtPercent(90),
                exposed,
                each -> usable.stream()
                        .filter(exposingInput -> exposingInput.concerns(each)
                                && !deadlineAtPercent(90).hasPassed())
                        .forEach(exposingInput -> each.resultOn(exposingInput.answered(), tester)));
        var chosen = GreedySetCover.choose(usable, exposed);
        exposed.stream()
                .filter(each -> chosen.values().stream().noneMatch(caught -> caught.contains(each)))
                .forEach(each -> each.fate = Hardening.Fate.WITHHELD);
        return chosen;
    }

    private List<Hardening.Case> keep(
            Map<CounterexampleSearch.ExposingInput, List<TargetProgram>> chosen,
            Optional<TestSetTransaction> transaction) {
        var reasons = new ArrayList<Message>();
        var cases = new ArrayList<KeptCaseWriter.NewCase>();
        chosen.forEach((exposingInput, caught) -> {
            var answered = exposingInput.answered();
            var named = new ArrayList<Object>();
            caught.stream().limit(NAMED_IN_A_REASON).forEach(each -> named.add(describe(each, answered)));
            if (caught.size() > named.size()) {
                named.add(Message.of("problem", "harden.more", caught.size() - named.size()));
            }
            var reason = Message.of("problem", "stress.catches", named, answered.reason);
            reasons.add(reason);
            cases.add(new KeptCaseWriter.NewCase(answered.name, answered.input, answered.answer, Why.of(reason)));
        });
        var names = transaction
                .map(open -> new KeptCaseWriter(folder, problemPrograms, progress).add(cases, open))
                .orElseGet(
                        () -> cases.stream().map(KeptCaseWriter.NewCase::name).toList());
        var exposingInputs = List.copyOf(chosen.keySet());
        return IntStream.range(0, cases.size())
                .mapToObj(i ->
                        new Hardening.Case(names.get(i), exposingInputs.get(i).answered().inputBytes, reasons.get(i)))
                .toList();
    }

    private Object describe(TargetProgram target, AnsweredInput answered) {
        var text = target.submission.name() + " ("
                + target.resultOn(answered, tester).verdict() + ")";
        return target.isMutant() ? Message.of("problem", "harden.a-mutant", text) : text;
    }

    private List<Hardening.Outcome> outcomes(List<TargetProgram> targets) {
        return targets.stream().map(each -> each.outcome(tester)).toList();
    }
}
