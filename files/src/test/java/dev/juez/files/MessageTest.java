package dev.juez.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.text.SpellingSuggestions;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class MessageTest {
    private static final Locale MEXICO = Locale.forLanguageTag("es-MX");

    @Test
    void aMessageWithinAnotherIsWordedInTheSameLanguage() {
        var fault = new BadInputException(Place.of(Path.of("a.in")), Message.of("files", "file.missing"));

        assertThat(fault.message().in(Locale.FRENCH)).startsWith("a.in: there is no such file");
        assertThat(fault.message().in(MEXICO)).startsWith("a.in: no ");
    }

    @Test
    void anArgumentIsNeverReadAsAPattern() {
        assertThat(Message.of("files", "yaml.unknown-key", "$1 {0} \\ '"))
                .hasToString("`$1 {0} \\ '` is not a known key.");
    }

    @Test
    void aFarNameGetsTheChoicesInsteadOfAGuess() {
        var fault = Message.of("files", "yaml.unknown-key", "zzz");

        assertThat(SpellingSuggestions.withSuggestion(fault, "zzz", List.of("seed", "count"))
                        .toString())
                .endsWith("Choose from: seed, count.");
    }

    @Test
    void theCaretOfALongLineStaysUnderItsCharacter() {
        var place = new Place(Path.of("a.in"), 1, 501, "x".repeat(500) + "!" + "x".repeat(500));

        var lines = place.excerpt().lines().toList();

        assertThat(lines.get(1)).hasSizeLessThan(130);
        assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('!'));
    }
}
