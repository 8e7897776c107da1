package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.parser.SpecParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The format and limits of a problem's input. Immutable, and safe for any number of threads. */
public final class Spec {
    private final SpecParser parsed;

    private Spec(SpecParser parsed) {
        this.parsed = parsed;
    }

    /** Reads a spec from a file. An error in the spec is a {@link BadInputException} at its line and column. */
    public static Spec read(Path file) {
        return parse(file, TextFiles.read(file));
    }

    /** Parses a spec from text. Errors name {@code file} as their location. */
    public static Spec parse(Path file, String text) {
        return new Spec(new SpecParser(file, text));
    }

    /** Parses a condition written in the language of {@code require}. {@code start} locates its text, for errors. */
    public Condition condition(String expression, Place start) {
        return new Condition(List.of(parsed.condition(expression, start)));
    }

    /**
     * One of the spec's names, whose value can then be taken from any input. {@code place} locates the name, for errors.
     *
     * @throws BadInputException if the spec lacks the name, or some inputs do
     */
    public SpecVariable variable(String name, Place place) {
        return new SpecVariable(name, place, parsed.operandNamed(name, place), layout());
    }

    /** Reads and validates an input file. An invalid input is a {@link BadInputException} at the first mismatch. */
    public Input validate(Path file) {
        try {
            return validate(InputBytes.read(file), file);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Like {@link #validate(Path)} for content that is not in a file. Errors give {@code name} as its file name. */
    public Input validate(Content content, Path name) throws IOException {
        var bytes = content instanceof InputBytes ready ? ready : InputBytes.of(content);
        var reading = InputReader.read(layout(), bytes.buffer(), name);
        return new Input(layout(), reading.values(), reading.clean() ? bytes : null);
    }

    /** Whether the spec says that an input's last line may lack its line end. */
    public boolean isFinalNewlineOptional() {
        return layout().isFinalNewlineOptional();
    }

    /**
     * Points out a text whose length starts at 1, since students' programs often fail on an empty one. An input that
     * states its own sizes gets no hint: its statement gives their limits.
     */
    public Optional<Message> emptyTextHint() {
        var layout = layout();
        if (layout.fields().stream()
                .map(Field::variable)
                .anyMatch(variable -> layout.isSize(variable) && layout.isWritten(variable))) {
            return Optional.empty();
        }
        return layout.root().loops().stream()
                .filter(loop -> loop.kind() == Loop.Kind.STRING || loop.kind() == Loop.Kind.LINES)
                .filter(loop -> loop.length() != null && loop.sentinel() == null)
                .filter(loop -> loop.count().range(declared()).low().compareTo(BigDecimal.ONE) == 0)
                .findFirst()
                .map(loop -> loop.source()
                        .error(Message.of(
                                "generator",
                                "generate.never-empty",
                                loop.source().text()))
                        .message());
    }

    /** The limits of the values that an input shows, in the order of the spec's text. */
    public List<SpecLimit> limits() {
        return new SpecLimits(layout(), declared()).limits();
    }

    /** The conditions after {@code require}, as they were typed, but for those on hidden values or under an {@code if}. */
    public List<String> requirements() {
        return new SpecLimits(layout(), declared()).requirements();
    }

    InputLayout layout() {
        return parsed.layout();
    }

    VariableRanges declared() {
        return parsed.declared();
    }
}
