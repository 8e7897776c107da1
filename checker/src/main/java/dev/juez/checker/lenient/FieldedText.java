package dev.juez.checker.lenient;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a program, or the reference, printed on one case, with its values by field.
 *
 * @param input the values of the case's input, which a field may echo
 */
record FieldedText(TokenizedText printed, Map<OutputField, List<TextToken>> fields, List<TextToken> input) {
    static FieldedText of(TokenizedText printed, Predicate<TextToken> isValue, List<TextToken> input) {
        return new FieldedText(printed, OutputField.split(printed, isValue), input);
    }

    /** Whether lines of values follow this field, with no label between. */
    boolean hasLinesAfter(OutputField field) {
        return !field.laterLines() && fields.containsKey(new OutputField(field.before(), field.after(), true));
    }

    List<TextToken> valuesOf(OutputField field) {
        return fields.getOrDefault(field, List.of());
    }
}
