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
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads a function's arguments from a case's input. Thread-safe. */
public final class CaseArguments {
    private static final Path SPEC_FILE = Path.of("input.spec");
    private static final int LONGEST_DESCRIBED = 400;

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
        return LiteralStyle.NEUTRAL.writeCall(function.name(), in(input), LONGEST_DESCRIBED);
    }

    /** @throws BadInputException if the input is neither a call of the function nor valid under the spec */
    List<FunctionValue> in(Content input) throws IOException {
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
                                values, text -> single(text, parameter.type().scalar()), FunctionValue.Items::new))
                .toList();
    }

    private Optional<List<FunctionValue>> asCall(String text) {
        try {
            var call = LiteralReader.call(text);
            var parameters = function.parameters();
            if (!function.isNamed(call.name()) || call.arguments().size() != parameters.size()) {
                return Optional.empty();
            }
            return Optional.of(IntStream.range(0, parameters.size())
                            .mapToObj(at -> parameters
                                    .get(at)
                                    .type()
                                    .convert(call.arguments().get(at)))
                            .flatMap(Optional::stream)
                            .toList())
                    .filter(converted -> converted.size() == parameters.size());
        } catch (ParseException notACall) {
            return Optional.empty();
        }
    }

    private static FunctionValue single(String text, ValueType.Scalar scalar) {
        return switch (scalar) {
            case INTEGER, REAL -> new FunctionValue.Numeric(new BigDecimal(text), scalar == ValueType.Scalar.REAL);
            case BOOLEAN -> new FunctionValue.Bool(!text.matches("(?i)0|false"));
            case TEXT -> new FunctionValue.Text(text);
        };
    }
}
