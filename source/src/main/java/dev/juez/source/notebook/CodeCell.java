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

    private final List<CellStatement> statements = new ArrayList<>();

    CodeCell(String source) {
        var text = withoutCellMagic(withoutFirstIndent(source.stripTrailing()));
        for (int at = 0; at < text.length(); ) {
            int end = CellStatement.endOfLine(text, at);
            var line = text.substring(at, end);
            var code = line.stripLeading();
            var indent = line.substring(0, line.length() - code.length());
            var timed = TIMED.matcher(code);
            var assigned = ASSIGNED_MAGIC.matcher(code);
            if (timed.matches()) {
                // What is left of the line is read again, as a statement.
                text = text.substring(0, at) + indent + timed.group(1) + timed.group(2) + text.substring(end);
            } else if (assigned.matches() || MAGIC.matcher(code).matches()) {
                // A magic becomes a comment, but a block still needs a statement and an assignment a value.
                var kept = assigned.matches() ? assigned.group(1) + "[]  " : indent.isEmpty() ? "" : "pass  ";
                while (end < text.length() && text.charAt(end - 1) == '\\') {
                    end = CellStatement.endOfLine(text, end + 1);
                }
                var comment = text.substring(at, end).stripLeading().replace("\n", "\n# ");
                statements.add(new CellStatement(indent + kept + "# " + comment, "pass", 0));
                at = end + 1;
            } else {
                var statement = CellStatement.startingAt(text, at);
                statements.add(statement);
                at += statement.text().length() + 1;
            }
        }
    }

    /** A cell magic that does not run its body as Python, such as {@code %%bash}, makes the whole cell a comment. */
    private static String withoutCellMagic(String text) {
        var magic = CELL_MAGIC.matcher(text);
        if (!magic.find()) {
            return text;
        }
        var before = text.substring(0, magic.start(1));
        if (magic.group(2).equals("capture")) {
            return before + "_capture_output(True)" + text.substring(magic.end(1)) + "\n_capture_output(False);";
        }
        return RUNS_BODY.contains(magic.group(2))
                ? before + "# " + text.substring(magic.start(1))
                : text.replaceAll("(?md)^", "# ");
    }

    /** IPython takes the first line's indentation off every line. */
    private static String withoutFirstIndent(String text) {
        var first = text.lines().filter(line -> !line.isBlank()).findFirst().orElse("");
        var indent = first.substring(0, first.length() - first.stripLeading().length());
        return first.stripLeading().startsWith("#") ? text : text.replaceAll("(?md)^" + Pattern.quote(indent), "");
    }

    /** The statements that hold code. */
    Stream<String> code() {
        return statements.stream().map(CellStatement::code);
    }

    /** The outline of the expression whose value Jupyter shows under the cell. A string alone counts as a comment. */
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
            python.append(index == shown ? each.displayed() : each.text()).append('\n');
        }
        // A block cannot go on in the next cell. With this line, Python finds the error in this one.
        boolean opensBlock = lastStatement()
                .filter(last -> statements.get(last).outline().endsWith(":"))
                .isPresent();
        return python + (opensBlock ? "pass\n" : "");
    }
}
