package dev.juez.generator;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Place;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Variable;
import dev.juez.generator.enumerate.TinyInputEnumerator;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.parser.SpecParser;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A spec's internal form, for the tests of sub-packages. In all text given to it, {@code |} stands for a line end. */
public final class ParsedSpec {
    private final SpecParser parser;

    public ParsedSpec(String text) {
        parser = new SpecParser(Path.of("input.spec"), text.replace('|', '\n'));
    }

    public InputLayout layout() {
        return parser.layout();
    }

    public VariableRanges declared() {
        return parser.declared();
    }

    public Variable variable(String name) {
        return layout().fields().stream()
                .map(Field::variable)
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Constraint constraint(String condition) {
        return parser.condition(condition, new Place(Path.of("tests.yaml"), 1, 1, condition));
    }

    public ConstraintSystem system() {
        return new ConstraintSystem(layout(), declared(), List.of());
    }

    public InputSpace space() {
        return InputSpace.of("", List.of(), layout(), declared(), Plan.DEFAULT_MAX_BYTES, false);
    }

    /** The values of a valid input. */
    public InputValues read(String input) {
        var bytes = ByteBuffer.wrap(input.replace('|', '\n').getBytes(UTF_8));
        return InputReader.read(layout(), bytes, Path.of("1.in")).values();
    }

    public String write(InputValues values) {
        return SpecFixtures.text(InputBytes.of(layout(), values)).replace('\n', '|');
    }

    /** Every valid input, for a spec that has few. */
    public List<InputValues> allInputs() {
        var enumerator = new TinyInputEnumerator(layout(), variable -> IntegerRange.of(Long.MIN_VALUE, Long.MAX_VALUE));
        return Stream.generate(enumerator::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }
}
