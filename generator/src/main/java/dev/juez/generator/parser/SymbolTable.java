package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.Alphabet;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.SpecExcerpt;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The names, variables and levels that a spec has declared so far, with their declared ranges. */
final class SymbolTable implements VariableRanges {
    private static final int MAX_VARIABLES = 200;

    private static final long FIRST_WORD_CODE = Character.MAX_CODE_POINT + 1L;

    /** What a name refers to. {@code owner} is the level in whose rows it was declared. */
    private record Symbol(Operand operand, NestingLevel owner, int line) {}

    private final Map<String, List<Symbol>> names = new LinkedHashMap<>();
    private final List<Interval> ranges = new ArrayList<>();
    private final List<Term> counts = new ArrayList<>(List.of(Constant.of(1)));
    private final List<Interval> rows = new ArrayList<>(List.of(Interval.of(1, 1)));
    private final List<String> words = new ArrayList<>();
    private final NestingLevel root = new NestingLevel(0, null);
    private final Set<Variable> hiddenVariables = new HashSet<>();
    private final Set<NestingLevel> hiddenLevels = new HashSet<>();
    private final List<NestingLevel> allLevels = new ArrayList<>(List.of(root));
    private final List<Variable> allVariables = new ArrayList<>();
    private final AnswerVariables answerVariables = new AnswerVariables(this);

    /** How many levels the input has, once its output is being parsed; until then 0. */
    private int inputLevels;

    private boolean hiding;
    private boolean insidePairs;
    private boolean complete;

    /** Goes on from a complete input to its output. */
    void beginOutput() {
        complete = false;
        inputLevels = allLevels.size();
    }

    boolean isInOutput() {
        return inputLevels > 0;
    }

    /** Whether a level of an output's spec was declared by the input's. */
    boolean isOfInput(NestingLevel level) {
        return level.id() < inputLevels;
    }

    AnswerVariables answerVariables() {
        return answerVariables;
    }

    List<NestingLevel> allLevels() {
        return List.copyOf(allLevels);
    }

    List<Variable> allVariables() {
        return List.copyOf(allVariables);
    }

    NestingLevel root() {
        return root;
    }

    /**
     * Marks the end of the spec. From then on a name that was declared twice is ambiguous, instead of meaning the
     * later.
     */
    void complete() {
        complete = true;
    }

    /** Parses steps whose values are all hidden. */
    LayoutStep hide(Supplier<List<LayoutStep>> steps) {
        boolean before = hiding;
        hiding = true;
        var hidden = new LayoutStep.Hidden(steps.get());
        hiding = before;
        return hidden;
    }

    /** Binds the condition of {@code pairs}, the only place where {@code other} has a meaning. */
    BooleanExpression insidePairs(Supplier<BooleanExpression> condition) {
        insidePairs = true;
        try {
            return condition.get();
        } finally {
            insidePairs = false;
        }
    }

    boolean isInsidePairs() {
        return insidePairs;
    }

    private boolean readsHidden(Expression expression) {
        return expression.variables().stream().anyMatch(hiddenVariables::contains)
                || expression
                        .subexpressions()
                        .flatMap(part -> part.levels().stream())
                        .anyMatch(hiddenLevels::contains);
    }

    /**
     * Refuses a hidden value where only an input's text is at hand: in a subtask, a function's call or an output's
     * spec.
     */
    void refuseHidden(Expression expression, Place place) {
        if (readsHidden(expression)) {
            throw new BadInputException(place, Message.of("generator", "spec.hidden-outside"));
        }
    }

    /** A constraint as a step, which is hidden if it reads a hidden value. */
    LayoutStep stepOf(Constraint constraint) {
        return readsHidden(constraint.predicate()) ? new LayoutStep.Hidden(List.of(constraint)) : constraint;
    }

    private void requireReadable(Term boundOrCount, SpecExcerpt source) {
        if (!hiding && readsHidden(boundOrCount)) {
            throw source.error(Message.of("generator", "spec.hidden-in-format"));
        }
    }

    NestingLevel newLevel(NestingLevel parent, Term count, SpecExcerpt source) {
        requireReadable(count, source);
        var range = count.range(this);
        if (counts.size() >= MAX_VARIABLES) {
            throw source.error(Message.of("generator", "spec.too-many-names", MAX_VARIABLES));
        }
        counts.add(count);
        rows.add(new Interval(range.low().max(BigDecimal.ZERO), range.high().max(BigDecimal.ZERO)));
        var level = new NestingLevel(counts.size() - 1, parent);
        allLevels.add(level);
        if (hiding) {
            hiddenLevels.add(level);
        }
        return level;
    }

