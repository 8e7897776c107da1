package dev.juez.checker;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.juez.checker.lenient.LenientComparison;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule by which a program's output is compared with the answer. */
public sealed interface Comparison {
    /** Tokens, ignoring case, with no tolerance. */
    Tokens DEFAULT = new Tokens(false, Optional.empty(), false);

    /** Compares an output with the answer by a rule that needs no checker. {@link LocalJudge#rule} applies any rule. */
    static Ruling rule(Comparison rule, Path answer, Path output) throws IOException {
        return CheckerProvider.get().compare(rule, answer, output);
    }

    /** The checkers and interactors that a rule needs. */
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
     * @param stricterByAnswers whether a problem that is given this rule also makes letter case or spacing count, if its
     *     answers show that they are the point of the exercise. A judge ignores it
     */
    record Standard(boolean caseSensitive, Spacing spacing, Optional<Tolerance> tolerance, boolean stricterByAnswers)
            implements Comparison {
        /** Neither letter case nor spacing counts, and there is no tolerance. */
        public static final Standard PLAIN = new Standard(false, Spacing.IGNORED, Optional.empty(), false);

        /** The rule of a problem that states none. */
        public static final Standard UNSTATED = new Standard(false, Spacing.IGNORED, Optional.empty(), true);
    }

    /**
     * The rule for beginners' programs: their prompts, labels and echoes of the input are set aside, and what is left
     * must be the answer. It looks at all of a program's outputs together. Programs run {@linkplain Setup#console as
     * at a console}.
     *
     * @param strict an output that passes this is right; it also says whether letter case, spacing or a tolerance apply
     * @param wordings what the teacher has decided about verdicts in students' own words
     * @param examples small cases of the problem. They are needed only by {@link Program#judge}, which is given one
     *     input and learns the program's labels from these
     */
    record Lenient(Standard strict, List<Wording> wordings, List<Example> examples) implements Comparison {
        public Lenient {
            wordings = List.copyOf(wordings);
            examples = List.copyOf(examples);
        }

        /** With no decisions and no examples. */
        public static Lenient over(Standard strict) {
            return new Lenient(strict, List.of(), List.of());
        }

        /**
         * The teacher's decision on one way of wording a verdict.
         *
         * @param printed with {@code #} for each number
         * @param meaning the answer that it stands for; empty if she refuses it
         */
        public record Wording(String printed, Optional<String> meaning) {
            /** The same text for wordings that differ only in their numbers, capitals, accents and punctuation. */
            public static String keyOf(String printed) {
                return LenientComparison.wordingKey(printed);
            }
        }

        /** The text of a case. */
        public record Example(String input, String answer) {}
    }

    /**
     * What one case accepts besides, or in place of, its answer.
     *
     * @param rule how an output is compared with each answer; no checker
     * @param otherAnswers each is as right as the case's own
     * @param texts if there are any, or any patterns, an output is right when it has them all, whatever the answers are
     * @param patterns regular expressions in RE2's syntax, which are matched in linear time
     */
    record Listed(Comparison rule, List<String> otherAnswers, List<String> texts, List<String> patterns)
            implements Comparison {
        /** @throws IllegalArgumentException if a pattern is not valid, or the rule needs a program */
        public Listed {
            otherAnswers = List.copyOf(otherAnswers);
            texts = List.copyOf(texts);
            patterns = List.copyOf(patterns);
            if (rule instanceof Listed || !checkersOf(rule).isEmpty()) {
                throw new IllegalArgumentException("a checker decides by itself");
            }
            try {
                patterns.forEach(Pattern::compile);
            } catch (PatternSyntaxException e) {
                throw new IllegalArgumentException(e.getDescription(), e);
            }
        }

        /** Whether the answers decide, and not the texts and patterns. */
        public boolean usesAnswers() {
            return texts.isEmpty() && patterns.isEmpty();
        }
    }

    /** The rule itself, without what a case {@linkplain Listed lists}. */
    static Comparison ruleOf(Comparison comparison) {
        return comparison instanceof Listed listed ? listed.rule() : comparison;
    }

    /**
     * How much of the white space between tokens counts. White space at the end of a line or of the text never does.
     */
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
    record Tokens(boolean caseSensitive, Optional<Tolerance> tolerance, boolean asciiOnly) implements Comparison {}

    /** The same text, white space included, but for numbers within a tolerance; a line may end in CRLF or LF. */
    record Exact(boolean caseSensitive, Optional<Tolerance> tolerance, boolean asciiOnly) implements Comparison {}

    /**
     * The rule of a function's result: the same value, however it is written. Strings must be equal to the letter.
     *
     * @param tolerance for each number that the answer writes with decimals
     */
    record Values(Tolerance tolerance) implements Comparison {
        /** Wide enough for a result that is computed in single precision. */
        public static final Values USUAL = new Values(new Tolerance(1e-6, 1e-5));
    }

