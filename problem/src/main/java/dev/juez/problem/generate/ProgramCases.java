package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.formats.folder.FolderListing;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.ProgramCase;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.store.LineEnds;
import dev.juez.problem.validate.InOrder;
import dev.juez.problem.validate.Inspection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** The cases that the author's programs print: run, validated, answered, and run again to prove that they repeat. */
final class ProgramCases {
    /** A second, and a tick of the coarse clock that C's {@code time} reads. */
    private static final Duration CLOCK_MOVES_ON = Duration.ofMillis(1020);

    private final Makings makings;
    private final long seed;
    private final List<Job> jobs;
    private final List<Printed> printed = new ArrayList<>();
    private Instant lastPrinted = Instant.EPOCH;

    private record Job(ProgramCase wanted, ProblemPrograms.Tool program) {}

    private record Printed(Job job, Hashed text) {}

    /** Made only if the inspection was passed. */
    private record Answered(Inspection inspection, Optional<SecretCase> made) {}

    /** Finds and builds the programs. */
    ProgramCases(Makings makings, List<ProgramCase> wanted, long seed) {
        this.makings = makings;
        this.seed = seed;
        this.jobs = wanted.stream()
                .map(each -> new Job(each, makings.workbench().build(source(each))))
                .toList();
    }

    private Path source(ProgramCase wanted) {
        var folder = makings.folder();
        return folder.find(wanted.program(), "generators", "").orElseThrow(() -> {
            var known = makings.workbench().programsIn(folder.generators()).stream()
                    .map(FolderListing::nameOf)
                    .toList();
            var fault = Message.of("problem", "run.missing", wanted.program());
            return wanted.run().error(SpellingSuggestions.withSuggestion(fault, wanted.program(), known));
        });
    }

    /** The cases, in the order of {@code tests.yaml}, each counted in the tally. */
    List<SecretCase> make(boolean needSubtask) throws IOException {
        var cases = new ArrayList<SecretCase>();
        if (jobs.isEmpty()) {
            return cases;
        }
        makings.progress().begin(Message.of("problem", "run.stage"), jobs.size() * 2L);
        InOrder.run(jobs, job -> 0L, this::print, (job, text) -> {
            printed.add(new Printed(job, text));
            makings.progress().advance(1);
        });
        lastPrinted = Instant.now();
        InOrder.run(
                printed, each -> Hashed.sizeOf(each.text()), each -> answer(each, needSubtask), (each, answered) -> {
                    if (!(answered.inspection() instanceof Inspection.Passed passed)) {
                        // Saved here, in order, so that only the input that is named is left behind.
                        makings.workbench().scratch().saveEvidence(each.text());
                        throw fault(each.job(), "run.invalid", ((Inspection.Failed) answered.inspection()).fault());
                    }
                    var made = answered.made().orElseThrow();
                    makings.tally().count(made.input(), passed.values(), made.answer());
                    cases.add(made);
                    makings.progress().advance(1);
                });
        return cases;
    }

    private Hashed print(Job job) throws IOException {
        var ran = run(job);
        if (ran.isEmpty()) {
            throw fault(job, "run.silent");
        }
        return new Hashed(LineEnds.terminated(ran));
    }

    private TemporaryContents.Kept run(Job job) throws IOException {
        var ran = job.program().run(Content.of(""), job.wanted().arguments(seed));
        var failure = ran.outcome().failure();
        if (failure.isPresent()) {
            throw fault(job, "run.failed", failure.get());
        }
        return ran.output();
    }

    private Answered answer(Printed output, boolean needSubtask) throws IOException {
        var job = output.job();
        var inspection = makings.inspector().content(output.text(), TemporaryContents.placeOfEvidence(output.text()));
        if (!(inspection instanceof Inspection.Passed passed)) {
            return new Answered(inspection, Optional.empty());
        }
        if (needSubtask && passed.subtasks().isEmpty()) {
            throw fault(job, "run.in-no-subtask");
        }
        var input = passed.isClean() ? output.text() : makings.lasting(passed, output.text());
        var made = SecretCase.made(
                job.wanted().name(),
                "run",
                Message.of("problem", "why.run", job.wanted().command(seed)),
                input,
                makings.reference().answer(input),
                passed.subtaskNames());
        return new Answered(passed, Optional.of(made));
    }

    /** Runs each program again, in a later second than before: {@code srand(time(0))} repeats within one. */
    void requireRepeatable() throws IOException {
        var later = Instant.ofEpochSecond(lastPrinted.getEpochSecond()).plus(CLOCK_MOVES_ON);
        try {
            long wait = Duration.between(Instant.now(), later).toMillis();
            Thread.sleep(Math.max(0, Math.min(wait, CLOCK_MOVES_ON.toMillis())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        InOrder.run(printed, each -> 0L, each -> run(each.job()), (each, again) -> {
            if (!LineEnds.terminated(again).sha256().equals(each.text().sha256())) {
                throw fault(each.job(), "run.unrepeatable");
            }
            again.discard();
        });
    }

    /** The message's first argument is the command. */
    private BadInputException fault(Job job, String key, Message... details) throws IOException {
        var arguments = new ArrayList<Object>(List.of(job.wanted().command(seed)));
        arguments.addAll(List.of(details));
        var place = job.wanted().run().place();
        return new BadInputException(
                new Place(place.file(), place.line(), 0, null), new Message("problem", key, arguments));
    }
}
