package dev.juez.classroom.layout;

import java.util.List;
import java.util.Optional;

/**
 * Where a file was handed in on a platform that takes feedback back. It is read from the file's path in the download.
 *
 * @param id Moodle's participant or team number, or Canvas's user id
 * @param attachment Canvas's id of the file; empty in Moodle
 * @param fileName the name under which Canvas has the file; empty in Moodle
 * @param late whether Canvas flags it as late
 */
public record PlatformUpload(
        Platform platform, String sender, String id, String attachment, String fileName, boolean late) {
    public enum Platform {
        MOODLE,
        CANVAS
    }

    /** Empty if the path lacks the ids by which its platform takes feedback, or is of none of these layouts. */
    public static Optional<PlatformUpload> of(String path, List<String> layouts) {
        for (var segment : path.split("/", -1)) {
            var moodle = MoodleLayout.NAME.matcher(segment);
            if (layouts.contains("moodle") && moodle.matches()) {
                return Optional.ofNullable(moodle.group(2))
                        .filter(id -> !id.isEmpty())
                        .map(id -> new PlatformUpload(Platform.MOODLE, moodle.group(1), id, "", "", false));
            }
            var canvas = CanvasLayout.NAME.matcher(segment);
            if (layouts.contains("canvas") && canvas.matches()) {
                return Optional.ofNullable(canvas.group(5))
                        .filter(id -> canvas.group(6) != null)
                        .map(id -> new PlatformUpload(
                                Platform.CANVAS,
                                canvas.group(3),
                                id,
                                canvas.group(6),
                                canvas.group(7),
                                canvas.group(4) != null));
            }
        }
        return Optional.empty();
    }

    /** Equal for the uploads whose feedback reaches the same people. */
    public String recipient() {
        return platform + " " + id;
    }

    /** The name by which the platform knows whose a feedback file is. Both split it at underscores and read the ids. */
    public String feedbackName() {
        var name = sender.replaceAll("[_/\\\\\\p{Cc}]", " ").replaceFirst("^[.~\\s]+", "");
        if (platform == Platform.MOODLE) {
            return (name.isEmpty() ? "x" : name) + "_" + id + "_assignsubmission_file_feedback.html";
        }
        // Canvas would take a name of only digits for an id.
        var prefix = name.replace(" ", "").replaceFirst("^(?=\\d*$)", "x") + (late ? "_LATE" : "");
        return String.join("_", prefix, id, attachment, fileName.replaceAll("[\\\\\\p{Cc}]", "-"));
    }
}
