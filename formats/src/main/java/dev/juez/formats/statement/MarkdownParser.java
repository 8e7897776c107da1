package dev.juez.formats.statement;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Block;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Parses a statement's Markdown, with its tables and maths. */
final class MarkdownParser {
    private static final int MOST_NESTING = 32;

    /** Blocks of HTML are read as paragraphs, so that the Markdown in them is converted. */
    private static final Parser PARSER = Parser.builder()
            .extensions(List.of(TablesExtension.create()))
            .customInlineContentParserFactory(new MathFormula.Syntax())
            .enabledBlockTypes(Set.<Class<? extends Block>>of(
                    Heading.class,
                    BlockQuote.class,
                    ListBlock.class,
                    FencedCodeBlock.class,
                    IndentedCodeBlock.class,
                    ThematicBreak.class))
            .maxOpenBlockParsers(MOST_NESTING)
            .maxInlineNesting(MOST_NESTING)
            .build();

    /** The parser splits blocks and table cells before it finds maths and code, so the bars and line ends in these are hidden from it. */
    private static final Pattern MATHS_OR_CODE = Pattern.compile(
            MarkdownStatement.CODE + "|\\\\\\$|(?<display>\\$\\$[^$]++\\$\\$)|\\$(?=\\S)[^$\\n]++(?<=\\S)\\$");

    static final char HIDDEN_BAR = '\uE000';
    static final char HIDDEN_LINE_END = '\uE001';

    private MarkdownParser() {}

    /** The text in the nodes must go through {@link #restore}. */
    static Node parse(String markdown) {
        var text = MarkdownStatement.replace(MATHS_OR_CODE, markdown.replace("\t", "    "), found -> {
            var hidden =
                    found.group().contains("\n") ? found.group() : found.group().replace('|', HIDDEN_BAR);
            return found.group("display") == null || hidden.contains("\n\n")
                    ? hidden
                    : hidden.replace('\n', HIDDEN_LINE_END);
        });
        return PARSER.parse(text);
    }

    /** Brings back the characters that were hidden from the parser. */
    static String restore(String text) {
        return text.replace(HIDDEN_BAR, '|').replace(HIDDEN_LINE_END, '\n');
    }
}
