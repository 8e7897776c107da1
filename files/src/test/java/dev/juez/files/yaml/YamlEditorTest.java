package dev.juez.files.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class YamlEditorTest {
    private static final Path FILE = Path.of("rules.yaml");
    private static final String RULES = """
            # Week 3 😀
            scale: 10  # as the school asks
            students:
                Ana:
                    comment: |
                        Two
                        lines
                    # See her on Monday
                Beto: {sum: {grade: 8}}  # by mail

            # The end
            """;

    private static String set(String text, String path, String... values) {
        return YamlEditor.set(FILE, text, List.of(path.split("/")), List.of(values));
    }

    @Test
    void changesOneValueAndNothingElse() {
        assertThat(set(RULES, "scale", "20")).isEqualTo(RULES.replace("scale: 10", "scale: 20"));
        assertThat(set(RULES, "students/Beto/sum/adjust", "+1", "-10%"))
                .isEqualTo(RULES.replace("{grade: 8}", "{grade: 8, adjust: [+1, -10%]}"));
        assertThat(set(RULES, "students/Ana/comment", "One")).isEqualTo(RULES.replaceAll("(?s)\\|.*lines", "One"));
    }

    @Test
    void addsMissingKeysInTheFilesOwnIndentation() {
        assertThat(set(RULES, "students/Eva/sum/grade", "7"))
                .isEqualTo(RULES.replace("mail\n", "mail\n    Eva:\n      sum:\n        grade: 7\n"));
        assertThat(set("# Nothing yet", "a/b", "1")).isEqualTo("# Nothing yet\na:\n  b: 1\n");
        assertThat(set("a:  # empty\nc: 2\n", "a/b", "1")).isEqualTo("a:  # empty\n  b: 1\nc: 2\n");
    }

    @Test
    void removesAKeyWithTheMapsThatItEmpties() {
        assertThat(set(RULES, "students/Beto/sum/grade")).isEqualTo(RULES.replaceAll(" *Beto.*\n", ""));
        assertThat(set(RULES, "students/Eva/sum/grade")).isEqualTo(RULES);
        assertThat(set("a:\n  b: 1\n", "a/b")).isEmpty();
    }

    @Test
    void reachesAnItemOfAListByItsIndex() {
        assertThat(set("- a: 1\n  b:\n- a: 2\n  b:\n", "1/b", "yes")).isEqualTo("- a: 1\n  b:\n- a: 2\n  b: yes\n");
    }

    @Test
    void refusesAChangeThatAnAliasWouldSpread() {
        var shared = "Ana: &team\n  grade: 8\nBeto: *team\n";

        assertThatThrownBy(() -> set(shared, "Ana/grade", "9")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> set(shared, "Beto/grade", "9")).isInstanceOf(BadInputException.class);
    }

    @Property(tries = 300, seed = "19")
    void anyTextIsReadBackAsItWasGiven(@ForAll String value) {
        for (var student : List.of("Ana", "Beto")) {
            var edited = set(RULES, "students/" + student + "/comment", value);

            assertThat(YamlValue.parse(FILE, edited)
                            .get("students")
                            .get(student)
                            .get("comment")
                            .exactText())
                    .isEqualTo(value);
        }
    }
}
