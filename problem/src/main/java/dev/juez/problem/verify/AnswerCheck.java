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
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceSolution;
import dev.juez.problem.store.UnixLineEnds;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.InputChecker;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks answer files against the reference solution, if the problem has one that works. */
final class AnswerCheck {
    private static final int MOST_NAMED = 10;
    private static final int TRIES_OF_EACH_SIZE = 150;
    private static final int LARGE_TRIES = 10;
    private static final long MOST_INPUT_BYTES = 32L << 20;

    private final ProblemFolder folder;
    private final TestSetSettings settings;
    private final ProblemPrograms problemPrograms;
    private final FindingCollector findings;
    private @Nullable ReferenceSolution reference;

    /**
     * The result of looking for a valid input on which a constant output is wrong.
     *
     * @param tried how many were found to have the same
     * @param all whether those are all that there are
     */
    record SearchResult(Optional<Path> different, int tried, boolean all) {
        static final SearchResult NONE = new SearchResult(Optional.empty(), 0, false);
    }

    AnswerCheck(
            ProblemFolder folder,
            TestSetSettings settings,
            ProblemPrograms problemPrograms,
            FindingCollector findings) {
        this.folder = folder;
        this.settings = settings;
        this.problemPrograms = problemPrograms;
        this.findings = findings;
    }

    /** Checks these cases, which must be valid: the reference solution need not handle invalid input. */
    void check(List<TestSet.Case> cases) throws IOException {
        if (settings.reference().isEmpty()
                && problemPrograms.programsIn(folder.accepted()).isEmpty()) {
            findings.add(Severity.UNCHECKED, "no-reference");
            return;
        }
        findings.begin(Message.of("problem", "verify.answering", folder.id()), cases.size());
        var faults = new ArrayList<Message>();
        try {
            var built = new ReferenceSolution(folder, settings, problemPrograms);
            ParallelInputs.forEachInOrder(
                    cases,
                    each -> Files.size(each.input()),
                    each -> {
                        var input = UnixLineEnds.convert(Content.of(each.input()));
                        var difference = difference(
                                built, input, folder.relative(each.input()), each.comparison(), each.answer());
                        built.requireNoUndefinedBehaviour(input);
                        return difference;
                    },
                    (each, difference) -> {
                        findings.advance(1);
                        difference.ifPresent(how -> faults.add(Message.of(
                                "problem", "case.contradicted", each.answer(), built.name(), how.message())));
                    });
            reference = built;
            built.sanitizerWarning().ifPresent(gap -> findings.addWorded(Severity.UNCHECKED, "no-sanitizers", gap));
        } catch (BadInputException e) {
            FullDiskCheck.throwIfDiskFull(e);
            findings.addWorded(Severity.ERROR, "reference-failed", e.message());
        }
        faults.stream()
                .limit(MOST_NAMED)
                .forEach(fault -> findings.addWorded(Severity.ERROR, "wrong-answer-file", fault));
        if (faults.size() > MOST_NAMED) {
            findings.add(Severity.ERROR, "more-wrong-answer-files", faults.size() - MOST_NAMED);
        }
    }

    private Optional<Reason> difference(
            ReferenceSolution solver, Content input, String caseName, Comparison comparison, Path answer)
            throws IOException {
        var output = problemPrograms.temporaryContents().save(solver.answer(input, caseName));
        var difference = problemPrograms.rejectionOf(comparison, input, answer, output);
        Files.delete(output);
        return difference;
    }

    /** Looks for a valid input that meets a condition, and on which printing {@code constant} is wrong. */
    SearchResult findInputRejecting(Path constant, Comparison comparison, Condition where) throws IOException {
        var solver = reference;
        if (solver == null || settings.spec().isEmpty()) {
            return SearchResult.NONE;
        }
        try {
            var inputChecker = new InputChecker(
                    folder, settings, new InputValidators(folder, problemPrograms, Progress.NONE), Progress.NONE);
            var inputs = new Inputs(settings.spec().get(), where, settings.seed(), MOST_INPUT_BYTES, false);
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
                        && inputChecker.checkContent(input, folder.spec()) instanceof InputCheckResult.Passed
                        && seen.add(input.sha256())
                        && difference(solver, input, sample.orElseThrow().name(), comparison, constant)
                                .isPresent()) {
                    return new SearchResult(
                            Optional.of(problemPrograms.temporaryContents().saveForAuthor(input)),
                            seen.size() - 1,
                            false);
                }
            }
            return new SearchResult(Optional.empty(), seen.size(), all);
        } catch (BadInputException e) {
            FullDiskCheck.throwIfDiskFull(e);
            findings.warn(e.message());
            return SearchResult.NONE;
        }
    }
}
