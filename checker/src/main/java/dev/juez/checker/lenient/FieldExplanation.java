package dev.juez.checker.lenient;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Why a field holds the values that it does, other than that they are results. */
sealed interface FieldExplanation {
    /** How far from either end of the input an echo may start. */
    int ECHO_REACH = 32;

    /** The most values that an input may have for each one that a field repeats, as in rows of three columns. */
    int WIDEST_STRIDE = 4;

    /** Whether this accounts for a field's values on a case whose input has the values {@code input}. */
    boolean holdsFor(List<TextToken> values, List<TextToken> input);

    /** All that hold for one case. A constant comes first, since an input's count is often constant too. */
    static List<FieldExplanation> allFor(List<TextToken> values, List<TextToken> input) {
        var all = new ArrayList<FieldExplanation>();
        all.add(new Constant(values.stream().map(TextToken::key).toList()));
        IntStream.rangeClosed(0, 2).mapToObj(Counter::new).forEach(all::add);
        for (int offset = 0; offset < Math.min(ECHO_REACH, input.size()); offset++) {
            for (int stride = 0; stride <= WIDEST_STRIDE; stride++) {
                all.add(new Echo(offset, stride, false));
                all.add(new Echo(offset, stride, true));
            }
        }
        all.removeIf(each -> !each.holdsFor(values, input));
        return all;
    }

    /** The same values in every case, or one value any number of times. */
    record Constant(List<String> keys) implements FieldExplanation {
        @Override
        public boolean holdsFor(List<TextToken> values, List<TextToken> input) {
            var found = values.stream().map(TextToken::key).toList();
            return found.equals(keys)
                    || (values.get(0).isNumber()
                            && keys.stream().allMatch(keys.get(0)::equals)
                            && found.stream().allMatch(keys.get(0)::equals));
        }
    }

    /** Numbers that are part of a prompt or an index, whatever they are, as in {@code Row 2, column 1:} and {@code v[2]}. */
    record InPrompt() implements FieldExplanation {
        @Override
        public boolean holdsFor(List<TextToken> values, List<TextToken> input) {
            return true;
        }
    }

    /** The count of a loop, as in {@code Number 1:}, {@code Number 2:}. The numbers of a bare list are no counter. */
    record Counter(int first) implements FieldExplanation {
        @Override
        public boolean holdsFor(List<TextToken> values, List<TextToken> input) {
            return IntStream.range(0, values.size())
                    .allMatch(i -> values.get(i).key().equals(Integer.toString(first + i))
                            && (i == 0
                                    || values.get(i).clause()
                                            != values.get(i - 1).clause()));
        }
    }

    /**
     * Values of the input, always from the same places.
     *
     * @param offset the place of the first value from the input's start, or of the last from its end
     * @param stride how far apart the places are; 0 if one value is repeated
     */
    record Echo(int offset, int stride, boolean fromEnd) implements FieldExplanation {
        /** Where in the input the field's value with this index comes from. */
        long place(int index, int count, int inputSize) {
            return fromEnd
                    ? inputSize - 1L - offset - (long) (count - 1 - index) * stride
                    : offset + (long) index * stride;
        }

        @Override
        public boolean holdsFor(List<TextToken> values, List<TextToken> input) {
            return IntStream.range(0, values.size()).allMatch(i -> {
                long place = place(i, values.size(), input.size());
                return place >= 0 && place < input.size() && repeats(input.get((int) place), values.get(i));
            });
        }

        private static boolean repeats(TextToken given, TextToken printed) {
            return (given.isNumber() && printed.isNumber())
                    ? NumberMatch.isEcho(given.text(), printed.text())
                    : given.text().equals(printed.text());
        }
    }
}
