package dev.juez.generator;

import dev.juez.files.Content;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputWriter;
import dev.juez.generator.layout.InputLayout;
import org.jspecify.annotations.Nullable;

/** A validated input, with all its values in memory. Not thread-safe. */
public final class Input {
    private final InputLayout layout;
    private final InputValues values;

    /**
     * The original bytes, or null if they were not {@linkplain #isClean clean} and must be rewritten from the values.
     */
    private final @Nullable InputBytes text;

    Input(InputLayout layout, InputValues values, @Nullable InputBytes text) {
        this.layout = layout;
        this.values = values;
        this.text = text;
    }

    /** Whether this input meets a condition, which must come from the same spec. */
    public boolean meets(Condition condition) {
        return condition.constraints().stream()
                .allMatch(constraint -> constraint.predicate().holds(values));
    }

    /** Whether the input's file was UTF-8 with no byte order mark, and ended every line with LF alone. */
    public boolean isClean() {
        return text != null;
    }

    /** The input's bytes, normalised to UTF-8 with LF line ends if the file was not {@linkplain #isClean clean}. */
    public Content content() {
        return text != null ? text : out -> InputWriter.write(layout, values, out);
    }

    InputValues values() {
        return values;
    }
}
