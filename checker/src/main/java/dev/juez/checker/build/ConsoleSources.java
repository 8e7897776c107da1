package dev.juez.checker.build;

import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.path.PathNames;
import dev.juez.source.console.ConsoleProgram;
import dev.juez.source.console.ConsoleRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Builds a program so that it runs as at its author's console. Only the copies in the build folder are rewritten, so
 * whatever quotes a source quotes the student's own lines.
 */
final class ConsoleSources {
    private final ConsoleRules rules;
    private final ConsoleProgram program;
    private final List<String> paths;
    private final Map<String, String> originalLines = new HashMap<>();

    ConsoleSources(SubmissionSources sources) {
        rules = ConsoleRules.of(sources.language());
        program = programOf(sources);
        paths = sources.texts().stream()
                .map(file -> PathNames.nameOf(sources.folder(), file.path()))
                .toList();
    }

    /** The same files, with their language in console mode. */
    static SubmissionSources turnOn(SubmissionSources plain) {
        return new SubmissionSources(
                programOf(plain).language(),
                plain.folder(),
                plain.main(),
                plain.texts(),
                plain.sha256(),
                plain.withheld());
    }

    private static ConsoleProgram programOf(SubmissionSources sources) {
        return new ConsoleProgram(
                sources.language(),
                sources.texts().stream().map(SourceFile::text).toList());
    }

    /** Each support file's text, by its path in the build's products. */
    Map<String, String> supportFiles() {
        return rules.supportFiles();
    }

    /** A source as it is to be compiled. */
    String rewrite(String text) {
        var rewritten = program.rewrite(text, paths);
        var before = text.lines().iterator();
        var after = rewritten.lines().iterator();
        while (before.hasNext() && after.hasNext()) {
            var original = before.next().strip();
            var changed = after.next().strip();
            if (!changed.equals(original) && !changed.isEmpty()) {
                originalLines.put(changed, original);
            }
        }
        return rewritten;
    }

    /** A compiler's log, with each rewritten line that it quotes as the student wrote it. */
    String withOriginalLines(String log) {
        return originalLines.isEmpty()
                ? log
                : log.lines().map(line -> restore(line) + "\n").collect(Collectors.joining());
    }

    private String restore(String logLine) {
        // gcc and clang put the line's number and a bar before it.
        var quoted = logLine.replaceFirst("^ *\\d+ \\|", "").strip();
        return logLine.replace(quoted, originalLines.getOrDefault(quoted, quoted));
    }
}
