package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each example of the manual: a {@code spec} block, and the {@code input} block after it. */
class DocumentedSpecsTest {
    private static final Pattern EXAMPLE = Pattern.compile("```spec\n([^`]*)```\\s*```input\n([^`]*)```");

    static List<Arguments> examples() throws IOException {
        var examples = new ArrayList<Arguments>();
        for (var page : List.of("docs/reference/spec.md", "docs/reference/cookbook.md")) {
            var text = Files.readString(Checkout.path(page));
            var found = EXAMPLE.matcher(text).results().toList();
            assertThat(found).as(page).isNotEmpty().hasSize(text.split("```spec", -1).length - 1);
            for (var example : found) {
                var place =
                        page + ":" + (text.substring(0, example.start()).lines().count() + 1);
                examples.add(Arguments.of(place, example.group(1), example.group(2)));
            }
        }
        return examples;
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void theSpecTakesItsInputAndGivesASet(String place, String text, String input) {
        var spec = Spec.parse(Path.of(place), text);
        assertThat(SpecFixtures.read(spec, Content.of(input)).isClean()).isTrue();
        assertThat(SpecFixtures.validSet(SpecFixtures.lowered(Path.of(place), text), SpecFixtures.plan(8))
                        .cases())
                .isEqualTo(8);
    }
}
