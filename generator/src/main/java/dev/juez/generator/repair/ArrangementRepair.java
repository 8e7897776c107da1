package dev.juez.generator.repair;

import dev.juez.generator.data.LongArrays;
import dev.juez.generator.property.ArrangementProperty;
import dev.juez.generator.shape.BracketShapes;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Repairs for palindromes, brackets, symmetric matrices and the spaces of free text. */
final class ArrangementRepair {
    private ArrangementRepair() {}

    static void repair(EditableColumn column, ArrangementProperty arranged) {
        var values = column.values();
        switch (arranged.kind()) {
            case PALINDROME -> LongArrays.mirror(values);
            case SYMMETRIC -> {
                int side = (int) Math.sqrt(values.length);
                for (int i = 0; i < side * side; i++) {
                    values[i] = i / side > i % side ? values[i % side * side + i / side] : values[i];
                }
            }
            case BALANCED -> balance(column, arranged);
            case SPACED -> repairSpaces(column, arranged.spacePosition());
        }
    }

    private static void balance(EditableColumn column, ArrangementProperty arranged) {
        var values = column.values();
        var places = IntStream.range(0, values.length)
                .filter(i -> arranged.bracketIndex(values[i]) >= 0)
                .toArray();
        var brackets = Arrays.stream(places)
                .limit(places.length / 2 * 2L)
                .mapToLong(i -> arranged.bracketIndex(values[i]))
                .toArray();
        BracketShapes.balance(brackets);
        // The stored value of each bracket. The last entry is any other character, to replace a leftover odd bracket.
        var stored = new long[9];
        Arrays.fill(stored, column.low());
        for (long units = column.low(); units <= column.high(); units++) {
            stored[Math.floorMod(arranged.bracketIndex(units), stored.length)] = units;
        }
        for (int i = 0; i < places.length; i++) {
            values[places[i]] = stored[i < brackets.length ? (int) brackets[i] : stored.length - 1];
        }
    }

    /** Splits a text with hardly any spaces into words, then replaces any leading, trailing or double space. */
    private static void repairSpaces(EditableColumn column, int space) {
        var values = column.values();
        boolean oneWord = Arrays.stream(values).filter(units -> units == space).count() * 12 < values.length;
        int wordLength =
                oneWord && column.random().chance(75) ? 2 + column.random().below(8) : 0;
        for (int i = 0; i < values.length; i++) {
            if (wordLength > 0 && column.random().below(wordLength) == 0) {
                values[i] = space;
            }
            if (values[i] == space && (i == 0 || i == values.length - 1 || values[i - 1] == space)) {
                values[i] = column.random().below(space);
            }
        }
    }
}
