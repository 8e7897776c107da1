package dev.juez.generator.choose;

import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.files.TemporaryFolder;
import dev.juez.files.Threads;
import dev.juez.generator.data.Values;
import dev.juez.generator.data.Variable;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Layout;
import dev.juez.generator.layout.Source;
import dev.juez.generator.measure.Answer;
import dev.juez.generator.measure.Fingerprint;
import dev.juez.generator.measure.Gauge;
import dev.juez.generator.measure.Readings;
import dev.juez.generator.text.InputReader;
import dev.juez.generator.text.Spool;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns orders into candidates, on several threads. The result never depends on how many. */
public final class Workshop implements AutoCloseable {

    /** Gives an input's answer, or nothing if the input is not to be used. */
    public interface Answerer {
        Optional<Content> answer(Content input) throws IOException;
    }

    private record Asked(Content output, Answer answer) {}

    private final Layout layout;
    private final List<Region> regions;
    private final long seed;
    private final Answerer answerer;
    private final Progress progress;
    private final Threads threads;
    private final Map<Long, Optional<Asked>> asked = new ConcurrentHashMap<>();
    private final Map<String, Source> obstacles = new ConcurrentHashMap<>();

    public Workshop(
            Layout layout, List<Region> regions, long seed, Answerer answerer, int threadCount, Progress progress) {
        this.layout = layout;
        this.regions = regions;
        this.seed = seed;
        this.answerer = answerer;
        this.progress = progress;
        threads = new Threads(threadCount);
    }

    /** The candidates that could be made, in the order of their orders. */
    List<Candidate> makeAll(List<Order> orders) {
        return inParallel(orders, order -> {
            var made = make(order).stream().toList();
            progress.advance(1);
            return made;
        });
    }

    <T> List<Candidate> inParallel(List<T> jobs, Function<T, List<Candidate>> work) {
        // Awaited in order, so that of several failures it is always the same one that is thrown.
        var futures =
                jobs.stream().map(job -> threads.submit(() -> work.apply(job))).toList();
        return futures.stream()
                .flatMap(future -> Threads.await(future).stream())
                .toList();
    }

    Optional<Candidate> make(Order order) {
        return Made.of(order, seed, obstacle -> obstacles.put(order.name(), obstacle))
                .flatMap(made -> examine(order, made));
    }

    /** The line that kept an order from being made, if one is known. */
    Optional<Source> obstacle(Order order) {
        return Optional.ofNullable(obstacles.get(order.name()));
    }

    /** A candidate with a change to its values, if that leaves it valid and in its region. */
    Optional<Candidate> vary(Candidate base, Consumer<Values> change) {
        return Made.read(base.order().region(), changed(base, change)).flatMap(made -> examine(base.order(), made));
    }

    private Spool changed(Candidate base, Consumer<Values> change) {
        var values = InputReader.ifValid(layout, base.input().buffer()).orElseThrow();
        change.accept(values);
        return Spool.of(layout, values);
    }

    private Optional<Candidate> examine(Order order, Made made) {
        var values = made.values();
        var input = made.text();
        var inside = new BitSet();
        var limits = new LinkedHashSet<String>();
        var readings = new Readings(values, layout.root().level());
        for (int i = 0; i < regions.size(); i++) {
            inside.set(i, regions.get(i).contains(values));
            var gauges = inside.get(i) ? regions.get(i).gauges() : List.<Gauge>of();
            for (int k = 0; k < gauges.size(); k++) {
                var gauge = gauges.get(k);
                if (readings.of(gauge).filter(gauge::isReachedBy).isPresent()) {
                    limits.add(i + ":" + k);
                }
            }
        }
        var numbers = layout.root().fields().stream()
                .map(Field::variable)
                .filter(Variable::isPlain)
                .collect(Collectors.toMap(variable -> variable, values::get));
        long fingerprint = Fingerprint.of(input.buffer());
        var known = asked.get(fingerprint);
        if (known == null) {
            known = ask(input);
            asked.put(fingerprint, known);
        }
        return known.map(it -> new Candidate(order, input, fingerprint, it.output, it.answer, inside, limits, numbers));
    }

    private Optional<Asked> ask(Spool input) {
        try {
            var output = answerer.answer(input);
            return output.isEmpty() ? Optional.empty() : Optional.of(new Asked(output.get(), Answer.of(output.get())));
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    long seed() {
        return seed;
    }

    @Override
    public void close() {
        threads.close();
    }
}
