package dev.juez.checker;

import dev.juez.checker.compare.OutputComparison;
import dev.juez.checker.text.NormalizedTextStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule by which a program's output is held against the answer. */
public sealed interface Comparison {
    /** Tokens, ignoring case, with no tolerance. */
    Tokens DEFAULT = new Tokens(false, Optional.empty());

    /** What an output is worth by a rule that needs no program. {@link LocalJudge#rule} applies any. */
    static Ruling rule(Comparison rule, Path answer, Path output) throws IOException {
        return OutputComparison.compare(rule, () -> NormalizedTextStream.open(answer), output);
    }

    /** The programs that a rule needs. */
    static List<Checker> checkersOf(Comparison rule) {
        if (rule instanceof Interactive interactive) {
            return Stream.concat(
                            Stream.of(interactive.interactor()),
                            interactive.then().stream().flatMap(then -> checkersOf(then).stream()))
                    .toList();
        }
        return rule instanceof Checker checker ? List.of(checker) : List.of();
    }

    /**
     * The rule of juez's own problems: the same tokens in the same order. A zero may have a minus sign, and an accent may
     * be a character of its own.
     *
     * @param tolerance for each number that the answer writes with decimals, also inside a token such as {@code (0.5,1.5)}
     */
    record Standard(boolean caseSensitive, Spacing spacing, Optional<Tolerance> tolerance) implements Comparison {
        /** Neither letter case nor spacing counts, and there is no tolerance. */
        public static final Standard PLAIN = new Standard(false, Spacing.IGNORED, Optional.empty());
    }

    /** How much of the white space between tokens counts. That at the end of a line or around the whole text never does. */
    enum Spacing {
        IGNORED,
        /** Each token must be on the answer's line, not counting blank lines. */
        LINES,
        /** Each token must be on the answer's line and in its column, as in a drawing. */
        COLUMNS
    }

    /**
     * The same tokens in the same order, whatever white space lies between them, as ICPC judges compare. A tolerance
     * applies to every token that is a number.
     *
     * @param asciiOnly whether case is ignored only from A to Z, so that SÍ is not sí
     */
    record Tokens(boolean caseSensitive, Optional<Tolerance> tolerance, boolean asciiOnly) implements Comparison {
        public Tokens(boolean caseSensitive, Optional<Tolerance> tolerance) {
            this(caseSensitive, tolerance, false);
        }
    }

    /** The same text, white space included, but for numbers within a tolerance; a line may end in CRLF or LF. */
    record Exact(boolean caseSensitive, Optional<Tolerance> tolerance, boolean asciiOnly) implements Comparison {
        public Exact(boolean caseSensitive) {
            this(caseSensitive, Optional.empty(), false);
        }
    }

    /** A number passes if it is within either distance of the answer's; the relative one is a share of the answer. */
    record Tolerance(double absolute, double relative) {}

    /** The rules that other judges have built in; {@code docs/packages.md} describes each. */
    enum Rule {
        TOKENS_BY_LINE,
        WHOLE_LINES,
        SORTED_LINES,
        SORTED_TOKENS,
        DMOJ_STANDARD,
        DMOJ_FLOATS,
        DMOJ_FLOATSABS,
        DMOJ_FLOATSREL,
        DMOJ_IDENTICAL,
        DMOJ_RSTRIPPED,
        DMOJ_RSTRIPPED_FILTERED,
        DMOJ_EASY,
        DMOJ_LINECOUNT,
        DMOJ_LINEMATCHES,
        DMOJ_LINEMATCHES_ANY_LENGTH,
        OMEGAUP_TOKEN,
        OMEGAUP_TOKEN_CASELESS,
        OMEGAUP_TOKEN_NUMERIC,
        OMEGAUP_LITERAL;

        /** Whether it compares numbers, and so needs a tolerance. */
        public boolean isTolerant() {
            return this == DMOJ_FLOATS
                    || this == DMOJ_FLOATSABS
                    || this == DMOJ_FLOATSREL
                    || this == OMEGAUP_TOKEN_NUMERIC;
        }

        /** Whether it may give a case part of its points. */
        public boolean givesPart() {
            return this == DMOJ_LINECOUNT
                    || this == DMOJ_LINEMATCHES
                    || this == DMOJ_LINEMATCHES_ANY_LENGTH
                    || this == OMEGAUP_LITERAL;
        }
    }

    /**
     * Another judge's own rule.
     *
     * @param numbers its tolerance, or the weight of each line, where it has such a thing
     */
    record Named(Rule rule, List<BigDecimal> numbers) implements Comparison {
        public Named {
            numbers = List.copyOf(numbers);
            if ((rule.isTolerant() && numbers.size() != 1)
                    || numbers.stream().anyMatch(number -> number.signum() < 0 || Math.abs(number.scale()) > 400)) {
                throw new IllegalArgumentException("not the numbers of " + rule);
            }
        }

        /** One that takes no numbers. */
        public static Named of(Rule rule) {
            return new Named(rule, List.of());
        }
    }

    /** How a checker or an interactor is called, and how it answers; {@code docs/checkers.md} has each. */
    enum Convention {
        ICPC,
        ICPC_LEGACY,
        TESTLIB,
        DMOJ,
        OMEGAUP,
        CMS
    }

    /**
     * A program of the problem's own judges the output.
     *
     * @param arguments after those that its convention gives it; for omegaUp, the case's name
     * @param fullScore what it would report, in points, for all of the case's; 0 if any points that it gives are ignored
     */
    record Checker(Convention convention, Code code, List<String> arguments, BigDecimal fullScore, Limits limits)
            implements Comparison {
        /** For a package that states none. */
        public static final Limits USUAL_LIMITS = new Limits(Duration.ofSeconds(10), 2048L << 20, 64L << 20);

        public Checker {
            arguments = List.copyOf(arguments);
        }
    }

    /**
     * The submission talks with a program of the problem's own, and never sees the input.
     *
     * @param then judges what an interactor of testlib wrote, once that has accepted
     */
    record Interactive(Checker interactor, Optional<Comparison> then) implements Comparison {
        public Interactive {
            if (then.orElse(null) instanceof Interactive) {
                throw new IllegalArgumentException("a dialogue cannot follow another");
            }
        }
    }
}
