package dev.juez.checker.build;

import dev.juez.checker.Report;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a program compile with the sanitizers of its language's row. */
public final class Sanitizers {
    private static final String FOLDER = "juez_sanitizers";

    /**
     * Further checks of arrays in structs, which not every compiler or program takes. They are tried as shortcuts are:
     * first, and left out if they do not compile.
     */
    private static final Language.Shortcuts STRUCT_CHECKS = new Language.Shortcuts(
            List.of(List.of("-I" + FOLDER, "-fsanitize=bounds-strict"), List.of("-I" + FOLDER)),
            Pattern.compile("(?!)"),
            "",
            List.of());

    private Sanitizers() {}

    /** The same program, with the files that the sanitized build needs. */
    public static SubmissionSources addedTo(SubmissionSources plain) {
        var folder = plain.folder().resolve(FOLDER);
        var options = folder.resolve("options." + plain.language().extensions().get(0));
        var texts = new ArrayList<>(plain.texts());
        texts.add(new SubmissionSources.SourceFile(
                options, TextFiles.resource(Report.class, "sanitizer_options.c"), SubmissionSources.Role.SUPPLIED));
        texts.add(new SubmissionSources.SourceFile(
                folder.resolve("stdio.h"),
                TextFiles.resource(Report.class, "sanitizer_stdio.h"),
                SubmissionSources.Role.SUPPLIED));
        return new SubmissionSources(
                sanitized(plain.language()), plain.folder(), plain.main(), texts, plain.sha256(), plain.withheld());
    }

    private static Language sanitized(Language row) {
        return new Language(
                row.id(),
                row.extensions(),
                row.sharedExtensions(),
                row.headers(),
                row.tools(),
                sanitized(row.compile(), row),
                row.fallbacks().stream().map(command -> sanitized(command, row)).toList(),
                row.retries(),
                STRUCT_CHECKS,
                row.muteModule(),
                row.sanitize(),
                row.run(),
                row.environment(),
                row.timeFactor(),
                row.startUp(),
                row.startUpCpu(),
                row.runtimeMiB(),
                row.syntax(),
                row.crash(),
                row.threadCrash(),
                row.outOfMemory(),
                row.diagnostics(),
                row.sample());
    }

    private static List<String> sanitized(List<String> command, Language row) {
        return Stream.of(command, row.sanitize()).flatMap(List::stream).toList();
    }
}
