package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.TextFiles;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps each module's English and Spanish messages in step with each other and with its code. */
class BundlesTest {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)");
    /** A Java string, a key in one of picocli's labels, a name in a YAML table, or an enum's constant. */
    private static final Pattern LITERAL =
            Pattern.compile("(?m)(?<=\")[\\w.-]+(?=\")|(?<=\\{bundle:|«)[\\w.-]+|^\\w+(?=:)|\\b[A-Z_]{2,}\\b");

    private static final Pattern USE = Pattern.compile("Message\\.of\\(\\s*\"(\\w+)\",\\s*\"([\\w.-]+)\"\\s*[,)]");

    /** What comes before a fixed limit, which is never 1. */
    private static final String NOT_A_LIMIT =
            "(?<!more than |at most |from 1 to | or |más de |a lo más |como mucho |supera los |de 1 a | o de )";

    private static final Pattern REGULAR_PLURAL = Pattern.compile("\\{\\d\\|(\\w+)\\|(\\1s)}");

    static Stream<String> modules() throws IOException {
        try (var folders = Files.list(Checkout.path(""))) {
            var names = folders.map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
            return names.stream().filter(module -> Files.exists(bundleFile(module, "")));
        }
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
    @MethodSource("modules")
    void everyKeyThatTheCodeNamesExists(String module) throws IOException {
        for (var use : USE.matcher(sources(module)).results().toList()) {
            assertThat(slots(use.group(1), "").keySet()).contains(use.group(2));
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

    /** A key counts as used if the code holds it whole, or holds pieces that it can be joined from. The
     * problem module gives some of the checker's reasons. */
    @ParameterizedTest
    @MethodSource("modules")
    void noKeyIsUnused(String module) throws IOException {
        var pieces = LITERAL.matcher(sources(module) + sources("problem") + sources("classroom") + sources("cluster"))
                .results()
                .map(literal -> literal.group())
                .flatMap(
                        piece -> Stream.of(piece, piece.toLowerCase(Locale.ROOT).replace('_', '-')))
                .collect(Collectors.toSet());

        assertThat(slots(module, "").keySet())
                .filteredOn(key -> !isJoinedFrom(key, pieces, 3))
                .isEmpty();
    }

    private static boolean isJoinedFrom(String key, Set<String> pieces, int most) {
        return pieces.contains(key)
                || (most > 1
                        && pieces.stream()
                                .filter(key::startsWith)
                                .anyMatch(piece -> isJoinedFrom(key.substring(piece.length()), pieces, most - 1)));
    }
}
