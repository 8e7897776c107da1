package dev.juez.problem.statement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Markdown as LaTeX: headings, lists, tables, quotes, code, pictures, emphasis and maths. */
public final class ToLatex {
    private static final Pattern FENCE = Pattern.compile("\\s*(```+|~~~+)[^`]*");
    private static final Pattern HEADING = Pattern.compile("(#{1,6}) +(.*?)[ #]*");
    private static final Pattern ITEM = Pattern.compile("( {0,3}([-*+]|\\d{1,3}[.)]) +)(.*)");
    private static final Pattern RULE = Pattern.compile("\\s*([-*_]\\s*){3,}");
    private static final Pattern TABLE_RULE = Pattern.compile("(?=.*\\|)(?=.*-)[\\s|:-]+");
    private static final Pattern CELL =
            Pattern.compile("\\G\\|?((?:`[^`]*`|\\$[^\\s$](?:[^$]*[^\\s$])?\\$|\\\\.|[^|])*+)(?:\\||$)");
    private static final Pattern INLINE =
            Pattern.compile("\\\\(?<escaped>\\p{Punct})|(?<ticks>`+)(?<code>(?s:.+?))\\k<ticks>|"
                    + Markdown.MATHS
                    + "|!\\[[^]]*]\\((?<picture>[^)\\s]+)[^)]*\\)|\\[(?<label>[^]]+)]\\((?<link>[^)\\s]+)[^)]*\\)"
                    + "|(?<strong>\\*\\*|(?<!\\w)__)(?=\\S)(?<bold>(?s:.+?))(?<=\\S)\\k<strong>(?!\\*)"
                    + "|(?<weak>\\*|(?<!\\w)_)(?=[^\\s*])(?<italic>(?:\\$[^$]*\\$|[^$])+?)(?<=\\S)\\k<weak>(?!\\w)"
                    + "|(?<break><br */?>| {2,}\\n)|(?s:.)");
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

    private final Deque<String> lines;
    private final List<String> blocks = new ArrayList<>();

    private ToLatex(List<String> lines) {
        this.lines = new ArrayDeque<>(lines);
    }

    /** The body of a document. */
    public static String of(Markdown markdown) {
        return blocks(markdown.withSectionsAt(1)
                        .text()
                        .replace("\t", "    ")
                        .lines()
                        .toList()) + "\n";
    }

