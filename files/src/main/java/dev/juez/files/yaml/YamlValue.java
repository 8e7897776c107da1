package dev.juez.files.yaml;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.text.TextFiles;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * One value of a YAML file, with its position. The caller asks for the type that it expects, so {@code 010} and
 * {@code no} stay the text that was typed, and a value of the wrong type is a {@link BadInputException} at its line.
 */
public final class YamlValue {
    private static final int MAX_DIGITS = 400;

    private final Path file;
    private final List<String> lines;
    private final @Nullable Node node;

    private YamlValue(Path file, List<String> lines, @Nullable Node node) {
        this.file = file;
        this.lines = lines;
        this.node = node;
    }

    /** The top value of a file; an empty file is an empty map. */
    public static YamlValue read(Path file) {
        return parse(file, TextFiles.read(file));
    }

    /** The top value of {@code text}, with errors pointing into {@code file}. */
    public static YamlValue parse(Path file, String text) {
        var empty = new YamlValue(file, text.lines().toList(), null);
        try {
            // Text pasted from a web page has no-break spaces, which YAML takes for letters.
            return empty.at(BoundedComposer.compose(file, text.replace('\u00A0', ' ')));
        } catch (MarkedYAMLException e) {
            throw YamlSyntaxErrors.explain(file, empty.lines, e);
        } catch (YAMLException | IllegalArgumentException | IndexOutOfBoundsException e) {
            if (String.valueOf(e.getMessage()).startsWith("Number of aliases")) {
                throw empty.error(Message.of("files", "yaml.too-many-aliases", BoundedComposer.MOST_ALIASES));
            }
            // SnakeYAML throws the last two for a bad escape in a quoted string.
            throw empty.error(Message.of("files", "yaml.unreadable", String.valueOf(e.getMessage())));
        }
    }

    /** Whether this is a map. */
    public boolean isMap() {
        return node instanceof MappingNode;
    }

    /** Whether this is a list. */
    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** Whether this is a single value that is not in quotes. */
    public boolean isPlain() {
        return node instanceof ScalarNode scalar && scalar.isPlain();
    }

    /** This map's entries, in the file's order. */
    public Map<String, YamlValue> entries() {
        var entries = new LinkedHashMap<String, YamlValue>();
        if (node instanceof MappingNode map) {
            for (var entry : map.getValue()) {
                var key = at(entry.getKeyNode());
                if (entries.put(key.text(), at(entry.getValueNode())) != null) {
                    throw key.error(Message.of("files", "yaml.repeated-key", key.text()));
                }
            }
        } else if (!isEmpty()) {
            throw error(Message.of("files", "yaml.expected-map"));
        }
        return entries;
    }

    /** This map, after refusing any key but these, with a suggestion. */
    public YamlValue requireOnlyKeys(String... keys) {
        if (!entries().isEmpty() && node instanceof MappingNode map) {
            for (var entry : map.getValue()) {
                var key = at(entry.getKeyNode());
                if (!List.of(keys).contains(key.text())) {
                    var fault = Message.of("files", "yaml.unknown-key", key.text());
                    throw key.error(SpellingSuggestions.withSuggestion(fault, key.text(), List.of(keys)));
                }
            }
        }
        return this;
    }

    /** One of this map's keys as a value, so that an error can point at the key. */
    public YamlValue key(String name) {
        return ((MappingNode) requireNonNull(node))
                .getValue().stream()
                        .map(entry -> at(entry.getKeyNode()))
                        .filter(key -> key.text().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    /** The value under a key of this map, unless it is absent or left empty. */
    public Optional<YamlValue> find(String key) {
        return Optional.ofNullable(entries().get(key)).filter(value -> !value.isEmpty());
    }

    /** The value under a key that this map must have. */
    public YamlValue get(String key) {
        return find(key).orElseThrow(() -> error(Message.of("files", "yaml.missing-key", key)));
    }

    /** This list's items; any other value counts as a list of one. */
    public List<YamlValue> items() {
        if (node instanceof SequenceNode list) {
            return list.getValue().stream().map(this::at).toList();
        }
        return isEmpty() ? List.of() : List.of(this);
    }

    /** This single value, as typed, without white space at its ends. */
    public String text() {
        return exactText().strip();
    }

    /** This single value, with any white space that its quotes keep. */
    public String exactText() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(Message.of("files", "yaml.expected-text"));
    }

    /** This value as an exact number, such as {@code 1.5} or {@code 1e-6}. */
    public BigDecimal number() {
        var typed = text();
        if (typed.length() > MAX_DIGITS || !typed.matches("[+-]?(\\d[\\d_]*\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?")) {
            throw error(Message.of("files", "yaml.expected-number", typed));
        }
        return new BigDecimal(typed.replace("_", ""));
    }

    /** This value as a whole number within bounds. */
    public long integer(long least, long most) {
        if (text().matches("[1-9]\\d{0,2}([.,]\\d{3})+")) {
            throw error(Message.of("files", "number.grouped", text(), text().replaceAll("[.,]", "")));
        }
        var number = number();
        if (number.stripTrailingZeros().scale() > 0
                || number.compareTo(BigDecimal.valueOf(least)) < 0
                || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw error(Message.of("files", "yaml.expected-integer", text(), least, most));
        }
        return number.longValueExact();
    }

    /** This value as true or false. */
    public boolean flag() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw error(Message.of("files", "yaml.expected-flag", text()));
        };
    }

    /** Where this value's text starts, past any opening quote. */
    public Place place() {
        if (node == null) {
            return Place.of(file);
        }
        return placeOf(node.getStartMark()).plus(node instanceof ScalarNode scalar && !scalar.isPlain() ? 1 : 0);
    }

    /** A fault in this value, ready to throw. */
    public BadInputException error(Message reason) {
        return new BadInputException(place(), reason);
    }

    @Nullable
    Node node() {
        return node;
    }

    private boolean isEmpty() {
        return node == null || node.getTag().equals(Tag.NULL);
    }

    private YamlValue at(@Nullable Node other) {
        return new YamlValue(file, lines, other);
    }

    private Place placeOf(Mark mark) {
        var line = mark.getLine() < lines.size() ? lines.get(mark.getLine()) : null;
        return new Place(file, mark.getLine() + 1, mark.getColumn() + 1, line);
    }
}
