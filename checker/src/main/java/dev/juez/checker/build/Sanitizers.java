package dev.juez.checker.build;

import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.source.c.CSanitizers;
import dev.juez.source.language.Language;
import java.util.ArrayList;
import java.util.List;

/** Makes a program compile with its language's sanitizers. */
public final class Sanitizers {
    private Sanitizers() {}

    /** The same program, with the flags and files that a sanitized build needs. */
    public static SubmissionSources addedTo(SubmissionSources plain) {
        return addedTo(plain, CSanitizers.enabledIn(plain.language()));
    }

    /** As {@link #addedTo(SubmissionSources)}, with these warnings turned on. */
    public static SubmissionSources addedWithWarnings(SubmissionSources plain, List<String> warningFlags) {
        return addedTo(plain, CSanitizers.enabledWithWarningsIn(plain.language(), warningFlags));
    }

    private static SubmissionSources addedTo(SubmissionSources plain, Language sanitized) {
        var texts = new ArrayList<>(plain.texts());
        for (var file : CSanitizers.files(plain.language())) {
            texts.add(new SourceFile(plain.folder().resolve(file.getKey()), file.getValue(), Role.SUPPLIED));
        }
        return new SubmissionSources(sanitized, plain.folder(), plain.main(), texts, plain.sha256(), plain.withheld());
    }
}
