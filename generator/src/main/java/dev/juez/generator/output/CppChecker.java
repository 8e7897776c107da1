package dev.juez.generator.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.files.text.TextFiles;
import dev.juez.generator.data.Alphabet;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes an output spec as an ICPC output validator in C++, which gives the verdicts that {@link OutputParser} gives.
 */
public final class CppChecker {
    private final OutputLayout layout;
    /** How many steps so far record a value of the reference's answer. Each has its own slot in the C++ program. */
    private int answerSlots;

    private boolean inInput = true;

    private CppChecker(OutputLayout layout) {
        this.layout = layout;
    }

    /**
     * The validator's whole source.
     *
     * @throws dev.juez.files.BadInputException at a line of the spec that cannot be translated
     */
    public static String sourceOf(OutputLayout layout) {
        var checker = new CppChecker(layout);
        var input = checker.steps(layout.input().root().visible());
        checker.inInput = false;
        var parents = layout.levels().stream()
                .map(level ->
                        level.isRoot() ? "0" : Integer.toString(level.parent().id()))
                .collect(Collectors.joining(", "));
        return TextFiles.resource(CppChecker.class, "output_checker.h")
                        .replace("@PARENTS@", parents)
                        .replace(
                                "@VARIABLES@",
                                Integer.toString(layout.variables().size() + 1))
                + "\nvoid read_input() {\n" + input + "}\n\nvoid read_output() {\n" + checker.steps(layout.steps())
                + "}\n\n"
                + "}\n\nint main(int count, char **arguments) { return by_spec::check(count, arguments); }\n";
    }

    private String steps(List<LayoutStep> steps) {
        return steps.stream().map(this::step).collect(Collectors.joining());
    }

    private String step(LayoutStep step) {
        if (step instanceof Field field) {
            return field(field);
        } else if (step instanceof LayoutStep.Whitespace space) {
            return "read_space(" + (space == LayoutStep.Whitespace.END_OF_LINE) + ");\n";
        } else if (step instanceof LayoutStep.Literal literal) {
            return "read_text(" + quoted(literal.text()) + ");\n";
        } else if (step instanceof Loop loop) {
            return loop(loop);
        } else if (step instanceof LayoutStep.Either either) {
            return either(either);
        } else if (step instanceof LayoutStep.FromAnswer taken) {
            var variable = taken.field().variable();
            return "set(%d, %d, from_answer(%d, [] { return units(%s, %d); }));\n"
                    .formatted(
                            variable.id(),
                            variable.level().id(),
                            answerSlots++,
                            term(taken.term(), taken.field().source()),
                            variable.decimals());
        } else if (step instanceof LayoutStep.Objective objective) {
            return "compare_objective(%d, %b, %s, %s);\n"
                    .formatted(
                            answerSlots++,
                            objective.minimized(),
                            term(objective.term(), objective.source()),
                            quoted(objective.source().text()));
        } else if (step instanceof Constraint constraint && !inInput) {
            return "require(%s, %s);\n"
                    .formatted(
                            expressions(constraint.source()).holds(constraint.predicate()),
                            quoted(constraint.source().text()));
        }
        return "";
    }

    private String either(LayoutStep.Either either) {
        var start = "read_either(%d, %d, %b, {"
                .formatted(answerSlots++, either.selector().variable().id(), layout.endsWith(either));
        return IntStream.range(0, either.branches().size())
                .mapToObj(at -> branch(either, at))
                .collect(Collectors.joining(", ", start, "});\n"));
    }

    private String branch(LayoutStep.Either either, int index) {
        var branch = either.branches().get(index);
        boolean saysNoSolution = !inInput && OutputLayout.saysNoSolution(either, index);
        return "{%d, %b, [] {\n%s}}".formatted(branch.level().id(), saysNoSolution, steps(branch.visible()));
    }

    private String field(Field field) {
        var variable = field.variable();
        var alphabet = variable.alphabet();
        var place = variable.id() + ", " + variable.level().id() + ", "
                + quoted(field.source().text());
        return alphabet != null
                ? "{ " + words(alphabet) + " read_word(" + place + ", words); }\n"
                : "read_number(%s, %d, %d, %s, %s);\n"
                        .formatted(
                                place,
                                variable.decimals(),
                                field.digits(),
                                term(field.low(), field.source()),
                                term(field.high(), field.source()));
    }

    private String loop(Loop loop) {
        int level = loop.level().id();
        if (!inInput && layout.followsInput(loop)) {
            return "follow_input(%d, [] {\n%s});\n".formatted(level, steps(loop.visible()));
        }
        var length = loop.length();
        var sentinel = loop.sentinel();
        var settings = "Loop{%d, %s, %d, (long long) %s, (long long) %s, %s, %s, %s}"
                .formatted(
                        level,
                        loop.kind() + "_KIND",
                        length == null ? -1 : length.variable().id(),
                        term(length == null ? loop.count() : length.low(), loop.source()),
                        term(length == null ? loop.count() : length.high(), loop.source()),
                        quoted(loop.separator().text()),
                        sentinel == null ? "nullptr" : quoted(sentinel.text()),
                        quoted(loop.source().text()));
        return loop.kind() == Loop.Kind.STRING
                ? "{ %s read_string(%s, %d, words); }\n"
                        .formatted(
                                words(requireNonNull(loop.characters().alphabet())),
                                settings,
                                loop.characters().id())
                : "read_rows(%s, [] {\n%s});\n".formatted(settings, steps(loop.visible()));
    }

    private static String words(Alphabet alphabet) {
        return IntStream.range(0, alphabet.size())
                .mapToObj(at -> "{" + quoted(alphabet.words().get(at)) + ", " + alphabet.code(at) + "LL}")
                .collect(Collectors.joining(", ", "static const Words words({", "});"));
    }

    private String term(Term term, SpecExcerpt source) {
        return expressions(source).term(term);
    }

    private CppExpressions expressions(SpecExcerpt source) {
        return new CppExpressions(layout.declared(), source);
    }

    private static String quoted(String text) {
        var literal = new StringBuilder("\"");
        for (byte each : text.getBytes(UTF_8)) {
            literal.append(
                    each >= ' ' && each < 127 && "\"\\?".indexOf(each) < 0
                            ? (char) each + ""
                            : String.format(Locale.ROOT, "\\%03o", each & 0xFF));
        }
        return literal.append('"').toString();
    }
}
