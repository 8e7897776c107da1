package dev.juez.classroom.counterexample;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.text.TextFiles;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import dev.juez.problem.Stress;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a small input on which a student's program fails, for the feedback page. The input is never a secret case. */
public final class CounterexampleFinder {
    private static final Duration SEARCH = Duration.ofSeconds(5);

    /**
     * Enough tries to get past the tiniest inputs and the small edge cases, even if a run takes a tenth of a second.
     */
    private static final int LEAST_TRIES = 150;

    private static final int MOST_BYTES = 2048;

    private final Map<String, SecretInputs> secrets = new HashMap<>();
    private final Overrides overrides;
    private final Progress progress;
    private final Set<Problem> unfit = new HashSet<>();
    private final Map<List<@Nullable Object>, Optional<Report.Counterexample>> known = new HashMap<>();

    public CounterexampleFinder(List<Report.Problem> problems, Overrides overrides, Progress progress) {
        problems.forEach(problem -> secrets.put(problem.id(), new SecretInputs(problem)));
        this.overrides = overrides;
        this.progress = progress;
    }

    /**
     * Adds a counterexample to an entry that has a wrong answer or a run-time error, if a stress test finds a short
     * one.
     */
    public Entry addTo(Entry entry, Submission submission, Problem problem, Setup setup) {
        boolean wrong =
                entry.cases().stream().anyMatch(each -> each.verdict() == Verdict.WA || each.verdict() == Verdict.RTE);
        if (!wrong || unfit.contains(problem)) {
            return entry;
        }
        var secret = requireNonNull(secrets.get(entry.problem()));
        return known.computeIfAbsent(
                        Arrays.asList(problem, entry.sha256()), unseen -> search(submission, problem, setup, secret))
                .map(entry::with)
                .orElse(entry);
    }

    private Optional<Report.Counterexample> search(
            Submission submission, Problem problem, Setup setup, SecretInputs secret) {
        try {
            var request = new Stress.Request(submission, overrides, SEARCH, LEAST_TRIES, 0, Optional.empty(), false);
            var found = problem.stress(request, input -> secret.contains(shown(input, setup)), progress)
                    .found();
            if (found.isEmpty() || found.get().otherwise().isPresent()) {
                return Optional.empty();
            }
            var input = found.get().input().bytes();
            var answer = found.get().expected().bytes();
            return input.length > MOST_BYTES || answer.length > MOST_BYTES
                    ? Optional.empty()
                    : Optional.of(new Report.Counterexample(
                            new Report.Preview(shown(Content.of(input), setup), false),
                            new Report.Preview(TextFiles.decode(answer), false),
                            found.get().result()));
        } catch (BadInputException e) {
            unfit.add(problem);
            progress.warn(Message.of("classroom", "shrink.unfit", problem.id(), e.message()));
            return Optional.empty();
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** An input as the report shows it, which in a function exercise is the call. */
    private static String shown(Content input, Setup setup) {
        try {
            var function = setup.exercise().function();
            return function.isPresent() ? function.get().callOn(input) : TextFiles.decode(input.bytes());
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }
}
