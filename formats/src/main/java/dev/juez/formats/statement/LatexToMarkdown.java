package dev.juez.formats.statement;

import java.util.ArrayList;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The LaTeX of a statement as Markdown, as far as the usual commands go. Any other is left as it stands. */
public final class LatexToMarkdown {
    private static final String GROUP = "\\{((?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+})*+})*+)}";
    private static final Pattern KEPT =
            Pattern.compile("(?s)\\\\begin\\{(?:verbatim|lstlisting)}\\n?(?<code>.*?)\\\\end\\{\\w+}"
                    + "|\\\\verb(?<mark>\\W)(?<verb>.*?)\\k<mark>|\\\\\\[(?<bracketed>.+?)\\\\]|\\\\[\\\\%$]|(?<comment>%[^\\n]*)|"
                    + MarkdownStatement.MATHS);
    private static final Pattern PLACEHOLDER = Pattern.compile("\0(\\d+)\0");
    private static final Pattern TABLE =
            Pattern.compile("(?s)\\\\begin\\{tabular}" + GROUP + "(.*?)\\\\end\\{tabular}");
    private static final Pattern LIST = Pattern.compile(
            "(?s)\\\\begin\\{(itemize|enumerate)}((?:(?!\\\\begin\\{(?:itemize|enumerate)).)*?)\\\\end\\{\\1}");

    private static final Pattern SECTION = Pattern.compile("\\\\(InputFile|OutputFile|Interaction|Scoring|Notes?)\\b");
    private static final Map<String, String> SECTIONS =
            Map.of("InputFile", "input", "OutputFile", "output", "Interaction", "interaction", "Scoring", "scoring");

    private LatexToMarkdown() {}

    /** {@code heading} words the sections that Polygon marks with a command: input, output, interaction, notes, scoring. */
    public static MarkdownStatement of(String latex, UnaryOperator<String> heading) {
        var kept = new ArrayList<String>();
        var text = MarkdownStatement.replace(KEPT, latex.replace("\0", ""), found -> {
            if (found.group("comment") != null || found.group().equals("\\\\")) {
                return found.group("comment") != null ? "" : found.group();
            }
            kept.add(keep(found));
            return "\0" + (kept.size() - 1) + "\0";
        });
        text = text.replaceAll("(?s)\\A.*\\\\begin\\{document}|\\\\begin\\{example\\w*}.*?\\\\end\\{example\\w*}", "")
                .replaceAll("\\\\begin\\{problem}(?:\\s*" + GROUP + ")*+|\\\\problemname" + GROUP, "")
                .replaceAll("\\\\(?:begin|end)\\{(?:problem|document|center|figure|quote)}(?:\\[.*?])?", "")
                .replaceAll("\\\\(?:Examples?|centering|noindent|medskip|bigskip|newpage)\\b|\\\\label" + GROUP, "")
                .replaceAll("(?m)^[ \\t]+", "")
                .replaceAll("\\\\(nextsample|remainingsamples)\\b(?:\\{})?", "{{$1}}")
                .replaceAll("\\\\section\\*?" + GROUP, "\n## $1\n")
                .replaceAll("\\\\(?:sub)+section\\*?" + GROUP, "\n### $1\n")
                .replaceAll("\\\\includegraphics(?:\\[.*?])?" + GROUP, "![]($1)")
                .replaceAll("\\\\illustration" + GROUP + "\\s*" + GROUP + "\\s*" + GROUP, "![]($2)\n\n$3\n")
                .replace("``", "“")
                .replace("''", "”")
                .replaceAll("\\\\(?:texttt|t)" + GROUP, "`$1`")
                .replaceAll("\\\\(?:textbf|bf)" + GROUP, "**$1**")
                .replaceAll("\\\\(?:emph|textit|it)" + GROUP, "*$1*")
                .replaceAll("\\\\(?:caption|url|underline)" + GROUP, "$1")
                .replaceAll("\\\\l?dots\\b(?:\\{})?", "…")
                .replace("---", "—")
                .replaceAll("(?<!\\\\)~", " ");
        text = MarkdownStatement.replace(
                SECTION, text, found -> "## " + heading.apply(SECTIONS.getOrDefault(found.group(1), "notes")) + "\n");
        text = MarkdownStatement.replace(TABLE, text, found -> table(found.group(2)));
        while (LIST.matcher(text).find()) {
            text = MarkdownStatement.replace(
                    LIST, text, found -> list(found.group(1).equals("itemize") ? "- " : "1. ", found.group(2)));
        }
        text = text.replace("\\\\", "  \n").replaceAll("\\\\([&_])", "$1").replaceAll("\n{3,}", "\n\n");
        return new MarkdownStatement(MarkdownStatement.replace(
                                PLACEHOLDER, text, found -> kept.get(Integer.parseInt(found.group(1))))
                        .strip()
                + "\n");
    }

    private static String keep(Matcher found) {
        if (found.group("code") != null) {
            return "\n```\n" + found.group("code").stripTrailing() + "\n```\n";
        } else if (found.group("verb") != null) {
            return "`" + found.group("verb") + "`";
        }
        return found.group("bracketed") != null ? "$$" + found.group("bracketed") + "$$" : found.group();
    }

    private static String list(String mark, String body) {
        return Pattern.compile("\\\\item\\b")
                .splitAsStream(body)
                .filter(item -> !item.isBlank())
                .map(item -> mark + item.strip().replace("\n", "\n" + " ".repeat(mark.length())))
                .collect(Collectors.joining("\n", "\n", "\n"));
    }

    private static String table(String body) {
        var table = new StringBuilder("\n");
        for (var row : body.replace("\\hline", "").split("\\\\\\\\", -1)) {
            var cells = row.strip().replaceAll("\\s+", " ").split(" ?(?<!\\\\)& ?", -1);
            if (!row.isBlank()) {
                var rule = table.length() == 1 ? "|" + "---|".repeat(cells.length) + "\n" : "";
                table.append("| ")
                        .append(String.join(" | ", cells))
                        .append(" |\n")
                        .append(rule);
            }
        }
        return table.toString();
    }
}