    /** A whole document, which needs only the packages that every TeX has. */
    public static String document(String title, Markdown markdown) {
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

    private static String blocks(List<String> lines) {
        var writer = new ToLatex(lines);
        while (!writer.lines.isEmpty()) {
            writer.block(writer.lines.remove());
        }
        return String.join("\n\n", writer.blocks);
    }

    private void block(String line) {
        var fence = FENCE.matcher(line);
        var heading = HEADING.matcher(line);
        if (line.isBlank() || RULE.matcher(line).matches()) {
            return;
        } else if (fence.matches()) {
            var code = takeWhile(next -> !next.strip().startsWith(fence.group(1)));
            lines.poll();
            environment("verbatim", String.join("\n", code));
        } else if (line.startsWith("    ")) {
            lines.push(line);
            var code = String.join("\n", takeWhile(next -> next.startsWith("    ")));
            environment("verbatim", code.replaceAll("(?m)^ {4}", ""));
        } else if (heading.matches()) {
            var depth = "sub".repeat(Math.min(2, heading.group(1).length() - 1));
            blocks.add("\\" + depth + "section*{" + inline(heading.group(2)) + "}");
        } else if (ITEM.matcher(line).matches()) {
            lines.push(line);
            list();
        } else if (line.startsWith(">")) {
            lines.push(line);
            var quoted = takeWhile(next -> next.startsWith(">")).stream();
            environment(
                    "quote",
                    blocks(quoted.map(next -> next.replaceFirst("> ?", "")).toList()));
        } else if (line.contains("|")
                && TABLE_RULE.matcher(Objects.toString(lines.peek(), "")).matches()) {
            table(line);
        } else {
            var rest = takeWhile(next -> !next.isBlank()
                    && Stream.of(FENCE, HEADING, ITEM)
                            .noneMatch(start -> start.matcher(next).matches()));
            blocks.add(inline((line + "\n" + String.join("\n", rest)).strip()));
        }
    }

    private List<String> takeWhile(Predicate<String> wanted) {
        var taken = new ArrayList<String>();
        while (!lines.isEmpty() && wanted.test(lines.element())) {
            taken.add(lines.remove());
        }
        return taken;
    }

    private void environment(String name, String body) {
        blocks.add("\\begin{" + name + "}\n" + body + "\n\\end{" + name + "}");
    }

    private void list() {
        boolean numbered = isNumbered(lines.element());
        var items = new ArrayList<String>();
        for (var item = ITEM.matcher(lines.element());
                item.matches() && isNumbered(item.group()) == numbered;
                item = ITEM.matcher(Objects.toString(lines.peek(), ""))) {
            lines.remove();
            var own = new ArrayList<>(List.of(item.group(3)));
            var deeper = " ".repeat(item.start(2) + 2);
            for (var line : takeWhile(next -> next.isBlank() || next.startsWith(deeper))) {
                own.add(line.replaceFirst("^ {0," + item.end(1) + "}", ""));
            }
            items.add("\\item " + blocks(own));
        }
        environment(numbered ? "enumerate" : "itemize", String.join("\n", items));
    }

    private static boolean isNumbered(String item) {
        return Character.isDigit(item.strip().charAt(0));
    }

    private void table(String head) {
        var columns = cells(lines.remove()).stream()
                .map(rule -> !rule.endsWith(":") ? "l" : rule.startsWith(":") ? "c" : "r")
                .toList();
        var rows = Stream.concat(Stream.of(head), takeWhile(next -> next.contains("|")).stream())
                .map(row -> cells(row).stream()
                        .limit(columns.size())
                        .map(ToLatex::inline)
                        .collect(Collectors.joining(" & ", "", " \\\\ \\hline\n")));
        environment(
                "center",
                "\\begin{tabular}{|" + String.join("|", columns) + "|}\n\\hline\n" + rows.collect(Collectors.joining())
                        + "\\end{tabular}");
    }

    private static List<String> cells(String row) {
        var inner = row.strip();
        return CELL.matcher(inner)
                .results()
                .filter(cell -> cell.start() < inner.length())
                .map(cell -> cell.group(1).strip())
                .toList();
    }

    private static String inline(String text) {
        return Markdown.replace(INLINE, text, found -> {
            if (found.group("escaped") != null) {
                return escaped(found.group("escaped"));
            } else if (found.group("code") != null) {
                return "\\texttt{" + escaped(found.group("code")).replace("--", "-{}-") + "}";
            } else if (found.group("display") != null) {
                return "\\[" + found.group("display") + "\\]";
            } else if (found.group("inline") != null) {
                // Browsers know these two, and LaTeX does not.
                return found.group().replaceAll("\\\\lt\\b", "<").replaceAll("\\\\gt\\b", ">");
            } else if (found.group("picture") != null) {
                var picture = found.group("picture");
                return picture.matches("(?i)[^:]*\\.(png|jpe?g|pdf)")
                        ? "\\begin{center}\\includegraphics[width=0.6\\textwidth]{" + picture + "}\\end{center}"
                        : "\\texttt{" + escaped(picture) + "}";
            } else if (found.group("link") != null) {
                return inline(found.group("label")) + " (\\texttt{" + escaped(found.group("link")) + "})";
            } else if (found.group("bold") != null) {
                return "\\textbf{" + inline(found.group("bold")) + "}";
            } else if (found.group("italic") != null) {
                return "\\emph{" + inline(found.group("italic")) + "}";
            }
            return found.group("break") != null ? "\\newline\n" : escaped(found.group());
        });
    }

    /** Plain text, with no character left that LaTeX would take for a command. */
    public static String escaped(String text) {
        return text.codePoints()
                .mapToObj(Character::toString)
                .map(each -> "#$%&_{}".contains(each) ? "\\" + each : SIGNS.getOrDefault(each, each))
                .collect(Collectors.joining());
    }
}
