package dev.juez.classroom.layout;

import java.util.Optional;

/** A way of naming the files of a download. */
public interface Layout {
    /** The layout of a download, if it is a system's. The more particular ones are asked first. */
    static Optional<Layout> of(Download download, Mentions problems) {
        return Moodle.of(download)
                .or(() -> Blackboard.of(download))
                .or(() -> MicrosoftTeams.of(download, problems))
                .or(() -> Canvas.of(download))
                .or(() -> GitHubClassroom.of(download))
                .or(() -> GoogleClassroom.of(download, problems));
    }

    /** As the report names it. */
    String name();

    /** Whose a file is; empty if it is not named in this way. */
    Optional<Delivery> read(Piece piece);

    /** Whether a file is known to have nothing to do with the problems being graded. */
    default boolean ignores(Piece piece) {
        return false;
    }
}
