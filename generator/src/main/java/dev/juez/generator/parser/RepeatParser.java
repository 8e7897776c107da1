package dev.juez.generator.parser;

import dev.juez.files.Message;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Loop;
import java.util.List;
import java.util.Optional;

/**
 * Parses a {@code repeat} block that stands in the rows of {@code level}.
 *
 * @param inputLoops for an output's spec, the loops of the input's; otherwise empty
 */
record RepeatParser(StatementParser statements, SymbolTable scope, NestingLevel level, List<Loop> inputLoops) {
    Loop parse(LineScanner line, int start) {
        var binder = new ExpressionBinder(scope, level, false);
        var header = header(line, start, binder).withRowNumber(line, binder);
        if (line.nextIs("until") != (header.length() != null)) {
            throw line.error(Message.of("generator", "spec.until-needs-range"));
        }
        String sentinel = null;
        if (line.take("until")) {
            sentinel = line.take("end") ? null : line.quoted();
            header = header.withRowNumber(line, binder);
        }
        var body = statements.body(line, header.level());
        if (StatementParser.describesNoText(body)) {
            throw header.source().error(Message.of("generator", "spec.only-rules"));
        }
        return header.toLoop(Loop.Kind.LINES, body, "", sentinel);
    }

    private LoopHeader header(LineScanner line, int start, ExpressionBinder binder) {
        if (line.nextIs("until")) {
            throw line.error(Message.of("generator", "spec.until-needs-range"));
        }
        var least = ExpressionParser.arithmetic(line);
        var most = line.take("..") ? ExpressionParser.arithmetic(line) : null;
        var source = line.excerptFrom(start);
        var inputBlock = scope.isInOutput() && most == null
                ? inputBlockOf(binder.scalar(least))
                : Optional.<NestingLevel>empty();
        return inputBlock
                .map(rows -> new LoopHeader(rows, scope.count(rows), null, source))
                .orElseGet(() -> LoopHeader.of(binder, least, most, "rows", source));
    }

    /** In an output's spec, the level of the input's block that has this many rows, if there is one. */
    private Optional<NestingLevel> inputBlockOf(Term count) {
        return inputLoops.stream()
                .filter(loop -> loop.kind() == Loop.Kind.LINES
                        && !loop.level().isRoot()
                        && loop.level().parent() == level)
                .filter(loop -> loop.count().equals(count)
                        || (count instanceof LengthTerm length && length.level() == loop.level()))
                .map(Loop::level)
                .findFirst();
    }
}
