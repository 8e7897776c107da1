package dev.juez.classroom.similarity;

import dev.juez.checker.Report;
import java.util.List;

/** A program without its comments and layout, which is equal to that of a copy. */
public record SourceTokens(List<String> tokens) {
    /** Where the report lacks the source, the program's hash stands for it, or else its file's name. */
    public static SourceTokens of(Report.Entry entry) {
        if (entry.sources().isEmpty()) {
            return new SourceTokens(List.of(entry.sha256() == null ? entry.file() : entry.sha256()));
        }
        var normalizer = TokenNormalizer.forEntry(entry);
        return new SourceTokens(entry.sources().stream()
                .flatMap(source -> normalizer.tokens(source.content().text()).stream())
                .toList());
    }
}
