package dev.juez.source.notebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One cell as plain Python, in which every line keeps its number. */
final class CodeCell {
    private static final Pattern CELL_MAGIC = Pattern.compile("\\A(?:[ \\t]*+(?:#.*+)?\\n)*?[ \\t]*+(%%(\\w++).*+)");
    private static final Set<String> RUNS_BODY = Set.of("time", "prun", "capture", "python", "python3");
    private static final Pattern TIMED = Pattern.compile("((?:[\\w., \\t]++=\\s*+)?)%(?:time|prun)\\s++(\\S.*)");
    private static final Pattern ASSIGNED_MAGIC = Pattern.compile("([\\w., \\t]++=\\s*+)[!%].*");
    private static final Pattern MAGIC =
            Pattern.compile("(?U)[!%?].*|[\\w.*]++\\?\\??\\s*+|(?:pip3?|conda) ++(?:un)?install\\b.*");
    private static final Pattern KEYWORD = Pattern.compile(
            "(?:def|class|if|elif|else|for|while|try|except|finally|with|import|from|return|raise|assert|del|pass|break|continue|global|nonlocal|async)\\b|@");
    private static final Pattern NOT_A_VALUE = Pattern.compile("(?<![=!<>])=(?!=)|<<=|>>=|[:;]");

    /**
     * A statement, with the lines that continue it.
     *
     * @param outline its text without comments, and without what is inside strings and brackets
     * @param codeEnd the position in the text after its last character that is not a comment
     */
    private record Statement(String text, String outline, int codeEnd) {}

    private final List<Statement> statements = new ArrayList<>();

    CodeCell(String source) {
        var text = withoutFirstIndent(source.stripTrailing());
        var magic = CELL_MAGIC.matcher(text);
        if (magic.find()) {
            if (magic.group(2).equals("capture")) {
                text = text.substring(0, magic.start(1)) + "_capture_output(True)" + text.substring(magic.end(1))
                        + "\n_capture_output(False);";
            } else if (RUNS_BODY.contains(magic.group(2))) {
                text = text.substring(0, magic.start(1)) + "# " + text.substring(magic.start(1));
            } else {
                text = text.replaceAll("(?md)^", "# ");
            }
        }
        for (int at = 0; at < text.length(); ) {
            int end = endOfLine(text, at);
            var line = text.substring(at, end);
            var code = line.stripLeading();
            var indent = line.substring(0, line.length() - code.length());
            var timed = TIMED.matcher(code);
            var assigned = ASSIGNED_MAGIC.matcher(code);
            if (timed.matches()) {
                text = text.substring(0, at) + indent + timed.group(1) + timed.group(2) + text.substring(end);
            } else if (assigned.matches() || MAGIC.matcher(code).matches()) {
                var kept = assigned.matches() ? assigned.group(1) + "[]  " : indent.isEmpty() ? "" : "pass  ";
                while (end < text.length() && text.charAt(end - 1) == '\\') {
                    end = endOfLine(text, end + 1);
                }
                var comment = text.substring(at, end).stripLeading().replace("\n", "\n# ");
                statements.add(new Statement(indent + kept + "# " + comment, "pass", 0));
                at = end + 1;
            } else {
                var statement = statementAt(text, at);
                statements.add(statement);
                at += statement.text().length() + 1;
            }
        }
    }

    /** IPython takes the first line's indentation off every line. */
    private static String withoutFirstIndent(String text) {
        var first = text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
        var indent = first.substring(0, first.length() - first.stripLeading().length());
        return first.stripLeading().startsWith("#") ? text : text.replaceAll("(?md)^" + Pattern.quote(indent), "");
    }

    private static int endOfLine(String text, int from) {
        int end = text.indexOf('\n', from);
        return end < 0 ? text.length() : end;
    }

    private static Statement statementAt(String text, int start) {
        var outline = new StringBuilder();
        int depth = 0;
        int codeEnd = start;
        int at = start;
        while (at < text.length() && (depth > 0 || text.charAt(at) != '\n')) {
            char next = text.charAt(at);
            if (next == '#') {
                at = endOfLine(text, at);
                continue;
            }
            depth -= ")]}".indexOf(next) >= 0 ? 1 : 0;
            if (depth <= 0) {
                outline.append(next);
            }
            depth += "([{".indexOf(next) >= 0 ? 1 : 0;
            at = Math.min(
                    text.length(), next == '"' || next == '\'' ? endOfString(text, at) : at + (next == '\\' ? 2 : 1));
            codeEnd = Character.isWhitespace(next) ? codeEnd : at;
        }
        return new Statement(text.substring(start, at), outline.toString().stripTrailing(), codeEnd - start);
    }

    private static int endOfString(String text, int start) {
        var mark = text.substring(start, start + 1);
        var quote = text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at)) {
            if (quote.length() == 1 && text.charAt(at) == '\n') {
                return at;
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + quote.length();
    }

    /** The statements that hold code. */
    Stream<String> code() {
        return statements.stream().map(each -> each.text().substring(0, each.codeEnd()));
    }

    /** The outline of the expression whose value Jupyter shows under the cell. A text alone is taken for a comment. */
    Optional<String> lastExpression() {
        return lastStatement()
                .map(index -> statements.get(index).outline())
                .filter(outline -> !Character.isWhitespace(outline.charAt(0))
                        && !outline.matches("[\"']|display\\(\\)")
                        && !KEYWORD.matcher(outline).lookingAt()
                        && !NOT_A_VALUE.matcher(outline).find());
    }

    private Optional<Integer> lastStatement() {
        for (int index = statements.size() - 1; index >= 0; index--) {
            if (!statements.get(index).outline().isEmpty()) {
                return Optional.of(index);
            }
        }
        return Optional.empty();
    }

    /** @param showsValue whether the last expression is printed */
    String toPython(boolean showsValue) {
        int shown = showsValue ? lastStatement().orElse(-1) : -1;
        var python = new StringBuilder();
        for (int index = 0; index < statements.size(); index++) {
            var each = statements.get(index);
            python.append(
                            index == shown
                                    ? "display(" + each.text().substring(0, each.codeEnd()) + ")"
                                            + each.text().substring(each.codeEnd())
                                    : each.text())
                    .append('\n');
        }
        // A block cannot go on in the next cell. With this line, Python finds the error in this one.
        boolean opensBlock = lastStatement()
                .filter(last -> statements.get(last).outline().endsWith(":"))
                .isPresent();
        return python + (opensBlock ? "pass\n" : "");
    }
}
