package dev.juez.source.c;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Expands a C or C++ program's own macros and drops the branches that are certainly not compiled. Every line keeps its
 * number, and {@code #include} lines stay as they are. Macros carry over from one file to the next.
 */
public final class MacroExpander {
    private static final String LITERAL =
            "R\"(?<tag>\\w*)\\((?s:.*?)\\)\\k<tag>\"|\"(?:\\\\(?s:.)|[^\"\\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\\n])*+'|\\d[\\w.']*+";
    private static final Pattern COMMENT_OR_LITERAL =
            Pattern.compile("//(?:\\\\\\n|.)*+|/\\*(?s:.*?)\\*/|" + LITERAL + "|\\w++");
    private static final Pattern TOKEN = Pattern.compile(LITERAL + "|[\\p{L}\\w$]++|##|(?s:.)");
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^\\h*#\\h*(\\w*)((?:\\\\\\n|.)*+)");
    private static final Pattern DEFINITION = Pattern.compile("([\\p{L}\\w]+)(?:\\(([^)]*)\\))?(.*)");
    /** Names that a compiler or a judge may define. */
    private static final Pattern PREDEFINED = Pattern.compile("__\\w+|ONLINE_JUDGE|EVAL|linux|unix");

    /** @param parameters null for a macro that takes no brackets */
    private record Macro(@Nullable List<String> parameters, List<String> body) {}

    private enum Branch {
        TAKEN,
        /** Its condition cannot be worked out, so it is kept, and so are the branches after it. */
        POSSIBLE,
        SKIPPED,
        /** Skipped, as are all that follow, since an earlier branch was taken. */
        AFTER_TAKEN
    }

    private final Map<String, Macro> macros = new HashMap<>();
    private final Deque<Branch> branches = new ArrayDeque<>();

    /** The text of one file, without its comments and with its macros expanded. */
    public String expand(String source) {
        var text = COMMENT_OR_LITERAL
                .matcher(source)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group().startsWith("/") ? " " + lineBreaksOf(found.group()) : found.group()));
        var expanded = new StringBuilder();
        var directive = DIRECTIVE.matcher(text);
        int from = 0;
        while (directive.find()) {
            expanded.append(expandCode(text.substring(from, directive.start())));
            boolean kept = isCompiled() && directive.group(1).equals("include");
            expanded.append(kept ? directive.group() : lineBreaksOf(directive.group()));
            apply(directive.group(1), directive.group(2).replace("\\\n", " ").strip());
            from = directive.end();
        }
        expanded.append(expandCode(text.substring(from)));
        // Old courses write `main()` with no type, which the grammar does not take for a function.
        return expanded.toString().replaceFirst("(\\A|[;}>\"])(\\s*)main(\\s*\\([^()]*\\)\\s*\\{)", "$1$2int main$3");
    }

    private String expandCode(String code) {
        return isCompiled() ? expandTokens(tokensOf(code), Set.of()) : lineBreaksOf(code);
    }

    private boolean isCompiled() {
        return !branches.contains(Branch.SKIPPED) && !branches.contains(Branch.AFTER_TAKEN);
    }

    private void apply(String directive, String rest) {
        switch (directive) {
            case "if", "ifdef", "ifndef" -> branches.push(branchOf(directive, rest));
            case "else", "elif" -> {
                var before = branches.poll();
                if (before == Branch.TAKEN || before == Branch.AFTER_TAKEN) {
                    branches.push(Branch.AFTER_TAKEN);
                } else {
                    branches.push(directive.equals("else") ? Branch.TAKEN : branchOf("if", rest));
                }
            }
            case "endif" -> branches.poll();
            case "undef" -> macros.keySet().removeIf(name -> isCompiled() && name.equals(rest));
            case "define" -> define(rest);
            default -> {}
        }
    }

    private void define(String text) {
        var parts = DEFINITION.matcher(text);
        if (isCompiled() && parts.matches()) {
            var names = parts.group(2);
            var parameters = names == null
                    ? null
                    : List.of(names.replace("...", "__VA_ARGS__").strip().split("\\s*,\\s*", -1));
            macros.put(
                    parts.group(1),
                    new Macro(parameters, tokensOf(parts.group(3).replaceAll("\\s*##\\s*", "##"))));
        }
    }

    private Branch branchOf(String directive, String condition) {
        if (directive.equals("if")) {
            var value = expandTokens(tokensOf(condition), Set.of()).strip();
            return value.equals("0") ? Branch.SKIPPED : value.equals("1") ? Branch.TAKEN : Branch.POSSIBLE;
        }
        if (!macros.containsKey(condition) && PREDEFINED.matcher(condition).matches()) {
            return Branch.POSSIBLE;
        }
        return macros.containsKey(condition) == directive.equals("ifdef") ? Branch.TAKEN : Branch.SKIPPED;
    }

    /** @param active the macros that are being expanded, which are not expanded again */
    private String expandTokens(List<String> tokens, Set<String> active) {
        var text = new StringBuilder();
        int next = 0;
        while (next < tokens.size()) {
            var token = tokens.get(next++);
            var macro = active.contains(token) ? null : macros.get(token);
            var arguments = new ArrayList<String>();
            int end = macro == null ? -1 : macro.parameters() == null ? next : readArguments(tokens, next, arguments);
            if (macro == null || end < 0) {
                text.append(token);
                continue;
            }
            arguments.replaceAll(
                    each -> expandTokens(tokensOf(each.replace('\n', ' ').strip()), active));
            var within = new HashSet<>(active);
            within.add(token);
            text.append(' ')
                    .append(expandTokens(tokensOf(substitute(macro, arguments)), within))
                    .append(' ');
            text.append(lineBreaksOf(String.join("", tokens.subList(next, end))));
            next = end;
        }
        return text.toString();
    }

    /** Returns the index after the closing bracket, or -1 if no arguments follow. */
    private static int readArguments(List<String> tokens, int from, List<String> arguments) {
        var argument = new StringBuilder();
        int depth = 0;
        for (int i = from; i < tokens.size(); i++) {
            var token = tokens.get(i);
            if (depth == 0 && !token.isBlank() && !token.equals("(")) {
                return -1;
            }
            if (depth == 1 && (token.equals(",") || token.equals(")"))) {
                arguments.add(argument.toString());
                argument.setLength(0);
            } else if (depth > 0) {
                argument.append(token);
            }
            if (token.equals("(")) {
                depth++;
            } else if (token.equals(")") && --depth == 0) {
                return i + 1;
            }
        }
        return -1;
    }

    private static String substitute(Macro macro, List<String> arguments) {
        var parameters = Objects.requireNonNullElse(macro.parameters(), List.<String>of());
        var text = new StringBuilder();
        boolean quoted = false;
        for (var token : macro.body()) {
            int index = parameters.indexOf(token);
            if (index >= 0) {
                int end = index == parameters.size() - 1 ? arguments.size() : Math.min(index + 1, arguments.size());
                text.append(quoted ? "\"\"" : String.join(",", arguments.subList(Math.min(index, end), end)));
            } else if (!token.startsWith("#")) {
                text.append(token);
            }
            quoted = token.equals("#") || (quoted && token.isBlank());
        }
        return text.toString();
    }

    private static List<String> tokensOf(String code) {
        return TOKEN.matcher(code).results().map(MatchResult::group).toList();
    }

    private static String lineBreaksOf(String text) {
        return text.replaceAll("[^\\n]+", "");
    }
}
