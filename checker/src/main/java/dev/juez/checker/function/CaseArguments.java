package dev.juez.checker.function;

import dev.juez.checker.FunctionSignature;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.generator.Spec;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralReader;
import dev.juez.source.function.LiteralStyle;
import dev.juez.source.function.ValueType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a function's arguments from a case's input. Thread-safe. */
public final class CaseArguments {
    private static final Path SPEC_FILE = Path.of("input.spec");
    private static final int MAX_SHOWN_ARGUMENT_LENGTH = 400;

    private final FunctionDeclaration function;
    private final Optional<Spec> spec;

    public CaseArguments(FunctionSignature signature) {
        function = FunctionDeclaration.parse(signature.declaration());
        spec = signature.spec().map(text -> Spec.parse(SPEC_FILE, text));
    }

    FunctionDeclaration function() {
        return function;
    }

    /** Implements {@link FunctionSignature#callOn}. */
    public String describe(Content input) throws IOException {
        return LiteralStyle.NEUTRAL.writeCall(function.name(), readFrom(input), MAX_SHOWN_ARGUMENT_LENGTH);
    }

    /** @throws BadInputException if the input is neither a call of the function nor valid under the spec */
    List<FunctionValue> readFrom(Content input) throws IOException {
        var bytes = input.bytes();
        var written = asCall(TextFiles.decode(bytes));
        if (written.isPresent() || spec.isEmpty()) {
            return written.orElseThrow(
                    () -> new BadInputException(Message.of("checker", "not-a-call", function.heading())));
        }
        var values = spec.get().validate(Content.of(bytes), Path.of("input"));
        return function.parameters().stream()
                .map(parameter -> spec.get()
                        .variable(parameter.name(), Place.of(SPEC_FILE))
                        .<FunctionValue>valueIn(
                                values, text -> scalarOf(text, parameter.type().scalar()), FunctionValue.Items::new))
                .toList();
    }

    /** The arguments, if the text is a call of the function with the right number and types of them. */
    private Optional<List<FunctionValue>> asCall(String text) {
        LiteralReader.WrittenCall call;
        try {
            call = LiteralReader.call(text);
        } catch (ParseException notACall) {
            return Optional.empty();
        }
        var parameters = function.parameters();
        if (!function.isNamed(call.name()) || call.arguments().size() != parameters.size()) {
            return Optional.empty();
        }
        var converted = new ArrayList<FunctionValue>();
        for (int at = 0; at < parameters.size(); at++) {
            parameters.get(at).type().convert(call.arguments().get(at)).ifPresent(converted::add);
        }
        return converted.size() == parameters.size() ? Optional.of(converted) : Optional.empty();
    }

    private static FunctionValue scalarOf(String text, ValueType.Scalar scalar) {
        return switch (scalar) {
            case INTEGER, REAL -> new FunctionValue.Numeric(new BigDecimal(text), scalar == ValueType.Scalar.REAL);
            case BOOLEAN -> new FunctionValue.Bool(!text.matches("(?i)0|false"));
            case TEXT -> new FunctionValue.Text(text);
        };
    }
}
