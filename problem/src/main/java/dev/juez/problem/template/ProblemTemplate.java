package dev.juez.problem.template;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a new problem folder, whole or not at all. */
public final class ProblemTemplate {
    private static final Pattern SLOT = Pattern.compile("«([\\w-]+)»");
    private static final List<String> FILES = List.of(
            "problem.yaml",
            "statement/problem.«language».md",
            "generators/input.spec",
            "generators/tests.yaml",
            "generators/tests.schema.json",
            "data/sample/1.in",
            "data/sample/1.ans");

    /** The example programs come in the first of these languages whose tool is installed. */
    private static final List<Map.Entry<String, String>> TOOLS =
            List.of(Map.entry("python3", "py"), Map.entry("g++", "cpp"), Map.entry("javac", "java"));

    private final Path folder;
    private final Locale locale;
    private final boolean forContest;

    public ProblemTemplate(Path folder, Locale locale, boolean forContest) {
        this.forContest = forContest;
        this.folder = folder;
        this.locale = locale;
    }

    /**
     * The files that it wrote, by their paths in the folder.
     *
     * @param searchPath the folders in which compilers and interpreters are looked for
     */
    public List<String> write(List<Path> searchPath) {
        var extension = TOOLS.stream()
                .filter(tool -> searchPath.stream()
                        .anyMatch(place -> Stream.of("", ".exe")
                                .anyMatch(suffix -> Files.isExecutable(place.resolve(tool.getKey() + suffix)))))
                .findFirst()
                .orElse(TOOLS.get(0))
                .getValue();
        var files = new LinkedHashMap<String, Content>();
        Stream.concat(
                        FILES.stream(),
                        Stream.of(
                                "submissions/accepted/«right»." + extension,
                                "submissions/wrong_answer/«wrong»." + extension))
                .forEach(name -> files.put(
                        filled(name),
                        Content.of(
                                filled(TextFiles.resource(ProblemTemplate.class, name.replaceAll(".*/|[«»]", ""))))));
        FolderTrees.create(folder, files);
        return List.copyOf(files.keySet());
    }

    private String rule() {
        return forContest ? "strict" : "lenient";
    }

    private String filled(String text) {
        return SLOT.matcher(text)
                .replaceAll(slot -> Matcher.quoteReplacement(
                        switch (slot.group(1)) {
                            case "rule" -> rule();
                            case "rule-comment" ->
                                Message.of("problem", "template.rule-" + rule()).in(locale);
                            case "uuid" -> UUID.randomUUID().toString();
                            case "title" ->
                                "'"
                                        + PathNames.nameOf(folder)
                                                .replaceAll("\\p{C}", " ")
                                                .replace("'", "''") + "'";
                            default ->
                                Message.of("problem", "template." + slot.group(1))
                                        .in(locale);
                        }));
    }
}
