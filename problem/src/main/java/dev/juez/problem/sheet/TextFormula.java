package dev.juez.problem.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A simple formula as styled text, which matches the words around it and can be searched and copied. */
final class TextFormula {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\\\(?:mathit|mathrm|text|texttt)\\{(?:[^{}\\\\$]|\\\\_)*}|\\\\[a-zA-Z]+|\\\\.|\\S");
    private static final Map<String, String> COMMANDS = Stream.of(
                    "le ≤;leq ≤;ge ≥;geq ≥;ne ≠;neq ≠;lt <;gt >;to →;rightarrow →;in ∈;cdot ·;times ×;pm ±;dots …;ldots …;vert |;{ {;} };% %;sum ∑\u202F;min min;max max;gcd gcd;bmod \u00A0mod\u00A0;, \u202F"
                            .split(";", -1))
            .collect(Collectors.toMap(pair -> "\\" + pair.split(" ", -1)[0], pair -> pair.split(" ", -1)[1]));
    private static final String RELATIONS = "≤≥≠<>=→∈";
    private static final String OPERATORS = "+−·×±";

    private final List<String> tokens;
    private int next;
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

    private String sequence(boolean small) {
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
                simple &=
                        afterValue && !afterScript && !small && !html.toString().endsWith("∑\u202F");
                var tag = token.equals("^") ? "sup" : "sub";
                html.append("<" + tag + ">" + atom(true) + "</" + tag + ">");
            } else {
                var space = small ? "" : " ";
                html.append(spaced ? space + atom(small) + space : atom(small) + (sign.equals(",") ? space : ""));
            }
            afterScript = script;
            afterValue = script || !(spaced || "([,".contains(sign));
        }
        return html.toString();
    }

    private String atom(boolean small) {
        var token = next < tokens.size() ? tokens.get(next++) : "^";
        if (token.equals("{")) {
            var group = sequence(small).replaceFirst("^, $", ",");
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