    /** How many rows a level has. */
    Term count(NestingLevel level) {
        return counts.get(level.id());
    }

    /** An integer with no format of its own, for a value that the input does not show. */
    Field newInteger(String name, NestingLevel level, Term low, Term high, SpecExcerpt source) {
        return newNumber(name, level, low, high, NumberFormat.INTEGER, source);
    }

    Field newNumber(String name, NestingLevel level, Term low, Term high, NumberFormat format, SpecExcerpt source) {
        int decimals = format.decimals();
        requireReadable(low, source);
        requireReadable(high, source);
        if (!low.range(this).isKnown() || !high.range(this).isKnown()) {
            throw source.error(Message.of("generator", "spec.unbounded"));
        }
        var range = new Interval(
                low.range(this).low().setScale(decimals, RoundingMode.CEILING),
                high.range(this).high().setScale(decimals, RoundingMode.FLOOR));
        if (range.isEmpty()) {
            throw source.error(Message.of("generator", "spec.empty-range", source.text()));
        }
        boolean isBig =
                !new Interval(range.low().movePointRight(decimals), range.high().movePointRight(decimals)).fitsLong();
        var variable = add(new Variable(ranges.size(), name, level, decimals, isBig, null), range, source);
        return new Field(variable, low, high, format.leastDecimals(), format.digits(), source);
    }

    /**
     * Declares a choice among words. If they are all integers, and not a string's characters, it evaluates to the
     * integer.
     */
    Field newChoice(String name, NestingLevel level, List<String> choices, boolean characters, SpecExcerpt source) {
        boolean numeric = !characters && choices.stream().allMatch(word -> word.matches("0|-?[1-9]\\d{0,17}"));
        var ordered = numeric
                ? choices.stream()
                        .sorted(Comparator.comparingLong(Long::parseLong))
                        .toList()
                : choices;
        for (var word : ordered) {
            if (!numeric && code(word) < 0) {
                words.add(word);
            }
        }
        var codes = ordered.stream()
                .mapToLong(word -> numeric ? Long.parseLong(word) : code(word))
                .toArray();
        var range = Interval.of(
                Arrays.stream(codes).min().orElseThrow(),
                Arrays.stream(codes).max().orElseThrow());
        var variable = new Variable(ranges.size(), name, level, 0, false, new Alphabet(ordered, codes, numeric));
        return new Field(add(variable, range, source), Constant.of(0), Constant.of(codes.length - 1L), 0, 0, source);
    }

    private Variable add(Variable variable, Interval range, SpecExcerpt source) {
        if (ranges.size() >= MAX_VARIABLES) {
            throw source.error(Message.of("generator", "spec.too-many-names", MAX_VARIABLES));
        }
        ranges.add(range);
        allVariables.add(variable);
        if (hiding) {
            hiddenVariables.add(variable);
        }
        return variable;
    }

    /** The number that a word evaluates to in an expression, or -1 if no choice in the spec has the word. */
    long code(String word) {
        if (word.codePointCount(0, word.length()) == 1) {
            return word.codePointAt(0);
        }
        return words.contains(word) ? FIRST_WORD_CODE + words.indexOf(word) : -1;
    }

    /** Declares a name. The name can be declared again once the block that declared it has ended. */
    void declare(String name, Operand operand, NestingLevel owner, Place place) {
        var earlier = names.computeIfAbsent(name, unused -> new ArrayList<>());
        for (var symbol : earlier) {
            if (symbol.owner.encloses(owner)) {
                throw new BadInputException(place, Message.of("generator", "spec.declared-twice", name, symbol.line));
            }
        }
        earlier.add(new Symbol(operand, owner, place.line()));
    }

    boolean isDeclared(String name) {
        return names.containsKey(name);
    }

    Operand find(ExpressionNode.Name name) {
        var symbols = names.get(name.name());
        if (symbols == null) {
            var fault = Message.of("generator", "spec.not-declared", name.name());
            throw new BadInputException(
                    name.place(), SpellingSuggestions.withSuggestion(fault, name.name(), names.keySet()));
        }
        if (complete && symbols.size() > 1) {
            throw name.error(
                    "spec.ambiguous-name",
                    name.name(),
                    symbols.stream().map(Symbol::line).toList());
        }
        return symbols.get(symbols.size() - 1).operand;
    }

    @Override
    public Interval range(Variable variable) {
        return ranges.get(variable.id());
    }

    @Override
    public Interval rangeInAnyRow(Variable variable) {
        return range(variable);
    }

    @Override
    public Interval rows(NestingLevel level) {
        return rows.get(level.id());
    }
}
