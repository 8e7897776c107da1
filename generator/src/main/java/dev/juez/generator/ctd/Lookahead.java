package dev.juez.generator.ctd;

import dev.juez.generator.expression.Box;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.Step;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What can be told of the text that steps will match. A script sees one character ahead, and never goes back. */
record Lookahead(Box declared) {
    /** Whether a step always stands for some text. */
    boolean isSure(Step step) {
        if (step instanceof Loop loop) {
            return loop.sentinel() != null
                    || (loop.count().range(declared).low().signum() > 0
                            && loop.body().stream().anyMatch(this::isSure));
        }
        return step instanceof Field
                || (step instanceof Step.Literal literal && !literal.text().isEmpty());
    }

    /** The steps before this one on its line. */
    static List<Step> lineUpTo(List<Step> steps, int end) {
        int start = end;
        while (start > 0 && !endsLine(steps.get(start - 1))) {
            start--;
        }
        return steps.subList(start, end);
    }

    private static boolean endsLine(Step step) {
        return step == Step.Mark.END_OF_LINE
                || step instanceof Step.Either
                || (step instanceof Loop loop && (loop.kind() == Loop.Kind.LINES || loop.kind() == Loop.Kind.BRANCH));
    }

    /** The steps from this one up to the next gap or the line's end. */
    static List<Step> item(List<Step> steps, int from) {
        return steps.subList(from, steps.size()).stream()
                .takeWhile(step -> !(step instanceof Step.Mark))
                .toList();
    }

    /** Whether the text from this step on may start with a word; {@code after} says so of what follows them all. */
    Predicate<String> from(List<Step> steps, int first, Predicate<String> after) {
        if (first == steps.size()) {
            return after;
        }
        var step = steps.get(first);
        if (step == Step.Mark.END_OF_LINE) {
            return "\n"::equals;
        } else if (step == Step.Mark.GAP) {
            return word -> word.equals(" ") || word.equals("\n");
        }
        var own = startsOf(step);
        return isSure(step) ? own : own.or(from(steps, first + 1, after));
    }

    private Predicate<String> startsOf(Step step) {
        if (step instanceof Step.Literal literal) {
            return literal.text()::startsWith;
        } else if (step instanceof Field field) {
            var alphabet = field.variable().alphabet();
            return alphabet == null
                    ? word -> word.matches("[-0-9]")
                    : word -> alphabet.words().stream().anyMatch(own -> own.startsWith(word));
        } else if (step instanceof Loop loop) {
            var sentinel = loop.sentinel();
            return from(loop.body(), 0, word -> true)
                    .or(word -> sentinel != null && sentinel.text().startsWith(word));
        }
        return word -> step instanceof Step.Either;
    }

    /**
     * What tells a branch of {@code either} from the others.
     *
     * @param text the fixed text at its start, with the white space after it; empty if it has none
     * @param steps how many steps that text stands for
     * @param characters those with which the branch may start
     */
    record Opening(String text, int steps, String characters) {
        boolean clashesWith(Opening other) {
            boolean byCharacter = text.isEmpty() || other.text.isEmpty();
            return byCharacter
                    ? characters.chars().anyMatch(c -> other.characters.indexOf(c) >= 0)
                    : text.startsWith(other.text) || other.text.startsWith(text);
        }
    }

    Opening openingOf(Loop branch) {
        var body = branch.body();
        var starts = from(body, 0, word -> true);
        var characters = IntStream.concat(IntStream.of('\n'), IntStream.rangeClosed(' ', '~'))
                .mapToObj(Character::toString)
                .filter(starts)
                .collect(Collectors.joining());
        if (!(body.get(0) instanceof Step.Literal word) || word.text().isEmpty()) {
            // Only ASCII was tried.
            if (branch.fields().stream()
                    .map(field -> field.variable().alphabet())
                    .anyMatch(words ->
                            words != null && !String.join("", words.words()).matches("[ -~]*"))) {
                throw new Unsayable();
            }
            return new Opening("", 0, characters);
        } else if (body.get(1) == Step.Mark.END_OF_LINE) {
            return new Opening(word.text() + "\n", 2, characters);
        }
        boolean spaced = body.get(1) == Step.Mark.GAP && item(body, 2).stream().anyMatch(this::isSure);
        return new Opening(word.text() + (spaced ? " " : ""), spaced ? 2 : 1, characters);
    }
}
