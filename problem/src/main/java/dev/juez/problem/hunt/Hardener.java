package dev.juez.problem.hunt;

import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Hardening;
import dev.juez.problem.Overrides;
import dev.juez.problem.Why;
import dev.juez.problem.generate.Keeper;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.Staging;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One run of {@code harden}: examine, search, choose, regrade and keep, each within its share of the time. */
public final class Hardener {
    private static final int NAMED_IN_A_REASON = 3;

    private final ProblemFolder folder;
    private final ProblemPrograms workbench;
    private final Hardening.Request request;
    private final Progress progress;
    private final long start = System.nanoTime();
    private final Suspects suspects;
    private final List<Suspect> programs;
    private final Rules rules;
    private final Sets sets;
    private final Crew crew;
    private final Chase chase;

    /** Finds the programs and builds the reference, which counts towards the time. */
    public Hardener(
            ProblemFolder folder,
            TestSet set,
            ProblemPrograms workbench,
            Hardening.Request request,
            Progress progress) {
        this.folder = folder;
        this.workbench = workbench;
        this.request = request;
        this.progress = progress;
        suspects = new Suspects(folder, workbench);
        programs = suspects.programs(request.submissions());
        var submissions = programs.stream().map(each -> each.submission).toList();
        var judge = workbench.judgeFor(submissions);
        judge.expect(submissions);
        rules = new Rules(folder, Overrides.NONE, workbench, progress);
        sets = Sets.of(set, judge);
        crew = new Crew(judge.capacity(), progress);
        chase = new Chase(rules, judge, sets, request.seed());
    }

    private Deadline after(int percent) {
        return new Deadline(start + request.time().toNanos() / 100 * percent);
    }

    /** Adds the cases through {@code staging}, or with none only says which it would add. */
    public Hardening run(Optional<Staging> staging) {
        try {
            var mutants = examineAndMutate();
            var all = Stream.concat(programs.stream(), mutants.stream()).toList();
            chase.run(all, crew, after(80));
            requireDefinedOnFinds();
            var jury = new Jury(rules, programs);
            var doubt = jury.doubtOverTheSet()
                    .or(() -> chase.finds().stream()
                            .flatMap(find -> jury.doubtOver(find).stream())
                            .findFirst());
            var chosen = choose(all, jury, doubt.isEmpty() ? chase.finds() : List.of());
            var regrading = new Regrading(rules, sets, workbench.scratch(), List.copyOf(chosen.keySet()));
            regrading.run(programs, crew, after(100));
            return new Hardening(
                    outcomes(programs),
                    outcomes(mutants),
                    keep(chosen, staging),
                    doubt,
                    regrading.changes(),
                    regrading.unreached());
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    /** Whatever the time, since a program may fail an input only because the reference's answer is wrong. */
    private void requireDefinedOnFinds() {
        crew.forEach(
                Message.of("problem", "harden.choosing"),
                Deadline.never(),
                chase.finds(),
                find -> rules.requireDefinedOn(find.probe()));
        rules.reference.sanitizerGap().ifPresent(progress::warn);
    }

    private List<Suspect> examineAndMutate() throws IOException {
        var accepted = programs.stream().filter(Suspect::isAccepted).toList();
        crew.forEach(
                Message.of("problem", "harden.examining"), after(80), accepted, each -> chase.examine(each, after(80)));
        var mutants = suspects.mutants(accepted.stream()
                .filter(each -> request.mutate() && each.passedTheSet())
                .toList());
        sets.judge()
                .expect(Stream.concat(programs.stream(), mutants.stream())
                        .map(each -> each.submission)
                        .toList());
        return mutants;
    }

    /** The inputs to add. A suspect that none of them catches after all is marked so. */
    private Map<Chase.Find, List<Suspect>> choose(List<Suspect> all, Jury jury, List<Chase.Find> finds) {
        var exposed =
                all.stream().filter(each -> each.fate == Hardening.Fate.EXPOSED).toList();
        var fit = new CopyOnWriteArrayList<>(finds);
        var stage = Message.of("problem", "harden.choosing");
        // An accepted solution's word is heard whatever the time, since a case must not be added without it.
        crew.forEach(
                stage,
                Deadline.never(),
                finds,
                find -> jury.objectionTo(find).ifPresent(objection -> {
                    fit.remove(find);
                    progress.warn(objection);
                }));
        crew.forEach(
                stage,
                after(90),
                exposed,
                each -> fit.stream()
                        .filter(find -> find.concerns(each) && !after(90).hasPassed())
                        .forEach(find -> each.resultOn(find.probe(), rules)));
        var chosen = Cover.of(fit, exposed);
        exposed.stream()
                .filter(each -> chosen.values().stream().noneMatch(caught -> caught.contains(each)))
                .forEach(each -> each.fate = Hardening.Fate.WITHHELD);
        return chosen;
    }

    private List<Hardening.Case> keep(Map<Chase.Find, List<Suspect>> chosen, Optional<Staging> staging) {
        var reasons = new ArrayList<Message>();
        var cases = new ArrayList<Keeper.NewCase>();
        chosen.forEach((find, caught) -> {
            var probe = find.probe();
            var named = new ArrayList<Object>();
            caught.stream().limit(NAMED_IN_A_REASON).forEach(each -> named.add(describe(each, probe)));
            if (caught.size() > named.size()) {
                named.add(Message.of("problem", "harden.more", caught.size() - named.size()));
            }
            var reason = Message.of("problem", "hunt.catches", named, probe.reason);
            reasons.add(reason);
            cases.add(new Keeper.NewCase(probe.name, probe.input, probe.answer, Why.of(reason)));
        });
        var names = staging.map(held -> new Keeper(folder, workbench, progress).add(cases, held))
                .orElseGet(() -> cases.stream().map(Keeper.NewCase::name).toList());
        var finds = List.copyOf(chosen.keySet());
        return IntStream.range(0, cases.size())
                .mapToObj(i -> new Hardening.Case(names.get(i), finds.get(i).probe().inputBytes, reasons.get(i)))
                .toList();
    }

    private Object describe(Suspect suspect, Probe probe) {
        var text = suspect.submission.name() + " ("
                + suspect.resultOn(probe, rules).verdict() + ")";
        return suspect.isMutant() ? Message.of("problem", "harden.a-mutant", text) : text;
    }

    private List<Hardening.Outcome> outcomes(List<Suspect> suspects) {
        return suspects.stream().map(each -> each.outcome(rules)).toList();
    }
}
