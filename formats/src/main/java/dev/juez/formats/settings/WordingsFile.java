package dev.juez.formats.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison.Lenient.Wording;
import dev.juez.checker.Report;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlEditor;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * {@code wordings.yaml}: the verdicts that students have printed in their own words, and what the teacher says of each.
 * juez adds to its end, or changes the one decision that it is told to, so her other decisions and comments stay.
 */
public record WordingsFile(Path file) {
    /** Its name in a problem's folder. */
    public static final String NAME = "wordings.yaml";

    private static final Set<String> YES = Set.of("yes", "y", "true", "si", "sí", "s");
    private static final Set<String> NO = Set.of("no", "n", "false");

    /** The wordings that she has accepted or refused. */
    public List<Wording> decided() {
        return entries().stream()
                .flatMap(entry -> isAccepted(entry).stream()
                        .map(accepted -> new Wording(
                                entry.get("printed").text(),
                                accepted ? Optional.of(meaningOf(entry)) : Optional.empty())))
                .toList();
    }

    private List<YamlValue> entries() {
        if (!Files.exists(file)) {
            return List.of();
        }
        return YamlValue.read(file).items().stream()
                .filter(entry -> !entry.isMap() || !entry.entries().isEmpty())
                .map(entry -> entry.requireOnlyKeys("printed", "means", "accept"))
                .toList();
    }

    private static String meaningOf(YamlValue entry) {
        return entry.find("means")
                .map(YamlValue::text)
                .filter(text -> !text.isBlank())
                .orElseThrow(() -> entry.error(Message.of("formats", "wordings.no-meaning")));
    }

    /** Empty while she has not said. */
    private static Optional<Boolean> isAccepted(YamlValue entry) {
        return entry.find("accept")
                .filter(value -> !value.text().isBlank() && !value.text().equals("?"))
                .map(value -> {
                    var word = Normalizer.normalize(value.text(), Normalizer.Form.NFC)
                            .strip()
                            .toLowerCase(Locale.ROOT);
                    if (!YES.contains(word) && !NO.contains(word)) {
                        throw value.error(Message.of("formats", "wordings.yes-or-no", value.text()));
                    }
                    return YES.contains(word);
                });
    }

    /**
     * Adds the wordings of these entries that it lacks, each with the answer beside which it was nearly always printed, if any.
     *
     * @return how many different wordings wait for her decision
     */
    public int addUndecided(List<Report.Entry> submissions, Locale locale) {
        var byKey = WordingUses.in(submissions);
        int waiting = byKey.size();
        if (waiting > 0) {
            entries()
                    .forEach(entry ->
                            byKey.remove(Wording.keyOf(entry.get("printed").text())));
        }
        if (!byKey.isEmpty()) {
            var before = Files.exists(file)
                    ? TextFiles.read(file).stripTrailing()
                    : Message.of("formats", "wordings.heading").in(locale).replaceAll("(?m)^", "# ");
            var added = mostUsedFirst(byKey).stream()
                    .map(uses -> uses.asYaml(locale))
                    .collect(Collectors.joining());
            AtomicFile.write(file, Content.of((before + "\n" + added).getBytes(UTF_8)));
        }
        return waiting;
    }

    /** The wordings of these entries that she has not decided since they were graded, the most used first. */
    public List<WordingUses> undecided(List<Report.Entry> submissions) {
        var byKey = WordingUses.in(submissions);
        decided().forEach(wording -> byKey.remove(Wording.keyOf(wording.printed())));
        return mostUsedFirst(byKey);
    }

    private static List<WordingUses> mostUsedFirst(Map<String, WordingUses> byKey) {
        return byKey.values().stream()
                .sorted(Comparator.comparingInt(uses -> -uses.programs().size()))
                .toList();
    }

    /** Accepts a wording with this meaning, or refuses it if there is none. */
    public void decide(String printed, Optional<String> meaning) {
        var keys = entries().stream()
                .map(entry -> Wording.keyOf(entry.get("printed").text()))
                .toList();
        var text = Files.exists(file) ? TextFiles.read(file) : "";
        if (!keys.contains(Wording.keyOf(printed))) {
            text += "\n- printed: " + WordingUses.quoted(printed) + "\n";
        }
        var items = YamlValue.parse(file, text).items();
        for (int i = 0; i < items.size(); i++) {
            var key = items.get(i).find("printed").map(found -> Wording.keyOf(found.text()));
            if (key.equals(Optional.of(Wording.keyOf(printed)))) {
                text = withDecision(text, String.valueOf(i), meaning);
            }
        }
        AtomicFile.write(file, Content.of(text));
    }

    private String withDecision(String text, String index, Optional<String> meaning) {
        var withMeaning = meaning.map(answer -> YamlEditor.set(file, text, List.of(index, "means"), List.of(answer)))
                .orElse(text);
        return YamlEditor.set(file, withMeaning, List.of(index, "accept"), List.of(meaning.isPresent() ? "yes" : "no"));
    }
}
