package dev.juez.generator;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Lists the limits and conditions of the values that an input shows. */
final class SpecLimits {
    private final InputLayout layout;
    private final VariableRanges ranges;

    SpecLimits(InputLayout layout, VariableRanges ranges) {
        this.layout = layout;
        this.ranges = ranges;
    }

    List<SpecLimit> limits() {
        var limits = new ArrayList<SpecLimit>();
        for (var field : layout.fields()) {
            var variable = field.variable();
            if (layout.isHidden(variable) || !layout.isWritten(variable)) {
                continue;
            }
            var loop = layout.loop(variable.level());
            var words = variable.alphabet() == null
                    ? List.<String>of()
                    : variable.alphabet().words();
            if (loop.kind() == Loop.Kind.STRING) {
                limits.add(size(
                        variable.name(),
                        SpecLimit.Kind.STRING_LENGTH,
                        isIndexed(loop.level().parent()),
                        loop,
                        words));
                continue;
            }
            if ((loop.length() != null || loop.kind() == Loop.Kind.LIST)
                    && loop.fields().get(0).equals(field)) {
                var kind = loop.kind() == Loop.Kind.LIST ? SpecLimit.Kind.LIST_LENGTH : SpecLimit.Kind.ROW_COUNT;
                limits.add(size(variable.name(), kind, false, loop, List.of()));
            }
            var range = ranges.rangeInAnyRow(variable);
            limits.add(new SpecLimit(
                    variable.name(),
                    words.isEmpty() ? SpecLimit.Kind.NUMBER : SpecLimit.Kind.WORD,
                    isIndexed(variable.level()),
                    bound(range.low(), field.low()),
                    bound(range.high(), field.high()),
                    words));
        }
        return limits;
    }

    /** The text of each {@code require} that holds wherever its block occurs. */
    List<String> requirements() {
        return layout.constraints().stream()
                .filter(each -> !layout.hiddenConstraints().contains(each) && !isInBranch(each.context()))
                .map(each -> each.source().text().replaceFirst("^require\\b\\s*", ""))
                // A declaration may imply a constraint, such as a computed value.
                .filter(text -> !text.matches("(?s)[^\"\\[{]*:.*"))
                .distinct()
                .toList();
    }

    private boolean isInBranch(NestingLevel level) {
        return !level.isRoot() && (layout.loop(level).kind() == Loop.Kind.BRANCH || isInBranch(level.parent()));
    }

    /**
     * Whether statements write a level's values with an index. They do not for a block with blocks or lists inside,
     * which is one of several tests.
     */
    private boolean isIndexed(NestingLevel level) {
        var rows = layout.rowLevel(level);
        return !rows.isRoot()
                && layout.loop(rows).loops().stream()
                        .allMatch(inner -> inner.kind() == Loop.Kind.STRING || inner.kind() == Loop.Kind.BRANCH);
    }

    private SpecLimit size(String name, SpecLimit.Kind kind, boolean indexed, Loop loop, List<String> words) {
        var length = loop.length();
        var range = ranges.rows(loop.level());
        return new SpecLimit(
                name,
                kind,
                indexed,
                bound(range.low(), length == null ? loop.count() : length.low()),
                bound(range.high(), length == null ? loop.count() : length.high()),
                words);
    }

    private SpecLimit.Bound bound(BigDecimal extreme, Term term) {
        return new SpecLimit.Bound(extreme, term instanceof Constant ? Optional.empty() : formula(term));
    }

    /** Empty for a term that has no short form, whose extreme value is then shown instead. */
    private Optional<String> formula(Term term) {
        if (term instanceof Constant constant) {
            return Optional.of(constant.value().toPlainString());
        }
        if (term instanceof VariableReference reference && layout.isWritten(reference.variable())) {
            return Optional.of(reference.variable().name());
        }
        if (term instanceof RowNumber row) {
            return Optional.of(row.first() == 1 ? "i" : String.format(Locale.ROOT, "(i%+d)", row.first() - 1));
        }
        if (term instanceof Arithmetic operation) {
            var form = switch (operation.operator()) {
                case PLUS -> "%s + %s";
                case MINUS -> "%s - %s";
                case TIMES -> "%s * %s";
                case DIVIDE -> "%s / %s";
                case MODULO -> "%s %% %s";
                case POWER -> "%s ^ %s";
                case MIN -> "min(%s, %s)";
                case MAX -> "max(%s, %s)";
                case GCD -> "gcd(%s, %s)";
                case DISTANCE -> "abs(%s - %s)";
            };
            return operand(operation.left(), operation)
                    .flatMap(left -> operand(operation.right(), operation).map(right -> form.formatted(left, right)));
        }
        return Optional.empty();
    }

    private Optional<String> operand(Term term, Arithmetic parent) {
        boolean bare = !(term instanceof Arithmetic)
                || Set.of(Operator.MIN, Operator.MAX, Operator.GCD).contains(parent.operator());
        return formula(term).map(text -> bare ? text : "(" + text + ")");
    }
}
