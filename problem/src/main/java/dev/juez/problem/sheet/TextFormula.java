package dev.juez.problem.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A simple formula as styled text, which matches the words around it and can be searched and copied. */
final class TextFormula {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\\\(?:mathit|mathrm|text|texttt)\\{(?:[^{}\\\\$]|\\\\_)*}|\\\\[a-zA-Z]+|\\\\.|\\S");
    /** The text for each LaTeX command that needs no drawing. */
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("\\le", "≤"),
            Map.entry("\\leq", "≤"),
            Map.entry("\\ge", "≥"),
            Map.entry("\\geq", "≥"),
            Map.entry("\\ne", "≠"),
            Map.entry("\\neq", "≠"),
            Map.entry("\\lt", "<"),
            Map.entry("\\gt", ">"),
            Map.entry("\\to", "→"),
            Map.entry("\\rightarrow", "→"),
            Map.entry("\\in", "∈"),
            Map.entry("\\cdot", "·"),
            Map.entry("\\times", "×"),
            Map.entry("\\pm", "±"),
            Map.entry("\\dots", "…"),
            Map.entry("\\ldots", "…"),
            Map.entry("\\vert", "|"),
            Map.entry("\\{", "{"),
            Map.entry("\\}", "}"),
            Map.entry("\\%", "%"),
            Map.entry("\\sum", "∑\u202F"),
            Map.entry("\\min", "min"),
            Map.entry("\\max", "max"),
            Map.entry("\\gcd", "gcd"),
            Map.entry("\\bmod", "\u00A0mod\u00A0"),
            Map.entry("\\,", "\u202F"));

    private static final String RELATIONS = "≤≥≠<>=→∈";
    private static final String OPERATORS = "+−·×±";

    private final List<String> tokens;
    private int next;
    /** False once something is met that text cannot show. */
    private boolean simple = true;

    private TextFormula(String latex) {
        tokens = TOKEN.matcher(latex).results().map(found -> found.group()).toList();
    }

    /** Empty if the formula must be drawn. */
    static Optional<String> html(String latex) {
        var formula = new TextFormula(latex);
        var html = formula.sequence(false);
        return Optional.of(html).filter(any -> formula.simple && formula.next == formula.tokens.size());
    }

    /** Converts tokens up to a closing brace. In a superscript or subscript, operators get no spaces. */
    private String sequence(boolean inScript) {
        var html = new StringBuilder();
        boolean afterValue = false;
        boolean afterScript = false;
        while (next < tokens.size() && !tokens.get(next).equals("}")) {
            var token = tokens.get(next);
            var sign = COMMANDS.getOrDefault(token, token.replace('-', '−'));
            boolean script = token.equals("^") || token.equals("_");
            boolean spaced = RELATIONS.contains(sign) || (afterValue && OPERATORS.contains(sign));
            if (script) {
                next++;
                simple &= afterValue
                        && !afterScript
                        && !inScript
                        && !html.toString().endsWith("∑\u202F");
                var tag = token.equals("^") ? "sup" : "sub";
                html.append("<" + tag + ">" + atom(true) + "</" + tag + ">");
            } else {
                var space = inScript ? "" : " ";
                html.append(spaced ? space + atom(inScript) + space : atom(inScript) + (sign.equals(",") ? space : ""));
            }
            afterScript = script;
            afterValue = script || !(spaced || "([,".contains(sign));
        }
        return html.toString();
    }

    private String atom(boolean inScript) {
        var token = next < tokens.size() ? tokens.get(next++) : "^";
        if (token.equals("{")) {
            var group = sequence(inScript).replaceFirst("^, $", ",");
            simple &= next++ < tokens.size();
            return group;
        }
        if (token.length() > 2 && token.endsWith("}")) {
            var text = SheetHtml.escaped(
                    token.substring(token.indexOf('{') + 1, token.length() - 1).replace("\\_", "_"));
            return token.startsWith("\\mathit")
                    ? "<i>" + text + "</i>"
                    : token.startsWith("\\texttt") ? "<code>" + text + "</code>" : text;
        }
        if (token.matches("\\p{L}")) {
            return "<i>" + token + "</i>";
        }
        simple &= COMMANDS.containsKey(token) || token.matches("[-\\d.,;:!/*|()\\[\\]…" + RELATIONS + OPERATORS + "]");
        return SheetHtml.escaped(COMMANDS.getOrDefault(token, token.replace('-', '−')));
    }
}
