package dev.juez.formats.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual sections of a statement, known by their headings in English or Spanish. */
enum StatementSection {
    SUBTASKS(
            "sub-?tasks?|subtareas?|subproblemas?|scoring|grading|puntuaci[oó]n|puntajes?|evaluaci[oó]n|test groups|grupos"),
    LIMITS("limits|constraints?|restrictions|bounds|l[ií]mites|restricci[oó]n(?:es)?|cotas|consideraciones"),
    INPUT("input|entrada"),
    OUTPUT("output|salida"),
    SAMPLES("samples?|examples?|ejemplos?"),
    NOTES("notes?|notas?|explanations?|explicaci[oó]n|hints?|pistas?"),
    OTHER("");

    private static final Pattern HEADING = Pattern.compile(MarkdownStatement.CODE
            + "|(?m:^(?<title>#{1,6}[^\\n]+|\\*\\*[^*\\n]{1,40}\\*\\*:?[ \\t]*$|[^\\n]+(?=\\n(?:===+|---+)[ \\t]*$)"
            + "|\\\\(?:sub)*section\\*?\\{[^\\n]+|[\\p{L} ]{1,20}:[ \\t]*$))");

    private final Pattern words;

    StatementSection(String words) {
        this.words = Pattern.compile("(?iU)\\b(?:" + words + ")\\b");
    }

    /** Where a section starts in a statement's text. */
    record Start(StatementSection section, int offset, String title) {}

    static List<Start> findIn(String text) {
        var starts = new ArrayList<Start>();
        for (var found = HEADING.matcher(text); found.find(); ) {
            var title = found.group("title");
            if (title != null) {
                var section = SAMPLES.isNamedIn(title)
                        ? SAMPLES
                        : Stream.of(values())
                                .filter(each -> each.isNamedIn(title))
                                .findFirst()
                                .orElse(OTHER);
                starts.add(new Start(section, found.start(), title));
            }
        }
        return starts;
    }

    boolean isNamedIn(String title) {
        return this != OTHER && words.matcher(title).find();
    }
}
