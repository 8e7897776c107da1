package dev.juez.classroom.layout;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Moodle's downloads: {@code Ana Ruiz_412_assignsubmission_file/Main.java}. The slash may also be {@code _/} or {@code
 * _}.
 */
final class MoodleLayout implements DownloadLayout {
    static final Pattern NAME = Pattern.compile("(?s)(.+?)(?:_(\\d*))?_assignsubmission_([a-z]+)_?(.*)");

    static Optional<DownloadLayout> detect(Download download) {
        return PathMatch.findAll(download, NAME).isEmpty() ? Optional.empty() : Optional.of(new MoodleLayout());
    }

    @Override
    public String name() {
        return "moodle";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        return PathMatch.find(downloaded, NAME).map(pathMatch -> {
            var sender = new Sender(
                    pathMatch.group(1),
                    pathMatch.group(2).isEmpty() ? null : pathMatch.group(2),
                    Sender.IdKind.MOODLE,
                    List.of());
            var inner = (pathMatch.group(4) + pathMatch.below()).replaceFirst("^/", "");
            boolean typed = pathMatch.group(3).equals("onlinetext") && inner.endsWith(".html");
            return FileAttribution.of(sender, pathMatch.above(), inner)
                    .withForm(typed ? FileAttribution.Form.TYPED : FileAttribution.Form.FILE);
        });
    }
}
