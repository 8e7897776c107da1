package dev.juez.formats.statement;

import java.util.Set;
import org.commonmark.node.CustomNode;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;

/** Maths between dollars, in which nothing is Markdown. */
final class MathFormula extends CustomNode {
    final String latex;
    final boolean display;

    private MathFormula(String latex, boolean display) {
        this.latex = latex;
        this.display = display;
    }

    /** Teaches the Markdown parser to read one. A dollar that nothing closes stays text. */
    static final class Syntax implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of('$');
        }

        @Override
        public InlineContentParser create() {
            return state -> read(state.scanner());
        }

        private static ParsedInline read(Scanner scanner) {
            scanner.next();
            boolean display = scanner.next('$');
            var start = scanner.position();
            while (scanner.hasNext()) {
                var end = scanner.position();
                if (scanner.next(display ? "$$" : "$")) {
                    var formula = new MathFormula(scanner.getSource(start, end).getContent(), display);
                    return ParsedInline.of(formula, scanner.position());
                }
                scanner.next('\\');
                scanner.next();
            }
            return ParsedInline.none();
        }
    }
}
