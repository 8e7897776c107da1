package dev.juez.problem.hunt;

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
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.DefaultComparison;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.generator.Condition;
import dev.juez.generator.Input;
import dev.juez.generator.Inputs;
import dev.juez.generator.Spec;
import dev.juez.problem.Overrides;
import dev.juez.problem.generate.Reference;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.program.Validators;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a problem says of inputs and outputs: which are valid, what their answers are, and how a run is judged. */
final class Rules {
    final TestSetSettings recipe;
    final Spec spec;
    final Limits limits;
    final Reference reference;
    final Comparison comparison;
    private final TemporaryContents temporaryContents;
    private final Validators validators;

    Rules(ProblemFolder folder, Overrides overrides, ProblemPrograms workbench, Progress progress) {
        recipe = TestSetSettings.read(folder);
        spec = recipe.spec()
                .orElseThrow(
                        () -> new BadInputException(Place.of(folder.spec()), Message.of("problem", "hunt.no-spec")));
        limits = overrides.applyTo(ProblemYaml.read(folder).limits());
        comparison = overrides
                .comparison()
                .filter(rule -> !workbench.criteria().isInteractive())
                .or(workbench.criteria()::checker)
                .or(() -> recipe.compare().map(ComparisonSetting::comparison))
                .orElseGet(() -> DefaultComparison.forFiles(folder.cases()));
        reference = new Reference(folder, recipe, workbench);
        temporaryContents = workbench.scratch();
        validators = new Validators(folder, workbench, progress);
    }

    /** The conditions that together make up these subtasks, or every input if the problem has none. */
    List<Condition> conditionsOf(List<Subtask> subtasks) {
        var conditions = subtasks.stream().map(Subtask::where).toList();
        return recipe.subtasks().isEmpty() || conditions.contains(Condition.ALWAYS)
                ? List.of(Condition.ALWAYS)
                : conditions;
    }

    Inputs inputs(Condition where, long seed) {
        var plan = recipe.plan(seed);
        // Another stream than the set's, whose cases the programs have passed already.
        return new Inputs(spec, where, ~seed, plan.maxBytes(), plan.antiHash());
    }

    /** The input with its answer, unless one of the problem's validators rejects it. */
    Optional<Probe> probe(Content input, String name, Message reason) {
        try {
            return validators.objection(input, Optional.empty()).isPresent()
                    ? Optional.empty()
                    : Optional.of(new Probe(input, reference.answerOnce(input), name, reason));
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    /** Stops the search if the sanitizers find a fault in the reference on this input. */
    void requireDefinedOn(Probe probe) {
        try {
            reference.requireDefinedOn(probe.input);
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    boolean isReference(Submission submission) {
        return reference.isProgram()
                && PathNames.absolute(submission.path()).startsWith(PathNames.absolute(Path.of(reference.name())));
    }

    Input read(Probe probe) {
        try {
            return spec.validate(probe.input, Path.of(probe.name));
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    Report.CaseResult judge(Program program, Probe probe) {
        return judge(program, probe, 1);
    }

    /** With the time limit stretched by a factor. */
    Report.CaseResult judge(Program program, Probe probe, double patience) {
        var time = Duration.ofNanos(Math.round((double) limits.time().toNanos() * patience));
        var result = program.judge(probe.input, probe.answer, comparison, limits.withTime(time));
        if (result.verdict() == Verdict.JE) {
            FullDiskCheck.stopAt(result.reason());
            throw new BadInputException(Message.of(
                    "problem",
                    "hunt.checker-fails",
                    evidence(probe),
                    result.message().orElseThrow()));
        }
        return result;
    }

    /** Saves an input where the author can find it afterwards. */
    Path evidence(Probe probe) {
        try {
            return temporaryContents.saveEvidence(probe.input);
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }
}
