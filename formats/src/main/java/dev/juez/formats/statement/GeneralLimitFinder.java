package dev.juez.formats.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the limits that a statement gives for all the cases. It skips any that may be about only some of them. */
final class GeneralLimitFinder {
    private static final Pattern ABOUT_SOME_CASES =
            Pattern.compile("(?iU)\\b(?:sub-?tasks?|subtareas?|subproblemas?|worth|valen?|(?:group|grupo) \\d"
                    + "|(?:some|half|algunos|mitad) (?:of |de )?(?:the |los )?(?:test|cases|casos))|\\d\\$? ?(?:\\\\?%|(?:points|puntos|pts)\\b)"
                    + "|\\| *(?:points|puntos|score|puntaje) *\\|");

    private static final Pattern CONDITIONAL = Pattern.compile(
            "(?iU)\\b(?:if|when|whenever|unless|while|until|otherwise|si|cuando|mientras|for example|por ejemplo|sum of|suma de)\\b");

    private static final Set<StatementSection> SKIPPED_SECTIONS = Set.of(
            StatementSection.SUBTASKS, StatementSection.OUTPUT, StatementSection.SAMPLES, StatementSection.NOTES);

    private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[^.]\\.) +(?=\\p{Lu})");

    private final List<LimitAtLine> found = new ArrayList<>();
    private StatementSection section = StatementSection.OTHER;

    /** Whether an earlier sentence of this paragraph or list spoke of a subtask, or of a share of the cases. */
    private boolean aboutSomeCases;

    record LimitAtLine(TypedLimit limit, int line) {}

    private GeneralLimitFinder() {}

    static List<LimitAtLine> findIn(String statement) {
        var finder = new GeneralLimitFinder();
        finder.read(MarkdownStatement.replace(
                COMMENT, statement, comment -> comment.group().replaceAll("[^\n]", " ")));
        return finder.found;
    }

    private void read(String text) {
        var starts = StatementSection.findIn(text);
        var lines = text.split("\n", -1);
        int offset = 0;
        var lastText = "";
        for (int i = 0; i < lines.length; i++) {
            for (var start : starts) {
                if (start.offset() == offset) {
                    section = sectionAfter(start, section);
                    aboutSomeCases = false;
                }
            }
            var line = lines[i];
            offset += line.length() + 1;
            if (!line.isBlank()) {
                if (i > 0 && lines[i - 1].isBlank() && !continuesList(line, lastText)) {
                    aboutSomeCases = false;
                }
                readLine(line, i + 1);
                lastText = line;
            }
        }
    }

    /** A list or a table is about the same cases as the line that introduces it, even after a blank line. */
    private static boolean continuesList(String line, String textBefore) {
        return isListItem(line) && (textBefore.matches(".*:\\W*") || isListItem(textBefore));
    }

    private static boolean isListItem(String line) {
        return line.matches("\\s*(?:[-*+|]|\\d+[.)]).*");
    }

    private void readLine(String line, int number) {
        for (var sentence : SENTENCE_END.split(line, -1)) {
            aboutSomeCases |= ABOUT_SOME_CASES.matcher(sentence).find();
            if (!aboutSomeCases && !SKIPPED_SECTIONS.contains(section)) {
                limitsIn(sentence, isListItem(line)).forEach(limit -> found.add(new LimitAtLine(limit, number)));
            }
        }
    }

    /**
     * In running text only a whole range counts as a limit. What follows "if" holds only sometimes, and so does all of a
     * list's item that has one.
     */
    private List<TypedLimit> limitsIn(String sentence, boolean inListItem) {
        var parts = CONDITIONAL.split(sentence, 2);
        boolean conditional = parts.length > 1;
        if (conditional && inListItem) {
            return List.of();
        }
        boolean oneSideIsEnough = !conditional && (inListItem || section != StatementSection.OTHER);
        return TypedLimitParser.findIn(parts[0]).stream()
                .filter(limit -> oneSideIsEnough || limit.twoSided())
                .toList();
    }

    /** A heading that names both subtasks and limits starts the limits. A subheading, such as "Small", stays in the subtasks. */
    private static StatementSection sectionAfter(StatementSection.Start start, StatementSection current) {
        if (start.section() == StatementSection.SUBTASKS && StatementSection.LIMITS.isNamedIn(start.title())) {
            return StatementSection.LIMITS;
        }
        return current == StatementSection.SUBTASKS && !start.title().matches("##?[^#].*") ? current : start.section();
    }
}
