package dev.juez.formats.statement;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** Markdown as LaTeX: headings, lists, tables, quotes, code, pictures, emphasis and maths. */
public final class MarkdownToLatex {
    private static final Map<String, String> SIGNS = Map.ofEntries(
            Map.entry("\\", "\\textbackslash{}"),
            Map.entry("^", "\\textasciicircum{}"),
            Map.entry("~", "\\textasciitilde{}"),
            Map.entry("<", "\\textless{}"),
            Map.entry(">", "\\textgreater{}"),
            Map.entry("|", "\\textbar{}"),
            Map.entry("\"", "\\textquotedbl{}"),
            Map.entry("[", "{[}"),
            Map.entry("≤", "\\ensuremath{\\le}"),
            Map.entry("≥", "\\ensuremath{\\ge}"),
            Map.entry("≠", "\\ensuremath{\\ne}"),
            Map.entry("−", "\\ensuremath{-}"),
            Map.entry("→", "\\ensuremath{\\to}"));

    private MarkdownToLatex() {}

    /** The body of a document. */
    public static String of(MarkdownStatement markdown) {
        return MarkdownParser.restore(
                        blocks(MarkdownParser.parse(markdown.withSectionsAt(1).text()))) + "\n";
    }

    /** A whole document, which needs only the packages that every TeX has. */
    public static String document(String title, MarkdownStatement markdown) {
        return """
            \\documentclass[11pt]{article}
            \\usepackage[utf8]{inputenc}
            \\usepackage[T1]{fontenc}
            \\usepackage{lmodern,amsmath,amssymb,graphicx,parskip}
            \\usepackage[margin=2.5cm]{geometry}
            \\begin{document}
            """ + "\\begin{center}\\LARGE\\bfseries " + escaped(title) + "\\end{center}\n\n" + of(markdown)
                + "\\end{document}\n";
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private static String blocks(Node parent) {
        return children(parent)
                .map(MarkdownToLatex::block)
                .filter(latex -> !latex.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** Empty for what is not shown: a rule, or the definition of a link. */
    private static String block(Node node) {
        if (node instanceof Paragraph) {
            return inlines(node);
        } else if (node instanceof Heading heading) {
            return "\\" + "sub".repeat(Math.min(2, heading.getLevel() - 1)) + "section*{" + inlines(node) + "}";
        } else if (node instanceof FencedCodeBlock code) {
            return verbatim(code.getLiteral());
        } else if (node instanceof IndentedCodeBlock code) {
            return verbatim(code.getLiteral());
        } else if (node instanceof BlockQuote) {
            return environment("quote", blocks(node));
        } else if (node instanceof ListBlock) {
            var items = children(node).map(item -> "\\item " + blocks(item)).collect(Collectors.joining("\n"));
            return environment(node instanceof OrderedList ? "enumerate" : "itemize", items);
        }
        return node instanceof TableBlock ? table(node) : "";
    }

    private static String verbatim(String lines) {
        return "\\begin{verbatim}\n" + lines + "\\end{verbatim}";
    }

    private static String environment(String name, String body) {
        return "\\begin{" + name + "}\n" + body + "\n\\end{" + name + "}";
    }

    private static String table(Node table) {
        var rows = children(table).flatMap(MarkdownToLatex::children).toList();
        var columns = children(rows.get(0))
                .map(cell -> ((TableCell) cell).getAlignment())
                .map(side -> side == TableCell.Alignment.RIGHT ? "r" : side == TableCell.Alignment.CENTER ? "c" : "l")
                .collect(Collectors.joining("|", "{|", "|}"));
        var body = rows.stream()
                .map(row -> children(row)
                        .map(MarkdownToLatex::inlines)
                        .collect(Collectors.joining(" & ", "", " \\\\ \\hline\n")))
                .collect(Collectors.joining());
        return environment("center", "\\begin{tabular}" + columns + "\n\\hline\n" + body + "\\end{tabular}");
    }

    private static String inlines(Node parent) {
        return children(parent).map(MarkdownToLatex::inline).collect(Collectors.joining());
    }

    private static String inline(Node node) {
        if (node instanceof Text text) {
            return shown(text.getLiteral());
        } else if (node instanceof Code code) {
            return "\\texttt{" + shown(code.getLiteral()).replace("--", "-{}-") + "}";
        } else if (node instanceof MathFormula formula) {
            // The commands lt and gt exist in MathJax, but not in LaTeX.
            var latex = formula.latex.replaceAll("\\\\lt\\b", "<").replaceAll("\\\\gt\\b", ">");
            return formula.display ? "\\[" + latex + "\\]" : "$" + latex + "$";
        } else if (node instanceof Image image) {
            return picture(image.getDestination());
        } else if (node instanceof Link link) {
            return inlines(node) + " (\\texttt{" + shown(link.getDestination()) + "})";
        } else if (node instanceof StrongEmphasis) {
            return "\\textbf{" + inlines(node) + "}";
        } else if (node instanceof Emphasis) {
            return "\\emph{" + inlines(node) + "}";
        } else if (node instanceof HtmlInline html) {
            return html.getLiteral().matches("<br */?>") ? "\\newline\n" : shown(html.getLiteral());
        }
        return node instanceof HardLineBreak ? "\\newline\n" : "\n";
    }

    private static String picture(String path) {
        return path.matches("(?i)[^:]*\\.(png|jpe?g|pdf)")
                ? "\\begin{center}\\includegraphics[width=0.6\\textwidth]{" + path + "}\\end{center}"
                : "\\texttt{" + shown(path) + "}";
    }

    private static String shown(String parsed) {
        return escaped(parsed.replace(MarkdownParser.HIDDEN_BAR, '|'));
    }

    /** Plain text, with no character left that LaTeX would take for a command. */
    public static String escaped(String text) {
        return text.codePoints()
                .mapToObj(Character::toString)
                .map(each -> "#$%&_{}".contains(each) ? "\\" + each : SIGNS.getOrDefault(each, each))
                .collect(Collectors.joining());
    }
}
