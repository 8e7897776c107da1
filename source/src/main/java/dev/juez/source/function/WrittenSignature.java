package dev.juez.source.function;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A signature as a teacher writes it, such as {@code count_above(values, limit) -> int}, where types may be left out.
 *
 * @param result the text after the arrow; empty if there is none
 * @param place where the signature starts
 */
public record WrittenSignature(String name, List<WrittenParameter> parameters, String result, Place place) {
    private static final int MAX_PARAMETERS = 10;
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{M}\\d_]*+";
    private static final Pattern SIGNATURE =
            Pattern.compile("(?:def\\s+)?(" + NAME + ")\\s*\\(([^()]*+)\\)\\s*(?:(?:->|→|=>)\\s*(\\S.*?))?\\s*:?");
    private static final Pattern PARAMETER = Pattern.compile("(?:([^:]*[\\s\\]>]))??(" + NAME + ")\\s*(?::(.+))?");
    private static final Pattern NO_RESULT = Pattern.compile("(?i)|void|none|nothing|nada");

    public record WrittenParameter(String name, Optional<ValueType> type, Place place) {}

    /**
     * Reads a signature as the teacher wrote it.
     *
     * @throws BadInputException at the part of the text that is wrong
     */
    public static WrittenSignature parse(String text, Place start) {
        var whole = SIGNATURE.matcher(text);
        if (text.length() > 1000 || !whole.matches()) {
            throw new BadInputException(start, Message.of("source", "signature.malformed"));
        }
        var parameters = new ArrayList<WrittenParameter>();
        int offset = whole.start(2);
        for (var part :
                whole.group(2).isBlank() ? new String[0] : whole.group(2).split(",", -1)) {
            var parameter = parameter(part.strip(), start.plus(offset + part.indexOf(part.strip())));
            if (parameters.stream().anyMatch(earlier -> earlier.name().equals(parameter.name()))) {
                throw new BadInputException(
                        parameter.place(), Message.of("source", "signature.repeated", parameter.name()));
            }
            parameters.add(parameter);
            offset += part.length() + 1;
        }
        if (parameters.size() > MAX_PARAMETERS) {
            throw new BadInputException(start, Message.of("source", "signature.too-many", MAX_PARAMETERS));
        }
        return new WrittenSignature(whole.group(1), parameters, whole.group(3) == null ? "" : whole.group(3), start);
    }

    private static WrittenParameter parameter(String text, Place place) {
        var parts = PARAMETER.matcher(text);
        if (!parts.matches()) {
            throw new BadInputException(place, Message.of("source", "signature.malformed"));
        }
        var type = Optional.ofNullable(parts.group(3)).or(() -> Optional.ofNullable(parts.group(1)));
        return new WrittenParameter(parts.group(2), type.map(typed -> typeOf(typed, place)), place);
    }

    private static ValueType typeOf(String typed, Place place) {
        return ValueType.parse(typed)
                .orElseThrow(() ->
                        new BadInputException(place, Message.of("source", "signature.unknown-type", typed.strip())));
    }

    /**
     * The declaration, with the types that were left out filled in.
     *
     * @param inferredType gives the type of the parameter at a position
     * @throws BadInputException if the result is not a type, and is no argument that a function can change
     */
    public FunctionDeclaration withTypes(IntFunction<ValueType> inferredType) {
        var typed = IntStream.range(0, parameters.size())
                .mapToObj(at -> new FunctionDeclaration.Parameter(
                        parameters.get(at).name(), parameters.get(at).type().orElseGet(() -> inferredType.apply(at))))
                .toList();
        var names = typed.stream().map(FunctionDeclaration.Parameter::name).toList();
        var named = List.of(result.replaceFirst("^changed\\s+", "").split("\\s*,\\s*", -1));
        List<Integer> changed;
        if (NO_RESULT.matcher(result).matches()) {
            changed = changedByDefault(typed);
        } else if (names.containsAll(named) && ValueType.parse(result).isEmpty()) {
            changed = named.stream().map(names::indexOf).toList();
        } else {
            return new FunctionDeclaration(name, typed, Optional.of(typeOf(result, place)), List.of());
        }
        if (changed.isEmpty()
                || !changed.stream().allMatch(at -> typed.get(at).type().isChangeable())) {
            throw new BadInputException(place, Message.of("source", "signature.no-result"));
        }
        return new FunctionDeclaration(name, typed, Optional.empty(), changed);
    }

    /** A function with no result changes all its lists or, if it has none, its first string. */
    private static List<Integer> changedByDefault(List<FunctionDeclaration.Parameter> typed) {
        var changeable = IntStream.range(0, typed.size())
                .filter(at -> typed.get(at).type().isChangeable())
                .boxed()
                .toList();
        var lists = changeable.stream()
                .filter(at -> typed.get(at).type().dimensions() > 0)
                .toList();
        return lists.isEmpty() ? changeable.stream().limit(1).toList() : lists;
    }
}
