package dev.juez.generator.parser;

import dev.juez.files.Place;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.nio.file.Path;
import java.util.List;

/** Parses a spec. Afterwards it can parse conditions that use the spec's names. */
public final class SpecParser {
    private final SymbolTable scope = new SymbolTable();
    private final InputLayout layout;

    public SpecParser(Path file, String text) {
        var statements = new StatementParser(new SpecLines(file, text), scope, List.of());
        var body = statements.parseFile();
        scope.complete();
        var header = new LoopHeader(scope.root(), Constant.of(1), null, new SpecExcerpt("", Place.of(file)));
        layout = new InputLayout(header.toLoop(Loop.Kind.LINES, body, "", null), statements.isFinalNewlineOptional());
    }

    /** Parses the spec of an output, which sees the input's names. This parser cannot be used again afterwards. */
    public OutputLayout continueWithOutput(Path file, String text) {
        scope.beginOutput();
        var steps = new StatementParser(new SpecLines(file, text), scope, layout.loops()).parseFile();
        return new OutputLayout(layout, steps, scope.allLevels(), scope.allVariables(), scope);
    }

    public InputLayout layout() {
        return layout;
    }

    /** The ranges that the spec declares. */
    public VariableRanges declared() {
        return scope;
    }

    /** What a name of the spec stands for. {@code place} locates the name, for errors. */
    public Operand operandNamed(String name, Place place) {
        var operand = scope.find(new ExpressionNode.Name(place, name, List.of()));
        scope.refuseHidden(operand, place);
        return operand;
    }

    /** Parses a condition on the whole input. {@code start} locates its text, for errors. */
    public Constraint condition(String expression, Place start) {
        var condition = new ExpressionBinder(scope, scope.root(), false)
                .constraint(new LineScanner(expression.replace('\n', ' '), start));
        scope.refuseHidden(condition.predicate(), start);
        return condition;
    }
}
