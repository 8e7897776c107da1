package dev.juez.source.console;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.ConsoleMode;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * The contents of a language's {@code console.yaml} files, which are read only once a program needs them.
 *
 * @param supportFiles each file's text, by its path in the build's products
 * @param crashReport finds, on standard error, that an exit code was not the program's choice
 */
public record ConsoleRules(
        Map<String, String> supportFiles,
        List<String> zeroingFlags,
        Pattern crashReport,
        List<Adaptation> adaptations) {
    private static final String SUPPORT_FOLDER = "console/";

    /** In a language that does not say how its crashes look, any message may be one. */
    private static final String ANY_MESSAGE = "\\S";

    private static final int HIGHEST_EXIT_CODE = 255;
    private static final Map<List<String>, ConsoleRules> BY_FOLDERS = new ConcurrentHashMap<>();

    public static ConsoleRules of(Language language) {
        return BY_FOLDERS.computeIfAbsent(language.console().ruleFolders(), ConsoleRules::read);
    }

    private static ConsoleRules read(List<String> folders) {
        var support = new TreeMap<String, String>();
        var zeroing = new ArrayList<String>();
        var adaptations = new ArrayList<Adaptation>();
        var crashReport = ANY_MESSAGE;
        for (var folder : folders) {
            var file = LanguageFolders.readYaml(folder, ConsoleMode.RULES_FILE)
                    .orElseThrow()
                    .requireOnlyKeys("support", "zeroing", "crash_report", "adaptations");
            for (var name : words(file, "support")) {
                support.put(SUPPORT_FOLDER + name, LanguageFolders.readText(folder, SUPPORT_FOLDER + name));
            }
            zeroing.addAll(words(file, "zeroing"));
            crashReport = file.find("crash_report").map(YamlValue::text).orElse(crashReport);
            file.find("adaptations")
                    .ifPresent(all -> all.items().forEach(each -> adaptations.add(Adaptation.of(each))));
        }
        return new ConsoleRules(support, zeroing, Pattern.compile(crashReport, Pattern.MULTILINE), adaptations);
    }

    static List<String> words(YamlValue map, String key) {
        return map.find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlValue::text)
                .toList();
    }

    /** Whether a program chose to end with this code, and did not crash. Windows gives a crash a very large code. */
    public boolean isChosenExit(int code, String errorOutput) {
        return Math.abs((long) code) <= HIGHEST_EXIT_CODE
                && !crashReport.matcher(errorOutput).find();
    }
}
