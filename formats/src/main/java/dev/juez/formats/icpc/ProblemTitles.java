package dev.juez.formats.icpc;

import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.StatementFiles;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the title of an ICPC package in each language. */
final class ProblemTitles {
    private static final Pattern PLAIN_TITLE = Pattern.compile("(?m)^%%\\s*plainproblemname:(.+)");
    private static final Pattern TITLE = Pattern.compile("(?m)^[^%\\n]*\\\\problemname\\{(.+)}");

    private ProblemTitles() {}

    /** From {@code problem.yaml}, or else from DOMjudge's settings, or else from the statements in TeX. */
    static Map<String, String> read(ProblemFolder folder) {
        var titles = new TreeMap<String, String>();
        Optional.of(folder.problemYaml())
                .filter(Files::exists)
                .flatMap(file -> YamlValue.read(file).find("name"))
                .ifPresent(name -> (name.isMap() ? name.entries() : Map.of("en", name))
                        .forEach((language, title) -> titles.put(language, title.text())));
        if (titles.isEmpty()) {
            new DomjudgeFiles(folder.root()).name().ifPresent(name -> titles.put("en", name));
        }
        for (var statement : titles.isEmpty() ? StatementFiles.findIn(folder) : List.<PackageExtras.Statement>of()) {
            var text = statement.format().equals("tex") ? TextFiles.read(statement.file()) : "";
            Stream.of(PLAIN_TITLE, TITLE)
                    .flatMap(pattern -> pattern.matcher(text).results())
                    .findFirst()
                    .ifPresent(found ->
                            titles.put(statement.language(), found.group(1).strip()));
        }
        return titles;
    }
}
