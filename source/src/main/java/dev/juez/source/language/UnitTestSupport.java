package dev.juez.source.language;

import dev.juez.files.yaml.YamlValue;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a teacher's unit tests are run in one language, as the {@code unit_tests.yaml} of its folder says. */
public record UnitTestSupport(Language language, YamlValue settings) {
    static final String LIBRARIES = "{libraries}";

    private static final String FOLDER = "unit_tests/";

    /** Empty if juez cannot run unit tests in this language. */
    public static Optional<UnitTestSupport> of(Language language) {
        return LanguageFolders.readYaml(language.id(), "unit_tests.yaml")
                .map(settings -> new UnitTestSupport(language, settings));
    }

    /** The file name of the program that runs one test. */
    public String launcherName() {
        return settings.get("launcher").text();
    }

    public String launcherText() {
        return LanguageFolders.readText(language.id(), FOLDER + launcherName());
    }

    /** A source that defines nothing, against which tests are listed if there is no reference. */
    public String placeholder() {
        return settings.get("placeholder").text();
    }

    /** Whether a text that is not source code holds tests, as a doctest's does. */
    public boolean holdsTests(String text) {
        return finds("text_tests", text);
    }

    /** Whether a submitted file holds the student's own tests, or poses as the framework. */
    public boolean isOwnTest(String fileName, String text) {
        return finds("own_tests", fileName + "\n" + language.patterns().codeOnly(text));
    }

    /** The framework's names that a student's definition would hide from the tests. */
    public List<String> reservedNames() {
        return words("reserved");
    }

    /** The language with the commands and the allowances of its framework. */
    public Language withFramework() {
        var own = language.tools();
        var tools = new Language.Tools(
                own.compiler(),
                own.runtime(),
                own.locate(),
                own.version(),
                own.support(),
                Stream.concat(own.reads().stream(), libraries()).toList(),
                Stream.concat(own.compilerReads().stream(), Stream.of(ownClasses()))
                        .toList(),
                own.files(),
                own.install());
        var compile = command("compile");
        var start = command("start");
        var run = new ArrayList<>(
                start.isEmpty()
                        ? language.run()
                        : language.run().stream()
                                .takeWhile(word -> !word.equals("-cp"))
                                .toList());
        run.addAll(start);
        return language.withCommands(
                tools,
                compile.isEmpty() ? language.compile() : compile,
                List.copyOf(run),
                Duration.ofMillis(settings.get("start_up_ms").number().longValue()),
                settings.get("runtime_mib").number().longValue());
    }

    private List<String> command(String key) {
        return words(key).stream()
                .map(word -> withLibraries(word)
                        .replace("{separator}", File.pathSeparator)
                        .replace("{juez-classes}", ownClasses()))
                .toList();
    }

    /** The word with the framework's class path in place of its placeholder. */
    String withLibraries(String word) {
        return word.contains(LIBRARIES)
                ? word.replace(LIBRARIES, libraries().collect(Collectors.joining(File.pathSeparator)))
                : word;
    }

    /** If one is missing, the launcher fails to compile, and says so. */
    private Stream<String> libraries() {
        return words("libraries").stream()
                .flatMap(UnitTestSupport::classPathEntryOf)
                .distinct();
    }

    private static String ownClasses() {
        return classPathEntryOf(UnitTestSupport.class.getName()).findFirst().orElseThrow();
    }

    /** The jar or the folder of juez's class path that holds a class, if any does. */
    private static Stream<String> classPathEntryOf(String className) {
        var file = "/" + className.replace('.', '/') + ".class";
        return Stream.ofNullable(UnitTestSupport.class.getResource(file))
                .map(url -> url.toString().replaceFirst("^(?:jar:)?(.*?)!?" + Pattern.quote(file) + "$", "$1"))
                .map(entry -> Path.of(URI.create(entry)).toString());
    }

    private boolean finds(String key, String text) {
        return settings.find(key)
                .filter(regex -> Pattern.compile(regex.text()).matcher(text).find())
                .isPresent();
    }

    private List<String> words(String key) {
        return settings.find(key).stream()
                .flatMap(list -> list.items().stream())
                .map(YamlValue::text)
                .toList();
    }
}
