package dev.juez.formats.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Comparison.Lenient.Wording;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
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
import java.util.HashSet;
import java.util.LinkedHashMap;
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
        var byKey = usesIn(submissions);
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
    public List<Uses> undecided(List<Report.Entry> submissions) {
        var byKey = usesIn(submissions);
        decided().forEach(wording -> byKey.remove(Wording.keyOf(wording.printed())));
        return mostUsedFirst(byKey);
    }

    private static List<Uses> mostUsedFirst(Map<String, Uses> byKey) {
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
            text += "\n- printed: " + Uses.quoted(printed) + "\n";
        }
        var items = YamlValue.parse(file, text).items();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i)
                    .find("printed")
                    .map(found -> Wording.keyOf(found.text()))
                    .equals(Optional.of(Wording.keyOf(printed)))) {
                if (meaning.isPresent()) {
                    text = YamlEditor.set(file, text, List.of(String.valueOf(i), "means"), List.of(meaning.get()));
                }
                text = YamlEditor.set(
                        file, text, List.of(String.valueOf(i), "accept"), List.of(meaning.isPresent() ? "yes" : "no"));
            }
        }
        AtomicFile.write(file, Content.of(text));
    }

    private static Map<String, Uses> usesIn(List<Report.Entry> submissions) {
        var byKey = new LinkedHashMap<String, Uses>();
        for (var entry : submissions) {
            for (var result : entry.cases()) {
                var reason = result.reason();
                if (result.verdict() == Verdict.UNDECIDED
                        && reason != null
                        && reason.found() != null
                        && reason.expected() != null) {
                    var printed = reason.found();
                    var uses = byKey.computeIfAbsent(
                            Wording.keyOf(printed),
                            unseen -> new Uses(printed, new HashSet<>(), new LinkedHashMap<>()));
                    uses.programs().add(List.of(entry.student(), entry.file()));
                    uses.casesByAnswer().merge(reason.expected(), 1, Integer::sum);
                }
            }
        }
        return byKey;
    }

    /** Who prints one wording, and on how many cases with each answer. */
    public record Uses(String printed, Set<List<String>> programs, Map<String, Integer> casesByAnswer) {
        String asYaml(Locale locale) {
            int cases = casesByAnswer.values().stream().mapToInt(count -> count).sum();
            var meaning = casesByAnswer.entrySet().stream()
                    .filter(answer -> 4 * answer.getValue() >= 3 * cases)
                    .map(answer -> " " + quoted(answer.getKey()))
                    .collect(Collectors.joining());
            var answers = casesByAnswer.entrySet().stream()
                    .map(answer -> quoted(answer.getKey()) + " (" + answer.getValue() + ")")
                    .collect(Collectors.joining(", "));
            return "\n# %s\n- printed: %s\n  means:%s\n  accept:\n"
                    .formatted(
                            Message.of("formats", "wordings.programs", programs.size(), answers)
                                    .in(locale),
                            quoted(printed),
                            meaning);
        }

        /** A reason's texts are one line with no control characters, so single quotes hold any of them. */
        private static String quoted(String text) {
            return "'" + text.replace("'", "''").replaceAll("[\\p{Zl}\\p{Zp}\\p{Cn}]", " ") + "'";
        }
    }
}
