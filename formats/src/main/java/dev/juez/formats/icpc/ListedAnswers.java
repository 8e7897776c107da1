package dev.juez.formats.icpc;

import dev.juez.checker.Comparison;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what a case's own settings list: other answers, texts that must appear, and regular expressions. */
final class ListedAnswers {
    private static final int LONGEST_PATTERN = 500;

    private ListedAnswers() {}

    static Comparison addedTo(Comparison rule, List<YamlValue> settings) {
        var others = GroupSettings.nearest(settings, "other_answers");
        var texts = GroupSettings.nearest(settings, "contains");
        var patterns = GroupSettings.nearest(settings, "regex");
        var first = Stream.of(patterns, texts, others).flatMap(Optional::stream).findFirst();
        if (first.isEmpty()) {
            return rule;
        }
        if (!Comparison.checkersOf(rule).isEmpty()) {
            throw first.get().error(Message.of("formats", "listed.with-checker"));
        }
        if (others.isPresent() && (texts.isPresent() || patterns.isPresent())) {
            throw others.get().error(Message.of("formats", "listed.mixed"));
        }
        if (textsOf(patterns).stream().anyMatch(pattern -> pattern.length() > LONGEST_PATTERN)) {
            throw first.get().error(Message.of("formats", "listed.long-regex", LONGEST_PATTERN));
        }
        try {
            return new Comparison.Listed(rule, textsOf(others), textsOf(texts), textsOf(patterns));
        } catch (IllegalArgumentException e) {
            throw first.get().error(Message.of("formats", "listed.bad-regex", String.valueOf(e.getMessage())));
        }
    }

    private static List<String> textsOf(Optional<YamlValue> value) {
        var items = value.map(YamlValue::items).orElse(List.of());
        items.stream().filter(item -> item.text().isBlank()).findFirst().ifPresent(blank -> {
            throw blank.error(Message.of("formats", "listed.blank"));
        });
        return items.stream().map(YamlValue::text).toList();
    }
}
