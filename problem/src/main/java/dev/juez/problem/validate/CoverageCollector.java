package dev.juez.problem.validate;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Content;
import dev.juez.files.path.NaturalOrder;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.FormatVersion;
import dev.juez.formats.icpc.GroupSettings;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.generator.Coverage;
import dev.juez.generator.CoverageCounter;
import dev.juez.generator.Input;
import dev.juez.generator.Spec;
import dev.juez.problem.Account;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.HashedContent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Feeds a test set's cases to the generator's {@link CoverageCounter}, finds duplicate inputs, and presents both as an
 * {@link Account}. Not thread-safe.
 */
public final class CoverageCollector {
    private static final Path NO_FILE = Path.of("");

    private final ProblemFolder folder;
    private final TestSetSettings settings;
    private final Spec spec;
    private final boolean everyFolderIsAGroup;
    private final boolean hasDialogue;
    private CoverageCounter counter;
    private final Set<String> counted = new HashSet<>();
    private final SortedMap<String, DuplicateKey> files = new TreeMap<>(NaturalOrder::compare);

    /** Two inputs with the same key are duplicates. */
    private record DuplicateKey(Path group, String sha256) {}

    public CoverageCollector(ProblemFolder folder, TestSetSettings settings) {
        this.folder = folder;
        this.settings = settings;
        var metadata = ProblemYaml.read(folder);
        var edition = metadata.version();
        this.hasDialogue = metadata.hasDialogue();
        this.everyFolderIsAGroup = edition == FormatVersion.LEGACY || edition == FormatVersion.DRAFT;
        // The counter needs a spec, so where there is none, each input's hash stands in for the input.
        this.spec = settings.spec().orElseGet(() -> Spec.parse(NO_FILE, "hash: string(64) of [0-9a-f]\n"));
        this.counter = new CoverageCounter(spec, settings.plannedSubtasks());
    }

    /** Counts a secret case in every subtask whose condition it meets, unless its input was counted before. */
    public void count(HashedContent text, Optional<Input> values, Content answer) throws IOException {
        var hash = text.sha256();
        if (counted.add(hash)) {
            counter.add(values.isPresent() ? values.get() : spec.validate(Content.of(hash + "\n"), NO_FILE), answer);
        }
    }

    /**
     * Makes the coverage that of exactly these valid inputs, parsing only those that were not counted already.
     *
     * @param answers by input
     */
    public void countExactly(Map<HashedContent, Content> answers) throws IOException {
        var byHash = new LinkedHashMap<String, HashedContent>();
        for (var input : answers.keySet()) {
            byHash.putIfAbsent(input.sha256(), input);
        }
        if (!byHash.keySet().containsAll(counted)) {
            counted.clear();
            counter = new CoverageCounter(spec, settings.plannedSubtasks());
        }
        byHash.keySet().removeAll(counted);
        ParallelInputs.forEachInOrder(
                List.copyOf(byHash.values()),
                HashedContent::sizeOf,
                input -> settings.spec().isPresent()
                        ? Optional.of(spec.validate(input.content(), NO_FILE))
                        : Optional.<Input>empty(),
                (input, values) -> count(input, values, requireNonNull(answers.get(input))));
    }

    /** How many different inputs were counted. */
    public int cases() {
        return counted.size();
    }

    /** Notes that the set has a sample or a secret case at this path, which need not exist yet. */
    public void addPath(Path input, String sha256) {
        var name = input.startsWith(folder.root()) ? folder.relative(input) : input.toString();
        files.put(name, new DuplicateKey(groupOf(input), sha256));
    }

    /**
     * The group that an input is in. Equal inputs in two groups are no duplicates: that is how a case counts in both.
     */
    private Path groupOf(Path input) {
        return Stream.iterate(input.getParent(), Objects::nonNull, Path::getParent)
                .filter(above -> everyFolderIsAGroup
                        || above.equals(folder.samples())
                        || settings.subtasks().stream()
                                .anyMatch(subtask -> above.equals(folder.root().resolve(subtask.path())))
                        || GroupSettings.fileOf(above).isPresent())
                .findFirst()
                .orElse(folder.secret());
    }

    public Account coverage() {
        var names = new LinkedHashMap<DuplicateKey, List<String>>();
        files.forEach((name, duplicateKey) ->
                names.computeIfAbsent(duplicateKey, unseen -> new ArrayList<>()).add(name));
        return new Account(
                counter.coverage().subtasks().stream().map(this::part).toList(),
                names.values().stream()
                        .filter(same -> same.size() > 1)
                        .map(List::copyOf)
                        .toList());
    }

    private Account.Part part(Coverage.SubtaskCoverage part) {
        int points = settings.subtasks().stream()
                .filter(subtask -> subtask.name().equals(part.subtask()))
                .mapToInt(Subtask::points)
                .sum();
        var limits = part.limits().stream()
                .filter(limit -> settings.spec().isPresent())
                .map(limit -> new Account.Limit(limit.subject(), limit.value(), limit.nearest(), limit.reached()))
                .toList();
        var answers = part.answers();
        return new Account.Part(
                part.subtask(),
                points,
                part.cases(),
                limits,
                hasDialogue
                        ? Account.Answers.NONE
                        : new Account.Answers(answers.different(), answers.commonest(), answers.times()));
    }
}
