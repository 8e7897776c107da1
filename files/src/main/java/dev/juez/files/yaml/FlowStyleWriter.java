package dev.juez.files.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Writes YAML values on one line. Values that mean the same get the same text, however they were typed. */
final class FlowStyleWriter {
    private static final Pattern NEEDS_NO_QUOTES =
            Pattern.compile("(?!(?i:null)$)[+-]?[\\p{L}\\d]([\\p{L}\\d ._/%()-]*[\\p{L}\\d._/%()])?");

    private FlowStyleWriter() {}

    static String ofText(String text) {
        if (NEEDS_NO_QUOTES.matcher(text).matches()) {
            return text;
        }
        var quoted = new StringBuilder("\"");
        text.codePoints().forEach(character -> {
            if (character == '\n') {
                quoted.append("\\n");
            } else if (character == '"' || character == '\\') {
                quoted.append('\\').appendCodePoint(character);
            } else if (needsEscape(character)) {
                quoted.append("\\U%08X".formatted(character));
            } else {
                quoted.appendCodePoint(character);
            }
        });
        return quoted.append('"').toString();
    }

    private static boolean needsEscape(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.PRIVATE_USE,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> character == '\u00A0';
        };
    }

    /** Nothing for no texts, a single value for one, and a list for more. */
    static Optional<String> ofTexts(List<String> texts) {
        var items = texts.stream().map(FlowStyleWriter::ofText).toList();
        return items.size() > 1
                ? Optional.of("[" + String.join(", ", items) + "]")
                : items.stream().findFirst();
    }

    static String of(Node node) {
        if (node instanceof MappingNode map) {
            return map.getValue().stream()
                    .map(entry -> of(entry.getKeyNode()) + ": " + of(entry.getValueNode()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (node instanceof SequenceNode list) {
            return list.getValue().stream().map(FlowStyleWriter::of).collect(Collectors.joining(", ", "[", "]"));
        }
        return node.getTag().equals(Tag.NULL) ? "null" : ofText(((ScalarNode) node).getValue());
    }

    /** The node with {@code value} at {@code path}; empty if that removes all that it had. */
    static Optional<String> changed(@Nullable Node node, List<String> path, Optional<String> value) {
        if (path.isEmpty()) {
            return value;
        } else if (node instanceof SequenceNode list) {
            return Optional.of(changedList(list.getValue(), path, value));
        }
        return changedMap(node instanceof MappingNode map ? map.getValue() : List.of(), path, value);
    }

    /** An item that is emptied stays as an empty map, so that the others keep their indexes. */
    private static String changedList(List<Node> items, List<String> path, Optional<String> value) {
        var rest = path.subList(1, path.size());
        return IntStream.range(0, items.size())
                .mapToObj(i -> path.get(0).equals(String.valueOf(i))
                        ? changed(items.get(i), rest, value).orElse("{}")
                        : of(items.get(i)))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static Optional<String> changedMap(List<NodeTuple> entries, List<String> path, Optional<String> value) {
        var key = path.get(0);
        var rest = path.subList(1, path.size());
        var parts = new ArrayList<String>();
        for (var entry : entries) {
            var old = entry.getValueNode();
            var text = isKey(entry.getKeyNode(), key) ? changed(old, rest, value) : Optional.of(of(old));
            text.ifPresent(kept -> parts.add(of(entry.getKeyNode()) + ": " + kept));
        }
        if (entries.stream().noneMatch(entry -> isKey(entry.getKeyNode(), key))) {
            changed(null, rest, value).ifPresent(added -> parts.add(ofText(key) + ": " + added));
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of("{" + String.join(", ", parts) + "}");
    }

    /** Whether {@link #changed} would be empty. It writes no text, which takes long for a large map. */
    static boolean isEmptied(Node node, List<String> path, Optional<String> value) {
        if (value.isPresent() || path.isEmpty()) {
            return value.isEmpty();
        }
        return node instanceof MappingNode map
                ? map.getValue().stream()
                        .allMatch(entry -> isKey(entry.getKeyNode(), path.get(0))
                                && isEmptied(entry.getValueNode(), path.subList(1, path.size()), value))
                : !(node instanceof SequenceNode);
    }

    static boolean isKey(Node key, String name) {
        return key instanceof ScalarNode scalar && scalar.getValue().strip().equals(name);
    }
}
