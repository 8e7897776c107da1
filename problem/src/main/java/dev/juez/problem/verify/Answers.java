package dev.juez.problem.verify;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.generator.Condition;
import dev.juez.generator.Inputs;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.generate.Reference;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.Validators;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.LineEnds;
import dev.juez.problem.validate.InOrder;
import dev.juez.problem.validate.Inspection;
import dev.juez.problem.validate.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds answers to the reference, if the problem has one that works. */
final class Answers {
    private static final int MOST_NAMED = 10;
    private static final int TRIES_OF_EACH_SIZE = 150;
    private static final int LARGE_TRIES = 10;
    private static final long MOST_INPUT_BYTES = 32L << 20;

    private final ProblemFolder folder;
    private final TestSetSettings recipe;
    private final ProblemPrograms workbench;
    private final Findings findings;
    private @Nullable Reference reference;

    /**
     * What came of looking for a valid input that has another answer.
     *
     * @param tried how many were found to have the same
     * @param all whether those are all that there are
     */
    record Search(Optional<Path> different, int tried, boolean all) {
        static final Search NONE = new Search(Optional.empty(), 0, false);
    }

    Answers(ProblemFolder folder, TestSetSettings recipe, ProblemPrograms workbench, Findings findings) {
        this.folder = folder;
        this.recipe = recipe;
        this.workbench = workbench;
        this.findings = findings;
    }

    /** The cases must be valid: the reference owes nothing to any other. */
    void check(List<TestSet.Case> cases) throws IOException {
        if (recipe.reference().isEmpty()
                && workbench.programsIn(folder.accepted()).isEmpty()) {
            findings.add(Severity.UNCHECKED, "no-reference");
            return;
        }
        findings.begin(Message.of("problem", "verify.answering", folder.id()), cases.size());
        var faults = new ArrayList<Message>();
        try {
            var built = new Reference(folder, recipe, workbench);
            InOrder.run(
                    cases,
                    each -> Files.size(each.input()),
                    each -> {
                        var input = LineEnds.plain(Content.of(each.input()));
                        var difference = difference(built, input, each.comparison(), each.answer());
                        built.requireDefinedOn(input);
                        return difference;
                    },
                    (each, difference) -> {
                        findings.advance(1);
                        difference.ifPresent(how -> faults.add(Message.of(
                                "problem", "case.contradicted", each.answer(), built.name(), how.message())));
                    });
            reference = built;
            built.sanitizerGap().ifPresent(gap -> findings.addWorded(Severity.UNCHECKED, "no-sanitizers", gap));
        } catch (BadInputException e) {
            FullDiskCheck.stopAt(e);
            findings.addWorded(Severity.ERROR, "reference-failed", e.message());
        }
        faults.stream()
                .limit(MOST_NAMED)
                .forEach(fault -> findings.addWorded(Severity.ERROR, "wrong-answer-file", fault));
        if (faults.size() > MOST_NAMED) {
            findings.add(Severity.ERROR, "more-wrong-answer-files", faults.size() - MOST_NAMED);
        }
    }

    private Optional<Reason> difference(Reference solver, Content input, Comparison comparison, Path answer)
            throws IOException {
        var output = workbench.scratch().save(solver.answer(input));
        var difference = workbench.fault(comparison, input, answer, output);
        Files.delete(output);
        return difference;
    }

    /** Looks for a valid input that meets a condition, and on which printing {@code constant} is wrong. */
    Search otherThan(Path constant, Comparison comparison, Condition where) throws IOException {
        var solver = reference;
        if (solver == null || recipe.spec().isEmpty()) {
            return Search.NONE;
        }
        try {
            var inspector =
                    new Inspector(folder, recipe, new Validators(folder, workbench, Progress.NONE), Progress.NONE);
            var inputs = new Inputs(recipe.spec().get(), where, recipe.seed(), MOST_INPUT_BYTES, false);
            var seen = new HashSet<String>();
            boolean all = false;
            for (int i = 0; i < 2 * TRIES_OF_EACH_SIZE + LARGE_TRIES && !all; i++) {
                var sample = i < TRIES_OF_EACH_SIZE
                        ? inputs.nextTiny()
                        : i < 2 * TRIES_OF_EACH_SIZE
                                ? inputs.small(i - TRIES_OF_EACH_SIZE)
                                : inputs.large(i - 2 * TRIES_OF_EACH_SIZE);
                all = i < TRIES_OF_EACH_SIZE && sample.isEmpty() && inputs.areAllGiven();
                var input = sample.map(made -> made.input().content()).orElse(null);
                if (input != null
                        && inspector.content(input, folder.spec()) instanceof Inspection.Passed
                        && seen.add(input.sha256())
                        && difference(solver, input, comparison, constant).isPresent()) {
                    return new Search(Optional.of(workbench.scratch().saveEvidence(input)), seen.size() - 1, false);
                }
            }
            return new Search(Optional.empty(), seen.size(), all);
        } catch (BadInputException e) {
            FullDiskCheck.stopAt(e);
            findings.warn(e.message());
            return Search.NONE;
        }
    }
}
