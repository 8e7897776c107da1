package dev.juez.formats.icpc;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.settings.SettingValues;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What DOMjudge adds at a package's root: {@code domjudge-problem.ini} and {@code .timelimit}. */
final class DomjudgeFiles {
    static final String INI = "domjudge-problem.ini";
    static final String TIME_LIMIT = ".timelimit";

    /** What DOMjudge gives a problem that states none. */
    static final Duration USUAL_TIME = Duration.ofSeconds(10);

    private static final Pattern SETTING =
            Pattern.compile("\\s*([\\w-]+)\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)'|([^;]*)).*");

    private final Path root;
    private final Map<String, Setting> settings = new HashMap<>();

    private record Setting(String text, Place place) {}

    DomjudgeFiles(Path root) {
        this.root = root;
        var file = root.resolve(INI);
        var lines = isUsed() ? TextFiles.read(file).lines().toList() : List.<String>of();
        for (int i = 0; i < lines.size(); i++) {
            var found = SETTING.matcher(lines.get(i));
            if (found.matches()) {
                int form = found.group(2) != null ? 2 : found.group(3) != null ? 3 : 4;
                var place = new Place(file, i + 1, found.start(form) + 1, lines.get(i));
                if (!found.group(form).isBlank()) {
                    settings.put(found.group(1), new Setting(found.group(form).strip(), place));
                }
            }
        }
    }

    /** Whether the package was made for DOMjudge. */
    boolean isUsed() {
        return Files.isRegularFile(root.resolve(INI));
    }

    Optional<String> name() {
        return Optional.ofNullable(settings.get("name")).map(Setting::text);
    }

    /** The time limit of the ini file, or else that of {@code .timelimit}. */
    Optional<Duration> time() {
        return Optional.ofNullable(settings.get("timelimit"))
                .or(() -> Optional.of(root.resolve(TIME_LIMIT))
                        .filter(Files::isRegularFile)
                        .map(file -> new Setting(TextFiles.read(file).strip(), Place.of(file))))
                .map(setting -> SettingValues.time(setting.text(), setting.place()));
    }

    /** Refuses the names of programs that are kept on DOMjudge's server, for a package that has no validator itself. */
    void refuseServerPrograms() {
        for (var key : List.of("special_run", "special_compare")) {
            var setting = settings.get(key);
            if (setting != null && !key.equals("special_" + setting.text())) {
                throw new BadInputException(setting.place(), Message.of("formats", "format.unsupported", key));
            }
        }
    }
}
