package dev.juez.problem.store;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.GenerationFingerprint;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Why;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * {@code generators/generated.yaml}: the list of generated files. juez replaces a file only while it has the hash that
 * is listed here.
 *
 * @param overriddenSeed the seed that {@code tests.yaml} had, if the set was made with another
 * @param rulesVersion the version of the generator's rules that made the set
 * @param entries by path within the problem folder
 */
public record GeneratedManifest(
        OptionalLong seed,
        OptionalLong overriddenSeed,
        int rulesVersion,
        Optional<GenerationFingerprint> generationInputs,
        SortedMap<String, Entry> entries) {
    /** The version of the generator's rules. It goes up whenever the same spec and seed may give other cases. */
    public static final int CURRENT_RULES = 2;

    /** The version of a manifest that states none. */
    private static final int FIRST_RULES = 1;

    private static final int FORMAT = 1;

    /** How a file was made, why it is there if it is an input, and the hash of what was written. */
    public record Entry(String recipe, Optional<Why> why, String sha256) {}

    /** Reads a manifest, which is empty if the file does not exist. */
    public static GeneratedManifest read(Path file) {
        var entries = new TreeMap<String, Entry>();
        if (!Files.exists(file)) {
            return new GeneratedManifest(
                    OptionalLong.empty(), OptionalLong.empty(), CURRENT_RULES, Optional.empty(), entries);
        }
        try {
            var yaml = YamlValue.read(file);
            if (yaml.get("format").integer(1, Integer.MAX_VALUE) > FORMAT) {
                throw yaml.get("format").error(Message.of("problem", "manifest.newer"));
            }
            for (var item : yaml.find("files").map(YamlValue::items).orElse(List.of())) {
                var entry = new Entry(
                        item.get("recipe").text(),
                        item.find("en")
                                .map(english ->
                                        new Why(english.text(), item.get("es").text())),
                        item.get("sha256").text());
                entries.put(pathInData(item.get("path")), entry);
            }
            return new GeneratedManifest(
                    OptionalLong.of(yaml.get("seed").integer(Long.MIN_VALUE, Long.MAX_VALUE)),
                    yaml.find("overridden_seed").stream()
                            .mapToLong(value -> value.integer(Long.MIN_VALUE, Long.MAX_VALUE))
                            .findAny(),
                    yaml.find("rules_version")
                            .map(value -> (int) value.integer(1, Integer.MAX_VALUE))
                            .orElse(FIRST_RULES),
                    GenerationFingerprint.recordedIn(file),
                    entries);
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.place().orElse(Place.of(file)), Message.of("problem", "manifest.damaged", e.reason()));
        }
    }

    /** The seed to generate with: the set's own, unless that of {@code tests.yaml} has changed since it was made. */
    public long seedInForce(ProblemFolder folder, long configuredSeed) {
        // An older manifest has no overridden seed, but can show that tests.yaml has not changed.
        boolean unchanged = overriddenSeed.isPresent()
                ? overriddenSeed.getAsLong() == configuredSeed
                : generationInputs.isPresent() && !GenerationFingerprint.haveChanged(folder);
        return unchanged ? seed.orElse(configuredSeed) : configuredSeed;
    }

    private static String pathInData(YamlValue value) {
        var path = value.text();
        if (!path.startsWith("data/")
                || path.contains("\0")
                || List.of(path.split("[/\\\\]", -1)).contains("..")) {
            throw value.error(Message.of("problem", "manifest.outside", path));
        }
        return path;
    }

    /**
     * The manifest as YAML. Written by hand: its bytes must not change, and Jackson cannot put one-line maps in a block
     * list.
     */
    String text() {
        var text = new StringBuilder("# Written by `juez generate`, which replaces only the files listed here.\n");
        text.append("format: ")
                .append(FORMAT)
                .append(rulesVersion == FIRST_RULES ? "" : "\nrules_version: " + rulesVersion)
                .append("\nseed: ")
                .append(seed.orElseThrow())
                .append(overriddenSeed.isPresent() ? "\noverridden_seed: " + overriddenSeed.getAsLong() : "")
                .append("\n" + generationInputs.map(GenerationFingerprint::line).orElse("") + "files:\n");
        entries.forEach((path, entry) -> text.append("- {path: " + quoted(path) + ", recipe: " + quoted(entry.recipe()))
                .append(entry.why()
                        .map(why -> ", en: " + quoted(why.english()) + ", es: " + quoted(why.spanish()))
                        .orElse(""))
                .append(", sha256: " + quoted(entry.sha256()) + "}\n"));
        return text.toString();
    }

    private static String quoted(String text) {
        var quoted = new StringBuilder("\"");
        text.codePoints().forEach(letter -> {
            if (letter == '"'
                    || letter == '\\'
                    || Character.isISOControl(letter)
                    || letter == 0xA0
                    || letter >= 0x2028) {
                quoted.append(String.format(Locale.ROOT, "\\U%08x", letter));
            } else {
                quoted.appendCodePoint(letter);
            }
        });
        return quoted.append('"').toString();
    }
}
