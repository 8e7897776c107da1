package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps each module's English and Spanish messages in step with each other and with its code. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BundlesTest {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)");
    /** A Java string, a key in one of picocli's labels, a name in a YAML table, or an enum's constant. */
    private static final Pattern LITERAL = Pattern.compile(
            "(?m)(?<=\")[\\w.-]+(?=\")|(?<=\\{bundle:|«)[\\w.-]+|^\\w+(?=:)|(?<=^  )[\\w-]+(?=:)|\\b[A-Z_]{2,}\\b");

    private static final Pattern USE = Pattern.compile("Message\\.of\\(\\s*\"(\\w+)\",\\s*\"([\\w.-]+)\"\\s*[,)]");

    /** The command's shorter way to name a key of its own bundle. */
    private static final Pattern CONSOLE_USE =
            Pattern.compile("console\\.(?:text|printMessage|printHeading)\\(\\s*\"([\\w.-]+)\"\\s*[,)]");

    /** What comes before a fixed limit, which is never 1. */
    private static final String NOT_A_LIMIT =
            "(?<!more than |at most |from 1 to | or |más de |a lo más |como mucho |supera los |de 1 a | o de )";

    private static final Pattern REGULAR_PLURAL = Pattern.compile("\\{\\d\\|(\\w+)\\|(\\1s)}");

    /** The modules whose code may supply part of another module's key, such as a reason or an enum's constant. */
    private static final List<String> KEY_BORROWERS =
            List.of("source", "checker", "formats", "problem", "classroom", "cluster");

    private final Map<String, Set<String>> literalsByModule = new HashMap<>();

    /** Every module with source code, so that a new one is covered without an edit here. */
    static Stream<String> allModules() throws IOException {
        try (var folders = Files.list(Checkout.path(""))) {
            return folders
                    .filter(folder -> Files.isDirectory(folder.resolve("src/main/java")))
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    /** The modules that have messages of their own. */
    static Stream<String> modules() throws IOException {
        return allModules().filter(module -> Files.exists(bundleFile(module, "")));
    }

    private static Path bundleFile(String module, String suffix) {
        return Checkout.path(module + "/src/main/resources/dev/juez/" + module + "/messages" + suffix + ".properties");
    }

    private static Properties bundle(String module, String suffix) throws IOException {
        var bundle = new Properties();
        bundle.load(new StringReader(Files.readString(bundleFile(module, suffix))));
        return bundle;
    }

    /** Each key with the numbers of its slots. */
    private static Map<String, Set<String>> slots(String module, String suffix) throws IOException {
        var bundle = bundle(module, suffix);
        return bundle.stringPropertyNames().stream()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> SLOT.matcher(bundle.getProperty(key))
                                .results()
                                .map(slot -> slot.group(1))
                                .collect(Collectors.toSet())));
    }

    private static String sources(String module) throws IOException {
        try (var files = Files.walk(Checkout.path(module + "/src/main"))) {
            return files.filter(file -> Files.isRegularFile(file)
                            && !file.getFileName().toString().startsWith("messages"))
                    .map(TextFiles::read)
                    .collect(Collectors.joining());
        }
    }

    @ParameterizedTest
    @MethodSource("modules")
    void bothLanguagesHaveTheSameKeysAndSlots(String module) throws IOException {
        assertThat(slots(module, "_es")).containsExactlyInAnyOrderEntriesOf(slots(module, ""));
    }

    @ParameterizedTest
    @MethodSource("allModules")
    void everyKeyThatTheCodeNamesExists(String module) throws IOException {
        var sources = sources(module);
        var keysByBundle = new HashMap<String, Set<String>>();
        USE.matcher(sources)
                .results()
                .forEach(use -> keysByBundle
                        .computeIfAbsent(use.group(1), unseen -> new HashSet<>())
                        .add(use.group(2)));
        CONSOLE_USE
                .matcher(sources)
                .results()
                .forEach(use -> keysByBundle
                        .computeIfAbsent("cli", unseen -> new HashSet<>())
                        .add(use.group(1)));

        for (var keys : keysByBundle.entrySet()) {
            assertThat(bundle(keys.getKey(), "").stringPropertyNames()).containsAll(keys.getValue());
        }
    }

    /** The nouns are all those that some message counts, since an English verb ends in s too. */
    @ParameterizedTest
    @MethodSource("modules")
    void anEnglishCountAgreesWithItsNoun(String module) throws IOException {
        var nouns = new TreeSet<String>();
        for (var each : modules().toList()) {
            REGULAR_PLURAL
                    .matcher(Files.readString(bundleFile(each, "")))
                    .results()
                    .forEach(forms -> nouns.add(forms.group(2)));
        }

        assertNoCountBefore(
                "(?:(?:more|further|other|different|secret|valid) )?(?:" + String.join("|", nouns) + ")",
                bundle(module, ""));
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aSpanishCountAgreesWithItsNoun(String module) throws IOException {
        assertNoCountBefore(
                "(?!(?:es|más|menos|después|antes|tras|los|las|sus|dos|ms)\\b)\\p{L}+s", bundle(module, "_es"));
    }

    private static void assertNoCountBefore(String plural, Properties bundle) {
        var count = Pattern.compile("(?U)" + NOT_A_LIMIT + "\\{\\d} " + plural + "\\b");
        assertThat(bundle.entrySet())
                .as("messages that need a choice such as {0|case|cases}")
                .filteredOn(
                        message -> count.matcher(message.getValue().toString()).find())
                .isEmpty();
    }

    /** A key counts as used if the code holds it whole, or holds up to three pieces that it can be joined from. */
    @ParameterizedTest
    @MethodSource("modules")
    void noKeyIsUnused(String module) throws IOException {
        var pieces = new HashSet<>(literals(module));
        for (var borrower : KEY_BORROWERS) {
            pieces.addAll(literals(borrower));
        }

        assertThat(slots(module, "").keySet())
                .filteredOn(key -> !isJoinedFrom(key, pieces, 3))
                .isEmpty();
    }

    private Set<String> literals(String module) throws IOException {
        if (!literalsByModule.containsKey(module)) {
            var literals = LITERAL.matcher(sources(module))
                    .results()
                    .map(literal -> literal.group())
                    .flatMap(piece ->
                            Stream.of(piece, piece.toLowerCase(Locale.ROOT).replace('_', '-')));
            literalsByModule.put(module, literals.collect(Collectors.toSet()));
        }
        return literalsByModule.get(module);
    }

    private static boolean isJoinedFrom(String key, Set<String> pieces, int maxPieces) {
        return pieces.contains(key)
                || (maxPieces > 1
                        && IntStream.range(1, key.length())
                                .filter(end -> pieces.contains(key.substring(0, end)))
                                .anyMatch(end -> isJoinedFrom(key.substring(end), pieces, maxPieces - 1)));
    }
}
