package dev.juez.formats.contest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Writes the files at the top of a contest's archive. DOMjudge and CMS ignore the keys that they do not know, so their
 * files also keep what juez needs to read the contest back.
 *
 * @param shortName in lower-case letters and digits
 * @param title by language code; may be empty
 */
public record ContestDocuments(String shortName, Map<String, String> title, List<ExportedProblem> problems) {
    /** DOMjudge requires a start. One far ahead keeps the problems hidden until the real one is set. */
    private static final String PLACEHOLDER_START = "2037-01-01T09:00:00+00:00";

    /** A problem, by the name that it has in the archive. */
    public record ExportedProblem(String name, String letter, String title, Duration timeLimit) {}

    /** Adds what DOMjudge's {@code import-contest} reads. */
    public void addForDomjudge(PackageFiles files) {
        var contest = SettingsDocuments.newMap()
                .put("id", shortName)
                .put("name", mainTitle())
                .put("start_time", PLACEHOLDER_START)
                .put("duration", "5:00:00");
        // With a list of problems in both files, DOMjudge would add each problem twice.
        files.putYaml(ContestFile.NAME, withTitle(contest));
        var list = contest.arrayNode();
        problems.forEach(problem -> list.addObject()
                .put("id", problem.name())
                .put("label", problem.letter())
                .put("name", problem.title())
                .put("time_limit", ExportNames.seconds(problem.timeLimit())));
        files.put(ContestFile.PROBLEM_LIST, SettingsDocuments.toYaml(list));
    }

    /** Adds what CMS's italy_yaml loader reads. It fails without a list of users, even an empty one. */
    public void addForCms(PackageFiles files) {
        var contest = SettingsDocuments.newMap()
                .put("name", shortName)
                .put("description", mainTitle())
                .put("token_mode", "disabled");
        var tasks = contest.putArray("tasks");
        problems.forEach(problem -> tasks.add(problem.name()));
        contest.putArray("users");
        files.putYaml(ContestFile.NAME, withLetters(withTitle(contest)));
    }

    /** Adds juez's own file, for a judge that has none. */
    public void addForJuez(PackageFiles files) {
        files.putYaml(ContestFile.NAME, withLetters(withTitle(SettingsDocuments.newMap())));
    }

    private String mainTitle() {
        return title.values().stream().findFirst().orElse(shortName);
    }

    private ObjectNode withTitle(ObjectNode contest) {
        if (title.size() == 1 && title.containsKey(ContestFile.ANY_LANGUAGE)) {
            return contest.put("title", mainTitle());
        }
        title.forEach((language, text) -> contest.withObjectProperty("title").put(language, text));
        return contest;
    }

    private ObjectNode withLetters(ObjectNode contest) {
        var letters = contest.putObject("problems");
        problems.forEach(problem -> letters.put(problem.letter(), problem.name()));
        return contest;
    }
}
