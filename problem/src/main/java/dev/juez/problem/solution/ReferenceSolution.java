package dev.juez.problem.solution;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.SanitizedProgram;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.generator.ReferenceTracer;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.store.UnixLineEnds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The solution that gives a problem's answers. The answers last until {@link ProblemPrograms} is closed. Thread-safe.
 */
public final class ReferenceSolution {

    private final ProblemFolder folder;
    private final String name;
    private final String relativeName;
    private final SolutionRunner solution;
    private final Optional<SanitizerCheck> sanitizers;
    private final SlowRuns slowRuns;
    private final Comparison comparison;
    private final ProblemPrograms problemPrograms;
    private final TemporaryContents temporaryContents;
    private final AtomicBoolean hasPrinted = new AtomicBoolean();
    private final FirstReferenceFailure firstFailure;

    /** Builds the solution that {@code tests.yaml} names, or else the first accepted submission. */
    public ReferenceSolution(ProblemFolder folder, TestSetSettings settings, ProblemPrograms problemPrograms) {
        this.folder = folder;
        this.problemPrograms = problemPrograms;
        comparison =
                problemPrograms.newCaseJudging().checker().orElseGet(IcpcReader.comparisonSetting(folder)::comparison);
        temporaryContents = problemPrograms.temporaryContents();
        var named = settings.reference();
        if (named.isEmpty() && problemPrograms.newCaseJudging().isInteractive()) {
            // An interactor needs no answer, and a solution can give none without it.
            name = "";
            relativeName = name;
            solution = input -> new SolutionRunner.Attempt(
                    problemPrograms.temporaryContents().store(Content.of("")), Optional.empty(), Duration.ZERO);
            hasPrinted.set(true);
            sanitizers = Optional.empty();
        } else if (named.isPresent() && ReferenceFinder.isBuiltIn(named.get())) {
            name = named.get().text();
            relativeName = name;
            solution = new SolutionRunner.BuiltIn(ReferenceFinder.builtIn(named.get()), temporaryContents);
            sanitizers = Optional.empty();
        } else {
            var source = named.map(value -> ReferenceFinder.program(folder, value))
                    .orElseGet(() -> ReferenceFinder.firstAccepted(folder, problemPrograms));
            name = source.toString();
            relativeName = folder.relative(source);
            solution = new SolutionRunner.Compiled(problemPrograms.buildSolution(source));
            sanitizers = Optional.of(new SanitizerCheck(source, problemPrograms));
        }
        firstFailure = new FirstReferenceFailure(folder, name, temporaryContents);
        var limits = ProblemYaml.read(folder).limits();
        slowRuns = new SlowRuns(
                limits.time(),
                solution instanceof SolutionRunner.Compiled compiled
                        ? compiled.program().timeAllowed(limits)
                        : limits.time());
    }

    public String name() {
        return name;
    }

    /** The solution's path within the problem folder, or its name if it is built in. */
    public String relativeName() {
        return relativeName;
    }

    /** What can be learnt from the solution's source. */
    public ReferenceTracer tracer(Progress progress) throws IOException {
        return isProgram() ? TracedReference.of(Path.of(name), problemPrograms, progress) : ReferenceTracer.NONE;
    }

    public boolean isProgram() {
        return solution instanceof SolutionRunner.Compiled;
    }

    /** Answers an input, which messages call {@code caseName}. */
    public HashedContent answer(Content input, String caseName) throws IOException {
        return new HashedContent(asAnswer(solve(input, caseName)));
    }

    /** Answers an input without keeping a temporary file, for searches that try very many inputs. */
    public byte[] answerOnce(Content input, String caseName) throws IOException {
        var output = solve(input, caseName);
        var answer = asAnswer(output).bytes();
        output.discard();
        return answer;
    }

    private TemporaryContents.Stored solve(Content input, String caseName) throws IOException {
        firstFailure.throwIfAny();
        var attempt = solution.solve(input);
        if (attempt.failure().isPresent()) {
            // The sanitizers can tell the line behind a crash.
            if (attempt.failure().get().kind() == SolutionRunner.Kind.CRASHED) {
                requireNoUndefinedBehaviour(input);
            }
            throw firstFailure.addFailedRun(input, caseName, attempt.failure().get(), attempt.time());
        }
        slowRuns.add(input, caseName, attempt.time());
        var output = attempt.output();
        if (!output.isEmpty()) {
            hasPrinted.set(true);
        }
        return output;
    }

    /**
     * Runs the solution under the sanitizers. Call this before an answer is written or shown.
     *
     * @throws BadInputException at its line, if they find a fault on this input
     */
    public void requireNoUndefinedBehaviour(Content input) throws IOException {
        var fault = sanitizers.isPresent() ? sanitizers.get().faultOn(input) : Optional.<SanitizedProgram.Fault>empty();
        if (fault.isPresent()) {
            throw firstFailure.addSanitizerFault(input, fault.get());
        }
    }

    /** Names the slowest input so far, and saves it, if the reference took longer on it than a submission may. */
    public Optional<Message> timeLimitWarning() throws IOException {
        return slowRuns.warning(name, temporaryContents);
    }

    /** Why the sanitizers did not check all the inputs that they were given, if they did not. */
    public Optional<Message> sanitizerWarning() {
        return sanitizers.flatMap(SanitizerCheck::warning);
    }

    /**
     * Turns an output into an answer. Under an exact comparison, adding a final line break would fail the reference
     * itself.
     */
    private Content asAnswer(Content output) {
        return comparison instanceof Comparison.Exact
                ? UnixLineEnds.convert(output)
                : UnixLineEnds.convertAndTerminate(output);
    }

    /** Why the reference's output would be judged wrong against the author's answer file; empty if it would pass. */
    public Optional<Message> contradiction(Content input, Content answer, Path authors) throws IOException {
        return problemPrograms.newCaseJudging().isInteractive()
                ? Optional.empty()
                : problemPrograms
                        .rejectionOf(comparison, input, authors, temporaryContents.save(answer))
                        .map(Reason::message);
    }

    /**
     * Refuses an answer that the problem's output spec does not describe, since every program would then get no grade.
     */
    public void requireValidAnswer(Content input, Content answer) throws IOException {
        if (comparison instanceof Comparison.BySpec) {
            var file = temporaryContents.save(answer);
            var rejection = problemPrograms.rejectionOf(comparison, input, file, file);
            Files.delete(file);
            if (rejection.isPresent()) {
                throw new BadInputException(
                        Place.of(folder.outputSpec()),
                        Message.of(
                                "problem",
                                "reference.invalid-answer",
                                rejection.get().message(),
                                temporaryContents.saveForAuthor(input)));
            }
        }
    }

    /** Refuses a set that an empty program would pass. */
    public void requireSomeOutput() {
        if (!hasPrinted.get()) {
            throw new BadInputException(Message.of("problem", "reference.silent", name));
        }
    }
}
