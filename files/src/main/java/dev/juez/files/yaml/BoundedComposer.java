package dev.juez.files.yaml;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.comments.CommentLine;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Builds a YAML file's tree, and refuses one that would fill the heap or the stack, or never end. */
final class BoundedComposer extends Composer {
    static final int MOST_ALIASES = 1000;

    private static final int MOST_VALUES = 250_000;
    private static final int MOST_DEPTH = 50;

    private final Path file;
    private final String text;
    private int values;
    private int depth;
    private int keyEnd;

    private BoundedComposer(Path file, String text, LoaderOptions options) {
        super(new ParserImpl(new StreamReader(text), options), new Resolver(), options);
        this.file = file;
        this.text = text;
    }

    /** The top value, or null if there is none. */
    static @Nullable Node compose(Path file, String text) {
        var options = new LoaderOptions();
        options.setMergeOnCompose(true);
        options.setCodePointLimit(Integer.MAX_VALUE);
        options.setNestingDepthLimit(Integer.MAX_VALUE);
        options.setMaxAliasesForCollections(MOST_ALIASES);
        return new BoundedComposer(file, text, options).getSingleNode();
    }

    @Override
    protected Node composeScalarNode(String anchor, List<CommentLine> comments) {
        return counted(() -> super.composeScalarNode(anchor, comments));
    }

    @Override
    protected Node composeSequenceNode(String anchor) {
        return counted(() -> super.composeSequenceNode(anchor));
    }

    @Override
    protected Node composeMappingNode(String anchor) {
        return counted(() -> super.composeMappingNode(anchor));
    }

    private Node counted(Supplier<Node> composing) {
        if (++values > MOST_VALUES || ++depth > MOST_DEPTH) {
            throw new BadInputException(Place.of(file), Message.of("files", "yaml.too-large", MOST_VALUES, MOST_DEPTH));
        }
        var node = composing.get();
        depth--;
        return node;
    }

    /** SnakeYAML would merge for ever a map that holds itself. */
    @Override
    protected Node composeValueNode(MappingNode map) {
        var value = super.composeValueNode(map);
        if (map.isTwoStepsConstruction()) {
            throw new YAMLException("*" + map.getAnchor() + " is used inside &" + map.getAnchor());
        }
        if (map.getFlowStyle() == DumperOptions.FlowStyle.FLOW
                && !map.getValue().isEmpty()
                && isAbsent(value)) {
            var mark = value.getStartMark();
            var line = text.lines().skip(mark.getLine()).findFirst().orElse(null);
            throw new BadInputException(
                    new Place(file, mark.getLine() + 1, mark.getColumn() + 1, line), Message.of("files", "yaml.comma"));
        }
        return value;
    }

    /** Whether the value's key has no colon. That happens when an unquoted sentence or number contains a comma. */
    private boolean isAbsent(Node value) {
        return value instanceof ScalarNode && value.getEndMark().getIndex() == keyEnd;
    }

    @Override
    protected Node composeKeyNode(MappingNode map) {
        var key = super.composeKeyNode(map);
        keyEnd = key instanceof ScalarNode ? key.getEndMark().getIndex() : -1;
        return key;
    }
}
