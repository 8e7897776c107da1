package dev.juez.generator.candidate;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.generator.coverage.AnswerSummary;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.coverage.TargetMeasurements;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns requests into candidates: builds each input, gets its answer and measures its coverage. It works on several
 * threads, and the results never depend on how many.
 */
public final class CandidateFactory implements AutoCloseable {

    /** Gives an input's answer, or empty if the input must be discarded. */
    public interface Answerer {
        Optional<Content> answer(Content input, String caseName) throws IOException;
    }

    private record KnownAnswer(Content output, AnswerSummary answer) {}

    private record BuildAttempt(Optional<Candidate> candidate, long effort) {}

    private final InputLayout layout;
    private final List<InputSpace> spaces;
    private final long seed;
    private final Answerer answerer;
    private final Progress progress;
    private final ThreadPool threads;
    private final SearchBudget budget;
    private final Map<Long, Optional<KnownAnswer>> answers = new ConcurrentHashMap<>();
    private final Map<String, SpecExcerpt> obstacles = new ConcurrentHashMap<>();

    public CandidateFactory(
            InputLayout layout,
            List<InputSpace> spaces,
            long seed,
            Answerer answerer,
            int threadCount,
            Progress progress) {
        this.layout = layout;
        this.spaces = spaces;
        this.seed = seed;
        this.answerer = answerer;
        this.progress = progress;
        threads = new ThreadPool(threadCount);
        budget = new SearchBudget(spaces.size());
    }

    /** The candidates that could be built within the {@link SearchBudget}, in the order of their requests. */
    public List<Candidate> makeAll(List<InputRequest> requests) {
        var candidates = new ArrayList<Candidate>();
        int next = 0;
        while (next < requests.size()) {
            // Whole batches are charged at once, so that what is built does not depend on which thread ends first.
            var batch = requests.subList(next, Math.min(requests.size(), next + budget.affordable(requests.get(next))));
            var futures = batch.stream()
                    .map(request -> threads.submit(() -> attempt(request)))
                    .toList();
            for (int i = 0; i < batch.size(); i++) {
                var attempt = ThreadPool.await(futures.get(i));
                budget.charge(batch.get(i), attempt.effort());
                attempt.candidate().ifPresent(candidates::add);
                progress.advance(1);
            }
            if (batch.isEmpty()) {
                progress.advance(1);
            }
            next += Math.max(1, batch.size());
        }
        return candidates;
    }

    public <T, R> List<R> inParallel(List<T> jobs, Function<T, List<R>> work) {
        // Awaiting in order means that, of several failures, the same one is always thrown.
        var futures =
                jobs.stream().map(job -> threads.submit(() -> work.apply(job))).toList();
        return futures.stream()
                .flatMap(future -> ThreadPool.await(future).stream())
                .toList();
    }

    public Optional<Candidate> make(InputRequest request) {
        return attempt(request).candidate();
    }

    private BuildAttempt attempt(InputRequest request) {
        var built = ValidInput.build(request, seed);
        built.obstacle().ifPresent(obstacle -> obstacles.put(request.name(), obstacle));
        return new BuildAttempt(built.input().flatMap(valid -> toCandidate(request, valid)), built.effort());
    }

    /** The line of the spec that made a request fail, if one is known. */
    public Optional<SpecExcerpt> obstacle(InputRequest request) {
        return Optional.ofNullable(obstacles.get(request.name()));
    }

    /**
     * A copy of a candidate with its values changed; empty if the result is invalid or leaves the candidate's space.
     */
    public Optional<Candidate> vary(Candidate base, Consumer<InputValues> change) {
        if (!layout.allowsEdits()) {
            return Optional.empty();
        }
        return ValidInput.validate(base.request().space(), changed(base, change))
                .flatMap(valid -> toCandidate(base.request(), valid));
    }

    private InputBytes changed(Candidate base, Consumer<InputValues> change) {
        var values = InputReader.readIfValid(
                        layout.newValues(), layout, base.input().buffer())
                .orElseThrow();
        change.accept(values);
        return InputBytes.of(layout, values);
    }

    /**
     * The candidate for an input that was made some other way than from its request; empty if the oracle refuses it.
     */
    public Optional<Candidate> toCandidate(InputRequest request, ValidInput valid) {
        var values = valid.values();
        var input = valid.text();
        var inside = new BitSet();
        var limits = new LinkedHashSet<String>();
        var measurements = new TargetMeasurements(values, layout.root().level());
        for (int i = 0; i < spaces.size(); i++) {
            inside.set(i, spaces.get(i).contains(values));
            if (inside.get(i)) {
                endingKey(request, valid, i).ifPresent(limits::add);
                limits.addAll(reachedTargetKeys(measurements, i));
            }
        }
        var numbers = layout.root().fields().stream()
                .map(Field::variable)
                .filter(Variable::isPlain)
                .collect(Collectors.toMap(variable -> variable, values::get));
        long fingerprint = ByteFingerprint.of(input.buffer());
        var known = answers.get(fingerprint);
        if (known == null) {
            known = ask(input, request.name());
            answers.put(fingerprint, known);
        }
        return known.map(
                it -> new Candidate(request, input, fingerprint, it.output, it.answer, inside, limits, numbers));
    }

    /** A key for each of a space's coverage targets that an input reaches. */
    private List<String> reachedTargetKeys(TargetMeasurements measurements, int space) {
        var targets = spaces.get(space).targets();
        return IntStream.range(0, targets.size())
                .filter(k -> measurements
                        .measure(targets.get(k))
                        .filter(targets.get(k)::isReachedBy)
                        .isPresent())
                .mapToObj(k -> space + ":" + k)
                .toList();
    }

    /** A key for the way in which a small input ends, so that a set has each way that the spec allows. */
    private Optional<String> endingKey(InputRequest request, ValidInput valid, int space) {
        if (valid.text().length() == 0) {
            return Optional.of(space + ":empty");
        }
        return layout.isFinalNewlineOptional() && request.edgeCase().scale().compareTo(InputScale.SMALL) <= 0
                ? Optional.of(space + (valid.values().isFinalNewlineOmitted() ? ":no final newline" : ":final newline"))
                : Optional.empty();
    }

    private Optional<KnownAnswer> ask(InputBytes input, String caseName) {
        try {
            var output = answerer.answer(input, caseName);
            return output.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new KnownAnswer(output.get(), AnswerSummary.of(output.get())));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    public long seed() {
        return seed;
    }

    @Override
    public void close() {
        threads.close();
    }
}
