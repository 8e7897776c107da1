package dev.juez.files.yaml;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.CollectionNode;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Changes one value in the text of a YAML file, and leaves the user's other lines and comments as they are. A library's
 * writer would lay the whole file out again.
 */
public final class YamlEditor {
    private final String text;
    private final Optional<String> value;

    private YamlEditor(String text, Optional<String> value) {
        this.text = text;
        this.value = value;
    }

    /**
     * The text with these values under a path of keys, which are added where they are missing.
     *
     * @param path keys of maps; within a list, the index of an item, from 0
     * @param values one for a single value, and more for a list. None removes the key, and any map that is then empty.
     * @throws BadInputException if the text is not YAML, or the change would alter other values, as it does through an alias
     */
    public static String set(Path file, String text, List<String> path, List<String> values) {
        return set(file, text, YamlValue.parse(file, text), path, values);
    }

    /** The same, for a caller that has already parsed the text. */
    public static String set(Path file, String text, YamlValue parsed, List<String> path, List<String> values) {
        var root = parsed.node();
        var value = FlowStyleWriter.ofTexts(values);
        var expected = FlowStyleWriter.changed(root, path, value);
        try {
            var edited = new YamlEditor(text.isEmpty() || text.endsWith("\n") ? text : text + "\n", value)
                    .editNode(root, path);
            var found = Optional.ofNullable(YamlValue.parse(file, edited).node())
                    .filter(node -> !node.getTag().equals(Tag.NULL));
            if (found.map(FlowStyleWriter::of).equals(expected)) {
                return edited;
            }
        } catch (BadInputException | IndexOutOfBoundsException e) {
            throw cannotEdit(file);
        }
        throw cannotEdit(file);
    }

    private static BadInputException cannotEdit(Path file) {
        return new BadInputException(Place.of(file), Message.of("files", "yaml.cannot-edit"));
    }

    private String editNode(@Nullable Node root, List<String> path) {
        if (root == null || root.getTag().equals(Tag.NULL)) {
            return text + newLines(path, 0);
        }
        return isBlock(root)
                ? editBlock(root, path)
                : replace(
                        offset(root.getStartMark()),
                        endOf(root),
                        FlowStyleWriter.changed(root, path, value).orElse(""));
    }

    /** Edits within a map or a list that has a line for each entry. */
    private String editBlock(Node block, List<String> path) {
        var rest = path.subList(1, path.size());
        if (block instanceof SequenceNode list) {
            return editNode(list.getValue().get(Integer.parseInt(path.get(0))), rest);
        }
        var entries = ((MappingNode) block).getValue();
        var found = entries.stream()
                .filter(entry -> FlowStyleWriter.isKey(entry.getKeyNode(), path.get(0)))
                .findFirst();
        if (found.isPresent()) {
            return editEntry(found.get(), rest);
        }
        int end = nextLine(endOf(block));
        return replace(
                end,
                end,
                newLines(path, entries.get(0).getKeyNode().getStartMark().getColumn()));
    }

    private String editEntry(NodeTuple entry, List<String> rest) {
        var key = entry.getKeyNode();
        var old = entry.getValueNode();
        int column = key.getStartMark().getColumn();
        if (FlowStyleWriter.isEmptied(old, rest, value)) {
            return replace(offset(key.getStartMark()) - column, nextLine(endOf(old)), "");
        } else if (!rest.isEmpty() && isBlock(old)) {
            return editBlock(old, rest);
        } else if (!rest.isEmpty() && offset(old.getStartMark()) == offset(old.getEndMark())) {
            int end = nextLine(endOf(old));
            return replace(end, end, newLines(rest, column + 2));
        }
        return replace(
                offset(key.getEndMark()),
                endOf(old),
                ": " + FlowStyleWriter.changed(old, rest, value).orElseThrow());
    }

    /** A line for each key of the path, each indented more than the one before; none if the value is being removed. */
    private String newLines(List<String> path, int column) {
        return value.map(last -> " ".repeat(column)
                        + FlowStyleWriter.ofText(path.get(0))
                        + (path.size() == 1
                                ? ": " + last + "\n"
                                : ":\n" + newLines(path.subList(1, path.size()), column + 2)))
                .orElse("");
    }

    /** Where a node's last value ends. A block's own end lies past the comments that follow it. */
    private int endOf(Node node) {
        if (isBlock(node)) {
            return endOf(
                    node instanceof MappingNode map
                            ? lastOf(map.getValue()).getValueNode()
                            : lastOf(((SequenceNode) node).getValue()));
        }
        return text.substring(0, offset(node.getEndMark())).stripTrailing().length();
    }

    private static <T> T lastOf(List<T> items) {
        return items.get(items.size() - 1);
    }

    private static boolean isBlock(Node node) {
        return node instanceof CollectionNode<?> collection && collection.getFlowStyle() == FlowStyle.BLOCK;
    }

    private int nextLine(int offset) {
        return text.indexOf('\n', offset) + 1;
    }

    private int offset(Mark mark) {
        return text.offsetByCodePoints(0, mark.getIndex());
    }

    private String replace(int start, int end, String replacement) {
        return text.substring(0, start) + replacement + text.substring(end);
    }
}
