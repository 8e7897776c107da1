package dev.juez.classroom.download;

import dev.juez.files.disk.JunkFiles;
import dev.juez.source.language.BuiltInLanguages;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What tools put in a project. Some of it is code, but none is the student's program. */
final class ToolGeneratedFiles {
    private static final Pattern PATH = Pattern.compile(
            "/\\.(idea|vscode|settings|metadata)/|" + String.join("|", BuiltInLanguages.projectClutter()));

    private ToolGeneratedFiles() {}

    /** The folder in which the clutter on a path starts, which is empty at the top; nothing if it has none. */
    static Optional<String> folderOf(String path) {
        var names = List.of(path.split("/", -1));
        for (int at = 0; at < names.size(); at++) {
            if (JunkFiles.isJunk(names.get(at))) {
                return Optional.of(String.join("/", names.subList(0, at)));
            }
        }
        var match = PATH.matcher("/" + path + "/");
        return match.find() ? Optional.of(path.substring(0, Math.max(0, match.start() - 1))) : Optional.empty();
    }
}