    /**
     * Any output that an output spec describes is right. The rule reads the case's input, so it needs {@link LocalJudge#rule}.
     *
     * @param inputSpec the text of the problem's {@code input.spec}
     * @param outputSpec that of its {@code output.spec}
     */
    record BySpec(String inputSpec, String outputSpec) implements Comparison {}

    /**
     * A ready checker: a rule that allows any order, or that starts with a yes or a no.
     *
     * @param yesNo whether the first word is a yes or a no, and the rest is compared only after a yes
     * @param rule {@link Standard} for a text, or {@link Values} for a function's result, whose list may then be in any
     *     order
     */
    record Ready(Order order, boolean yesNo, Comparison rule) implements Comparison {
        public Ready {
            if (!(rule instanceof Standard || rule instanceof Values)) {
                throw new IllegalArgumentException("not a rule for a ready checker");
            }
        }

        /** What may come in any order. */
        public enum Order {
            FIXED,
            ANY_LINE_ORDER,
            ANY_TOKEN_ORDER
        }
    }

    /** A number passes if it is within either distance of the answer's; the relative one is a share of the answer. */
    record Tolerance(double absolute, double relative) {}

    /** The rules that other judges have built in; {@code docs/reference/packages.md} describes each. */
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

        /** Whether the rule may give a partial score. */
        public boolean givesPart() {
            return this == DMOJ_LINECOUNT
                    || this == DMOJ_LINEMATCHES
                    || this == DMOJ_LINEMATCHES_ANY_LENGTH
                    || this == OMEGAUP_LITERAL;
        }
    }

    /**
     * A rule that another judge has built in.
     *
     * @param numbers the rule's tolerance, or the weight of each line, if it takes either
     */
    record Named(Rule rule, List<BigDecimal> numbers) implements Comparison {
        public Named {
            numbers = List.copyOf(numbers);
            if ((rule.isTolerant() && numbers.size() != 1)
                    || numbers.stream().anyMatch(number -> number.signum() < 0 || Math.abs(number.scale()) > 400)) {
                throw new IllegalArgumentException("not the numbers of " + rule);
            }
        }

        /** A rule that takes no numbers. */
        public static Named of(Rule rule) {
            return new Named(rule, List.of());
        }
    }

    /**
     * One test of a course platform, judged as that platform would; {@code docs/teacher/import.md} has the rules.
     *
     * @param outputs any one of them may match
     * @param exitCode passes the case, whatever was printed
     * @param failMessage the teacher's words for a failed case; may be empty
     */
    record Imported(Platform platform, List<Expected> outputs, Optional<Integer> exitCode, String failMessage)
            implements Comparison {
        public Imported {
            outputs = List.copyOf(outputs);
        }

        /** Decides how an output is tidied, and whether the exit code and the error output count. */
        public enum Platform {
            VPL,
            GITHUB_CLASSROOM
        }

        /** How an expected text is compared. A pattern is in RE2's syntax. */
        public enum Form {
            EXACT,
            ENDING,
            INCLUDED,
            NUMBERS,
            LAST_NUMBERS,
            LAST_WORDS,
            PATTERN
        }

        /** One output that passes. */
        public record Expected(Form form, String text) {
            /** @throws IllegalArgumentException if a pattern is not valid */
            public Expected {
                try {
                    if (form == Form.PATTERN) {
                        Pattern.compile(text);
                    }
                } catch (PatternSyntaxException e) {
                    throw new IllegalArgumentException(e.getDescription(), e);
                }
            }
        }
    }

    /** How a checker or an interactor is called, and how it answers; {@code docs/reference/checkers.md} has each. */
    enum Convention {
        ICPC,
        ICPC_LEGACY,
        TESTLIB,
        DMOJ,
        OMEGAUP,
        CMS
    }

    /**
     * The problem's own checker judges the output.
     *
     * @param arguments passed after those of the convention; for omegaUp, the case's name
     * @param fullScore the points that the checker reports for a fully right output; 0 to ignore the points that it
     *     gives
     */
    record Checker(Convention convention, Code code, List<String> arguments, BigDecimal fullScore, Limits limits)
            implements Comparison {
        /** The limits of a checker whose package states none. */
        public static final Limits USUAL_LIMITS = new Limits(Duration.ofSeconds(10), 2048L << 20, 64L << 20);

        public Checker {
            arguments = List.copyOf(arguments);
        }
    }

    /**
     * The submission talks with the problem's interactor, and never sees the input file.
     *
     * @param then judges the file that a testlib interactor wrote, once the interactor has accepted
     */
    record Interactive(Checker interactor, Optional<Comparison> then) implements Comparison {
        public Interactive {
            if (then.orElse(null) instanceof Interactive) {
                throw new IllegalArgumentException("a dialogue cannot follow another");
            }
        }
    }
}
