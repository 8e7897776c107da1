package dev.juez.formats.statement;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Adds a generated section to a statement: after the input's format, and before the subtasks, samples and notes. */
final class SectionInserter {
    private static final Pattern SAMPLES = Pattern.compile("(?m)^.*\\{\\{(nextsample|remainingsamples)}}");

    private static final Set<StatementSection> LATER_SECTIONS =
            Set.of(StatementSection.SUBTASKS, StatementSection.SAMPLES, StatementSection.NOTES);

    private final String text;
    private final List<StatementSection.Start> starts;

    /** Where the first section on the input or the output starts; 0 if there is none. */
    private final int formatOffset;

    SectionInserter(String text) {
        this.text = text;
        starts = StatementSection.findIn(text);
        formatOffset = starts.stream()
                .filter(start ->
                        start.section() == StatementSection.INPUT || start.section() == StatementSection.OUTPUT)
                .mapToInt(StatementSection.Start::offset)
                .findFirst()
                .orElse(0);
    }

    String with(String heading, String body) {
        int at = insertionOffset();
        var section = headingMarks() + " " + heading + "\n\n" + body;
        return text.substring(0, at).stripTrailing() + "\n\n" + section
                + (at == text.length() ? "" : "\n" + text.substring(at));
    }

    private int insertionOffset() {
        var sections = starts.stream()
                .filter(start -> LATER_SECTIONS.contains(start.section()))
                .mapToInt(StatementSection.Start::offset);
        var samples = SAMPLES.matcher(text).results().mapToInt(MatchResult::start);
        return IntStream.concat(sections, samples)
                .filter(offset -> offset >= formatOffset)
                .min()
                .orElse(text.length());
    }

    /** The hashes of the statement's own sections, so that the new one is at their level. */
    private String headingMarks() {
        return starts.stream()
                .filter(start -> start.offset() >= formatOffset
                        && start.section() != StatementSection.OTHER
                        && start.title().startsWith("#"))
                .map(start -> start.title().replaceFirst("[^#].*", ""))
                .findFirst()
                .orElse("##");
    }
}
