package dev.juez.source.function;

import dev.juez.files.Place;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A function's name, with the type of each parameter and of its result.
 *
 * @param returns empty if the function returns nothing, and changes arguments instead
 * @param changed the positions of those arguments
 */
public record FunctionDeclaration(
        String name, List<Parameter> parameters, Optional<ValueType> returns, List<Integer> changed) {
    public record Parameter(String name, ValueType type) {}

    /** Reads what {@link #toString} wrote. */
    public static FunctionDeclaration parse(String declaration) {
        var place = Place.of(Path.of("function"));
        return WrittenSignature.parse(declaration, place).withTypes(untyped -> {
            throw new IllegalArgumentException("a parameter has no type: " + declaration);
        });
    }

    /** Whether an identifier names this function: {@code countAbove} and {@code CountAbove} name {@code count_above}. */
    public boolean isNamed(String identifier) {
        return folded(identifier).equals(folded(name));
    }

    /** An identifier without its capitals, underscores and accents. */
    public static String folded(String identifier) {
        return Normalizer.normalize(identifier, Normalizer.Form.NFD)
                .replaceAll("[_\\p{M}]", "")
                .toLowerCase(Locale.ROOT);
    }

    /** The result as a value of the declared type; empty if it has another. Several changed arguments make a list. */
    public Optional<FunctionValue> convertResult(FunctionValue result) {
        if (returns.isPresent() || changed.size() == 1) {
            return returns.orElseGet(() -> parameters.get(changed.get(0)).type())
                    .convert(result);
        }
        return Optional.of(result)
                .filter(it ->
                        it instanceof FunctionValue.Items list && list.items().size() == changed.size());
    }

    /** The names of the changed arguments. */
    public String changedNames() {
        return changed.stream().map(at -> parameters.get(at).name()).collect(Collectors.joining(", "));
    }

    /** The name and the typed parameters, as in {@code count_above(values: int[], limit: int)}. */
    public String heading() {
        return parameters.stream()
                .map(each -> each.name() + ": " + each.type())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    /** The declaration with all its types, as {@link WrittenSignature} reads it. */
    @Override
    public String toString() {
        return heading() + " -> " + returns.map(ValueType::toString).orElseGet(() -> "changed " + changedNames());
    }
}
