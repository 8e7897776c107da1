package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.formats.folder.FolderListing;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.GeneratorCommand;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** The cases that the author's generator programs print. Each program runs twice, to prove that it is repeatable. */
final class GeneratorProgramCases {
    /** A second, and a tick of the coarse clock that C's {@code time} reads. */
    private static final Duration CLOCK_MOVES_ON = Duration.ofMillis(1020);

    private final GenerationContext context;
    private final long seed;
    private final List<Job> jobs;
    private final List<GeneratorOutput> printed = new ArrayList<>();
    private Instant lastPrinted = Instant.EPOCH;

    private record Job(GeneratorCommand wanted, ProblemPrograms.BuiltProgram program) {}

    private record GeneratorOutput(Job job, HashedContent text) {}

    /** {@code made} is present only if the input is valid. */
    private record AnsweredOutput(InputCheckResult result, Optional<SecretCase> made) {}

    /** Finds and builds the programs. */
    GeneratorProgramCases(GenerationContext context, List<GeneratorCommand> wanted, long seed) {
        this.context = context;
        this.seed = seed;
        this.jobs = wanted.stream()
                .map(each -> new Job(each, context.problemPrograms().build(source(each))))
                .toList();
    }

    private Path source(GeneratorCommand wanted) {
        var folder = context.folder();
        return folder.find(wanted.program(), "generators", "").orElseThrow(() -> {
            var known = context.problemPrograms().programsIn(folder.generators()).stream()
                    .map(FolderListing::nameOf)
                    .toList();
            var fault = Message.of("problem", "run.missing", wanted.program());
            return wanted.run().error(SpellingSuggestions.withSuggestion(fault, wanted.program(), known));
        });
    }

    /** Makes the cases in the order of {@code tests.yaml}, and counts each in the coverage. */
    List<SecretCase> make(boolean needSubtask) throws IOException {
        var cases = new ArrayList<SecretCase>();
        if (jobs.isEmpty()) {
            return cases;
        }
        context.progress().begin(Message.of("problem", "run.stage"), jobs.size() * 2L);
        ParallelInputs.forEachInOrder(jobs, job -> 0L, this::print, (job, text) -> {
            printed.add(new GeneratorOutput(job, text));
            context.progress().advance(1);
        });
        lastPrinted = Instant.now();
        ParallelInputs.forEachInOrder(
                printed,
                each -> HashedContent.sizeOf(each.text()),
                each -> answer(each, needSubtask),
                (each, answeredOutput) -> {
                    if (!(answeredOutput.result() instanceof InputCheckResult.Passed passed)) {
                        // Saved here, in order, so that only the input that is named is left behind.
                        context.problemPrograms().temporaryContents().saveForAuthor(each.text());
                        throw fault(
                                each.job(), "run.invalid", ((InputCheckResult.Failed) answeredOutput.result()).fault());
                    }
                    var made = answeredOutput.made().orElseThrow();
                    context.coverage().count(made.input(), passed.values(), made.answer());
                    cases.add(made);
                    context.progress().advance(1);
                });
        return cases;
    }

    private HashedContent print(Job job) throws IOException {
        var ran = run(job);
        if (ran.isEmpty()) {
            throw fault(job, "run.silent");
        }
        return new HashedContent(context.inputChecker().withUnixLineEnds(ran));
    }

    private TemporaryContents.Stored run(Job job) throws IOException {
        var finishedRun = job.program().run(Content.of(""), job.wanted().arguments(seed));
        var failure = finishedRun.outcome().failure();
        if (failure.isPresent()) {
            throw fault(job, "run.failed", failure.get());
        }
        return finishedRun.output();
    }

    private AnsweredOutput answer(GeneratorOutput output, boolean needSubtask) throws IOException {
        var job = output.job();
        var result = context.inputChecker().checkContent(output.text(), TemporaryContents.pathForAuthor(output.text()));
        if (!(result instanceof InputCheckResult.Passed passed)) {
            return new AnsweredOutput(result, Optional.empty());
        }
        if (needSubtask && passed.subtasks().isEmpty()) {
            throw fault(job, "run.in-no-subtask");
        }
        var input = passed.isClean() ? output.text() : context.retain(passed, output.text());
        var made = SecretCase.generated(
                job.wanted().name(),
                "run",
                Message.of("problem", "why.run", job.wanted().command(seed)),
                input,
                context.reference().answer(input, job.wanted().name()),
                passed.subtaskNames());
        return new AnsweredOutput(passed, Optional.of(made));
    }

    /** Runs each program again, in a later second than before: {@code srand(time(0))} repeats within one. */
    void requireRepeatable() throws IOException {
        if (printed.isEmpty()) {
            return;
        }
        context.progress().begin(Message.of("problem", "run.stage-again"), printed.size());
        var later = Instant.ofEpochSecond(lastPrinted.getEpochSecond()).plus(CLOCK_MOVES_ON);
        try {
            long wait = Duration.between(Instant.now(), later).toMillis();
            Thread.sleep(Math.max(0, Math.min(wait, CLOCK_MOVES_ON.toMillis())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        ParallelInputs.forEachInOrder(printed, each -> 0L, each -> run(each.job()), (each, again) -> {
            if (!context.inputChecker()
                    .withUnixLineEnds(again)
                    .sha256()
                    .equals(each.text().sha256())) {
                throw fault(each.job(), "run.unrepeatable");
            }
            again.discard();
            context.progress().advance(1);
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
