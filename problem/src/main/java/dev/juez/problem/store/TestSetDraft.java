package dev.juez.problem.store;

import dev.juez.files.Content;
import dev.juez.formats.folder.GenerationFingerprint;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Generation.Change;
import dev.juez.problem.Generation.Kind;
import dev.juez.problem.Why;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The generated files that a problem should have, by path within its folder, before any is written. */
public final class TestSetDraft {
    private final long seed;
    private final OptionalLong overriddenSeed;
    private final int rulesVersion;
    private Optional<GenerationFingerprint> generationInputs = Optional.empty();
    private final SortedMap<String, GeneratedManifest.Entry> entries = new TreeMap<>();
    private final Map<String, Content> contents = new HashMap<>();

    /**
     * How a folder differs from a draft.
     *
     * @param obstacles the author's files that stand where a generated one should
     */
    public record PendingChanges(List<Change> changes, List<Path> obstacles) {}

    /** {@code overriddenSeed} is the seed in {@code tests.yaml}, if a different seed is in use. */
    public TestSetDraft(long seed, OptionalLong overriddenSeed, int rulesVersion) {
        this.rulesVersion = rulesVersion;
        this.seed = seed;
        this.overriddenSeed = overriddenSeed;
    }

    public long seed() {
        return seed;
    }

    /** Records what the set is made from. */
    public void madeFrom(GenerationFingerprint these) {
        generationInputs = Optional.of(these).filter(it -> !it.line().isEmpty());
    }

    public void put(String path, Content content, String recipe, Optional<Why> why) throws IOException {
        entries.put(path, new GeneratedManifest.Entry(recipe, why, content.sha256()));
        contents.put(path, content);
    }

    /** Keeps a file and its manifest entry as they are. */
    public void keepUnchanged(String path, GeneratedManifest.Entry entry) {
        entries.put(path, entry);
    }

    /** Adds a file that is written with the others but left out of the manifest, so it counts as handwritten. */
    public void putHandwritten(String path, Content content) {
        contents.put(path, content);
    }

    /** Whether the draft has no generated file. */
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public boolean has(String path) {
        return entries.containsKey(path);
    }

    /** The hash of each input, by its path. */
    public Map<String, String> inputs() {
        return entries.entrySet().stream()
                .filter(entry -> entry.getKey().endsWith(".in"))
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().sha256()));
    }

    /** The total size of the draft's files. */
    public long bytes() throws IOException {
        long bytes = 0;
        for (var content : contents.values()) {
            bytes += HashedContent.sizeOf(content);
        }
        return bytes;
    }

    /** What must change in a folder for it to hold this draft. */
    public PendingChanges differenceFrom(ProblemFolder folder, GeneratedFiles found) throws IOException {
        var old = found.manifest();
        var changes = new ArrayList<Change>();
        var obstacles = new ArrayList<Path>();
        var paths = new TreeSet<>(contents.keySet());
        paths.addAll(old.entries().keySet());
        for (var path : paths) {
            var file = folder.root().resolve(path);
            var wanted = entries.get(path);
            if (!contents.containsKey(path)) {
                if (wanted == null && found.isUneditedGenerated(file)) {
                    changes.add(new Change(Kind.REMOVED, path));
                }
            } else if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                changes.add(new Change(Kind.ADDED, path));
            } else if (wanted == null || !found.hasHash(file, wanted.sha256())) {
                if (found.isUneditedGenerated(file)) {
                    changes.add(new Change(Kind.CHANGED, path));
                } else {
                    obstacles.add(file);
                }
            }
        }
        if (changesManifest(old)) {
            changes.add(new Change(old.seed().isEmpty() ? Kind.ADDED : Kind.CHANGED, ProblemFolder.MANIFEST));
        }
        return new PendingChanges(changes, obstacles);
    }

    /**
     * An older manifest that lacks the generation inputs, or has another version of the rules, is not out of date for
     * that alone.
     */
    private boolean changesManifest(GeneratedManifest old) {
        var overridden =
                old.overriddenSeed().isEmpty() && old.generationInputs().isPresent()
                        ? old.overriddenSeed()
                        : overriddenSeed;
        var comparableInputs = old.generationInputs().flatMap(any -> generationInputs);
        return !new GeneratedManifest(OptionalLong.of(seed), overridden, old.rulesVersion(), comparableInputs, entries)
                .equals(old);
    }

    /**
     * Whether this draft has other generated inputs than a stored set although it is made from the same spec, settings,
     * seed and reference, because the set was made by another version of the generator's rules.
     *
     * @param recipes those of the inputs that the rules decide
     */
    public boolean differsByRulesFrom(GeneratedManifest old, Set<String> recipes) {
        return old.rulesVersion() != rulesVersion
                && old.seed().equals(OptionalLong.of(seed))
                && isMadeFromTheSameAs(old)
                && !withRecipes(entries, recipes).equals(withRecipes(old.entries(), recipes));
    }

    /** Whether a stored set is known to come from the same spec, settings and reference. */
    public boolean isMadeFromTheSameAs(GeneratedManifest old) {
        return generationInputs.isPresent() && old.generationInputs().equals(generationInputs);
    }

    private static List<Map.Entry<String, GeneratedManifest.Entry>> withRecipes(
            SortedMap<String, GeneratedManifest.Entry> files, Set<String> recipes) {
        return files.entrySet().stream()
                .filter(file -> recipes.contains(file.getValue().recipe()))
                .toList();
    }

    GeneratedManifest manifest() {
        return new GeneratedManifest(OptionalLong.of(seed), overriddenSeed, rulesVersion, generationInputs, entries);
    }

    /** What to write at this path, if it is one of the draft's. */
    Optional<Content> contentOf(String path) {
        return Optional.ofNullable(contents.get(path));
    }
}
