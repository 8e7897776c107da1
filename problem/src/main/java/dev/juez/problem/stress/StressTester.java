package dev.juez.problem.stress;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Program;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.formats.settings.WordingsFile;
import dev.juez.generator.Condition;
import dev.juez.generator.Input;
import dev.juez.generator.Inputs;
import dev.juez.generator.Spec;
import dev.juez.problem.Overrides;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceSolution;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a stress test needs from a problem: makes valid inputs, answers them, and judges a program on them. */
public final class StressTester {
    private static final int MOST_EXAMPLES = 16;
    private static final int EXAMPLE_BYTES = 1 << 10;

    public final TestSetSettings settings;
    final Spec spec;
    final Limits limits;
    public final ReferenceSolution reference;
    public final Comparison comparison;
    private final TemporaryContents temporaryContents;
    private final InputValidators validators;

    public StressTester(ProblemFolder folder, Overrides overrides, ProblemPrograms problemPrograms, Progress progress) {
        settings = TestSetSettings.read(folder);
        spec = settings.spec()
                .orElseThrow(
                        () -> new BadInputException(Place.of(folder.spec()), Message.of("problem", "stress.no-spec")));
        limits = overrides.applyTo(ProblemYaml.read(folder).limits());
        var settled = ComparisonInference.from(folder.cases())
                .withInferredSettings(overrides
                        .comparison()
                        .filter(rule -> !problemPrograms.newCaseJudging().isInteractive())
                        .or(problemPrograms.newCaseJudging()::checker)
                        .orElseGet(IcpcReader.comparisonSetting(folder)::comparison));
        comparison = settled instanceof Comparison.Lenient lenient ? withExamples(lenient, folder) : settled;
        reference = new ReferenceSolution(folder, settings, problemPrograms);
        temporaryContents = problemPrograms.temporaryContents();
        validators = new InputValidators(folder, problemPrograms, progress);
    }

    /** One input does not show which parts of an output are labels, so a program is first run on some small cases. */
    private static Comparison withExamples(Comparison.Lenient rule, ProblemFolder folder) {
        var examples = folder.cases().stream()
                .filter(each -> !each.answers().isEmpty())
                .filter(each ->
                        each.input().toFile().length() + each.answer().toFile().length() <= EXAMPLE_BYTES)
                .map(each ->
                        new Comparison.Lenient.Example(TextFiles.read(each.input()), TextFiles.read(each.answer())))
                .distinct()
                .toList();
        int stride = 1 + examples.size() / MOST_EXAMPLES;
        return new Comparison.Lenient(
                rule.strict(),
                new WordingsFile(folder.root().resolve(WordingsFile.NAME)).decided(),
                IntStream.range(0, examples.size())
                        .filter(i -> i % stride == 0)
                        .mapToObj(examples::get)
                        .toList());
    }

    /** The conditions that together make up these subtasks, or every input if the problem has none. */
    public List<Condition> conditionsOf(List<Subtask> subtasks) {
        var conditions = subtasks.stream().map(Subtask::where).toList();
        return settings.subtasks().isEmpty() || conditions.contains(Condition.ALWAYS)
                ? List.of(Condition.ALWAYS)
                : conditions;
    }

    public Inputs inputs(Condition where, long seed) {
        var plan = settings.plan(seed);
        // A different random stream from the test set's, whose cases the programs have already passed.
        return new Inputs(spec, where, ~seed, plan.maxBytes(), plan.antiHash());
    }

    /** The input with its answer, unless one of the problem's validators rejects it. */
    Optional<AnsweredInput> answer(Content input, String name, Message reason) {
        try {
            return validators.rejectionOf(input, Optional.empty()).isPresent()
                    ? Optional.empty()
                    : Optional.of(new AnsweredInput(input, reference.answerOnce(input, name), name, reason));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** Stops the search if the sanitizers find a fault in the reference on this input. */
    public void requireNoUndefinedBehaviour(AnsweredInput answered) {
        try {
            reference.requireNoUndefinedBehaviour(answered.input);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    public boolean isReference(Submission submission) {
        return reference.isProgram()
                && PathNames.absolute(submission.path()).startsWith(PathNames.absolute(Path.of(reference.name())));
    }

    public Input read(AnsweredInput answered) {
        try {
            return spec.validate(answered.input, Path.of(answered.name));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    public Report.CaseResult judge(Program program, AnsweredInput answered) {
        return judge(program, answered, 1);
    }

    /** Judges a program with the time limit multiplied by a factor. */
    public Report.CaseResult judge(Program program, AnsweredInput answered, double timeFactor) {
        var time = Duration.ofNanos(Math.round((double) limits.time().toNanos() * timeFactor));
        var result = program.judge(answered.input, answered.answer, comparison, limits.withTime(time));
        if (result.verdict() == Verdict.JE) {
            FullDiskCheck.throwIfDiskFull(result.reason());
            throw new BadInputException(Message.of(
                    "problem",
                    "stress.checker-fails",
                    saveForAuthor(answered),
                    result.message().orElseThrow()));
        }
        return result;
    }

    /** Saves an input where the author can find it afterwards. */
    public Path saveForAuthor(AnsweredInput answered) {
        try {
            return temporaryContents.saveForAuthor(answered.input);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }
}
