package dev.juez.classroom.layout;

import java.util.Optional;

/**
 * How a course platform names the files in its download of an assignment. To support another platform, implement this
 * interface and add it to {@link #detect}.
 */
public interface DownloadLayout {
    /** The platform's layout that a download follows, if any. Stricter layouts are tried first. */
    static Optional<DownloadLayout> detect(Download download, ProblemMentions problems) {
        return MoodleLayout.detect(download)
                .or(() -> BlackboardLayout.detect(download))
                .or(() -> MicrosoftTeamsLayout.detect(download, problems))
                .or(() -> CanvasLayout.detect(download))
                .or(() -> GitHubClassroomLayout.detect(download))
                .or(() -> GoogleClassroomLayout.detect(download, problems));
    }

    /** The layout's name in the report. */
    String name();

    /** Reads who sent a file from its path; empty if the path does not follow this layout. */
    Optional<FileAttribution> attribute(DownloadedFile downloaded);

    /** Whether a file is known to have nothing to do with the problems being graded. */
    default boolean ignores(DownloadedFile downloaded) {
        return false;
    }
}
