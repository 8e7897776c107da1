package dev.juez.source.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.files.yaml.YamlValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a language's commands are forked from a runtime that has already started, as the {@code fork.yaml} of its folder says.
 *
 * <ul>
 *   <li>{@code files}, and the {@code classes} of juez's own {@code package}, are copied to the servers' folder, which commands name as <code>{server}</code>.
 *   <li>{@code launcher} is the name by which a stack trace shows the server.
 *   <li>{@code servers} are tried in order. One applies to a command that has the words {@code from} and {@code if_has}. It is
 *       started by the words before {@code from} and then those of {@code put}, after {@code fresh_uses} such commands.
 *   <li>{@code unless} has patterns of code that is never forked.
 *   <li>{@code like} takes all but {@code unless} from another language.
 * </ul>
 */
public final class ForkServerSupport {
    private static final String FILE_NAME = "fork.yaml";
    private static final Pattern OF_ONE_PROGRAM =
            Pattern.compile("\\{(?:build|program|main|main-path|class-file|sources)}");

    private final String folder;
    private final YamlValue settings;
    private final List<Pattern> unsafeCode;

    /**
     * A command in two parts: the one that starts a server for all programs, and the words that each of its runs is given.
     *
     * @param freshUses how many fresh processes cost about as much as starting the server
     */
    public record SplitCommand(List<String> server, List<String> run, int freshUses) {}

    private ForkServerSupport(String languageId, YamlValue own) {
        folder = own.find("like").map(YamlValue::text).orElse(languageId);
        settings = folder.equals(languageId)
                ? own
                : LanguageFolders.readYaml(folder, FILE_NAME).orElseThrow();
        unsafeCode = words(own, "unless").stream().map(Pattern::compile).toList();
    }

    /** Empty if the language has no fork server. */
    public static Optional<ForkServerSupport> forLanguage(String languageId) {
        return LanguageFolders.readYaml(languageId, FILE_NAME).map(own -> new ForkServerSupport(languageId, own));
    }

    /** Whether this code could behave differently in a forked process than in a fresh one. */
    public boolean isUnsafeFor(String code) {
        return unsafeCode.stream().anyMatch(pattern -> pattern.matcher(code).find());
    }

    /** Whether an error output has a stack trace through the server, which a fresh process would print differently. */
    public boolean showsServer(String errorOutput) {
        return errorOutput.contains(settings.get("launcher").text());
    }

    /**
     * Splits one of the language's commands, with its placeholders still in it. Empty if no server knows it, as where a
     * user has replaced it.
     */
    public Optional<SplitCommand> split(Language language, List<String> command) {
        return settings.get("servers").items().stream()
                .filter(server -> command.contains(server.get("from").text())
                        && server.find("if_has").stream().allMatch(word -> command.contains(word.text())))
                .findFirst()
                .map(server -> split(language, command, server));
    }

    /** The runtime's own options start the server, but for those that name a program's files. */
    private static SplitCommand split(Language language, List<String> command, YamlValue rule) {
        int from = command.indexOf(rule.get("from").text());
        var server = new ArrayList<String>();
        var run = new ArrayList<String>();
        for (int i = 0; i < command.size(); i++) {
            boolean ofRun = i >= from || OF_ONE_PROGRAM.matcher(command.get(i)).find();
            (ofRun ? run : server).add(command.get(i));
        }
        for (var word : words(rule, "put")) {
            server.add(
                    word.contains(UnitTestSupport.LIBRARIES)
                            ? UnitTestSupport.of(language).orElseThrow().withLibraries(word)
                            : word);
        }
        return new SplitCommand(
                List.copyOf(server),
                List.copyOf(run),
                rule.get("fresh_uses").number().intValue());
    }

    /** The content of each file that the servers need, by its path in their folder. */
    public Map<String, byte[]> files() throws IOException {
        var files = new LinkedHashMap<String, byte[]>();
        for (var name : words(settings, "files")) {
            files.put(name, LanguageFolders.readText(folder, name).getBytes(UTF_8));
        }
        for (var name : words(settings, "classes")) {
            var path = settings.get("package").text().replace('.', '/') + "/" + name + ".class";
            try (var in = requireNonNull(ForkServerSupport.class.getResourceAsStream("/" + path), path)) {
                files.put(path, in.readAllBytes());
            }
        }
        return files;
    }

    private static List<String> words(YamlValue mapping, String key) {
        return mapping.find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlValue::text)
                .toList();
    }
}
