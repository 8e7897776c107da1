package dev.juez.checker.build;

import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.source.c.CSanitizers;
import java.util.ArrayList;

/** Makes a program compile with its language's sanitizers. */
public final class Sanitizers {
    private Sanitizers() {}

    /** The same program, with the flags and files that a sanitized build needs. */
    public static SubmissionSources addedTo(SubmissionSources plain) {
        var texts = new ArrayList<>(plain.texts());
        for (var file : CSanitizers.files(plain.language())) {
            texts.add(new SourceFile(plain.folder().resolve(file.getKey()), file.getValue(), Role.SUPPLIED));
        }
        return new SubmissionSources(
                CSanitizers.enabledIn(plain.language()),
                plain.folder(),
                plain.main(),
                texts,
                plain.sha256(),
                plain.withheld());
    }
}
