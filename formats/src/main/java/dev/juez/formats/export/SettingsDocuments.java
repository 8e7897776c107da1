package dev.juez.formats.export;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.ValueNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.util.StringQuotingChecker;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** Builds a package's settings as Jackson trees, and writes them as YAML or JSON. Jackson is slow to load. */
public final class SettingsDocuments {
    /** Drops trailing zeros, so that a whole number of points is written as an integer. */
    private static final JsonNodeFactory NODES = new JsonNodeFactory() {
        @Override
        public ValueNode numberNode(BigDecimal number) {
            return super.numberNode(number.stripTrailingZeros());
        }
    };

    private static final ObjectWriter YAML = YAMLMapper.builder(YAMLFactory.builder()
                    .stringQuotingChecker(new QuoteAllButWords())
                    .build())
            .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES)
            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build()
            .writer();

    /** Jackson's own rule leaves some texts unquoted that a judge would read as a number or a date, such as 1e-6. */
    private static final class QuoteAllButWords extends StringQuotingChecker.Default {
        private static final Pattern WORD_OR_VERSION = Pattern.compile("[A-Za-z][\\w./-]*|\\d{4}-\\d\\d");

        @Override
        public boolean needToQuoteName(String name) {
            return needToQuoteValue(name);
        }

        @Override
        public boolean needToQuoteValue(String value) {
            return !WORD_OR_VERSION.matcher(value).matches() || super.needToQuoteValue(value);
        }
    }

    private SettingsDocuments() {}

    public static ObjectNode newMap() {
        return NODES.objectNode();
    }

    /** Adds a list to a map, unless the list is empty. */
    public static void putIfAny(ObjectNode map, String key, List<?> items) {
        if (!items.isEmpty()) {
            map.putPOJO(key, items);
        }
    }

    public static String toYaml(JsonNode tree) {
        return write(YAML, tree);
    }

    public static String toJson(JsonNode tree) {
        var separators = Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        var printer = new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n"));
        var mapper = JsonMapper.builder()
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .build();
        return write(mapper.writer(printer), tree) + "\n";
    }

    private static String write(ObjectWriter writer, JsonNode tree) {
        try {
            return writer.writeValueAsString(tree);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
