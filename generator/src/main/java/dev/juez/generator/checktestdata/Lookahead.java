package dev.juez.generator.checktestdata;

import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out how the text of layout steps can start. A script needs this because it cannot backtrack. */
record Lookahead(VariableRanges declared) {
    /** Whether a step always matches at least one character. */
    boolean isNeverEmpty(LayoutStep step) {
        if (step instanceof Loop loop) {
            return loop.sentinel() != null
                    || (loop.count().range(declared).low().signum() > 0
                            && loop.visible().stream().anyMatch(this::isNeverEmpty));
        }
        return step instanceof Field
                || (step instanceof LayoutStep.Literal literal
                        && !literal.text().isEmpty());
    }

    /** The steps on the same line that come before index {@code end}. */
    static List<LayoutStep> lineUpTo(List<LayoutStep> steps, int end) {
        int start = end;
        while (start > 0 && !endsLine(steps.get(start - 1))) {
            start--;
        }
        return steps.subList(start, end);
    }

    private static boolean endsLine(LayoutStep step) {
        return step == LayoutStep.Whitespace.END_OF_LINE
                || step instanceof LayoutStep.Either
                || (step instanceof Loop loop && (loop.kind() == Loop.Kind.LINES || loop.kind() == Loop.Kind.BRANCH));
    }

    /** The steps from index {@code from} up to the next gap or line end. */
    static List<LayoutStep> item(List<LayoutStep> steps, int from) {
        return steps.subList(from, steps.size()).stream()
                .takeWhile(step -> !(step instanceof LayoutStep.Whitespace))
                .toList();
    }

    /**
     * A test of whether the text from step {@code first} on can start with a string. {@code after} is the same test for
     * the text that follows all these steps.
     */
    Predicate<String> mayStartWith(List<LayoutStep> steps, int first, Predicate<String> after) {
        if (first == steps.size()) {
            return after;
        }
        var step = steps.get(first);
        if (step == LayoutStep.Whitespace.END_OF_LINE) {
            return "\n"::equals;
        } else if (step == LayoutStep.Whitespace.GAP) {
            return word -> word.equals(" ") || word.equals("\n");
        }
        var own = startsOf(step);
        return isNeverEmpty(step) ? own : own.or(mayStartWith(steps, first + 1, after));
    }

    private Predicate<String> startsOf(LayoutStep step) {
        if (step instanceof LayoutStep.Literal literal) {
            return literal.text()::startsWith;
        } else if (step instanceof Field field) {
            var alphabet = field.variable().alphabet();
            return alphabet == null
                    ? word -> word.matches("[-0-9]")
                    : word -> alphabet.words().stream().anyMatch(own -> own.startsWith(word));
        } else if (step instanceof Loop loop) {
            var sentinel = loop.sentinel();
            return mayStartWith(loop.visible(), 0, word -> true)
                    .or(word -> sentinel != null && sentinel.text().startsWith(word));
        }
        return word -> step instanceof LayoutStep.Either;
    }

    /**
     * The start of a branch of {@code either}, by which a script tells it from the other branches.
     *
     * @param text the literal at the branch's start, with the white space after it; empty if there is none
     * @param steps how many layout steps {@code text} covers
     * @param characters every character that the branch can start with
     */
    record BranchPrefix(String text, int steps, String characters) {
        boolean clashesWith(BranchPrefix other) {
            boolean byCharacter = text.isEmpty() || other.text.isEmpty();
            return byCharacter
                    ? characters.chars().anyMatch(c -> other.characters.indexOf(c) >= 0)
                    : text.startsWith(other.text) || other.text.startsWith(text);
        }
    }

    BranchPrefix openingOf(Loop branch) {
        var body = branch.visible();
        var starts = mayStartWith(body, 0, word -> true);
        var characters = IntStream.concat(IntStream.of('\n'), IntStream.rangeClosed(' ', '~'))
                .mapToObj(Character::toString)
                .filter(starts)
                .collect(Collectors.joining());
        if (!(body.get(0) instanceof LayoutStep.Literal word) || word.text().isEmpty()) {
            // The list of starting characters above covers only ASCII.
            if (branch.fields().stream()
                    .map(field -> field.variable().alphabet())
                    .anyMatch(words ->
                            words != null && !String.join("", words.words()).matches("[ -~]*"))) {
                throw new UntranslatableException();
            }
            return new BranchPrefix("", 0, characters);
        } else if (body.get(1) == LayoutStep.Whitespace.END_OF_LINE) {
            return new BranchPrefix(word.text() + "\n", 2, characters);
        }
        boolean spaced = body.get(1) == LayoutStep.Whitespace.GAP
                && item(body, 2).stream().anyMatch(this::isNeverEmpty);
        return new BranchPrefix(word.text() + (spaced ? " " : ""), spaced ? 2 : 1, characters);
    }
}
