package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @ParameterizedTest
    @ValueSource(strings = {"--help", "generate --help", "validate -h", "help grade"})
    void everyCommandHasHelpWithExamplesInBothLanguages(String words) {
        var english = CommandRun.of((Object[]) words.split(" "));
        var spanish = CommandRun.of((Object[]) (words + " --lang es").split(" "));

        assertThat(english.exit()).isZero();
        assertThat(english.out()).contains("Usage: juez", "Examples:\n  juez ", "Show this help.");
        assertThat(spanish.out()).contains("Uso: juez", "Ejemplos:\n  juez ", "Muestra esta ayuda.");
        assertThat(english.out() + spanish.out()).doesNotContain("${", "null", "\033");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grde                           | Did you mean `grade`?
            grade a b --jsn x              | Did you mean `--json`?
            grade a                        | SUBMISSION is missing
            --lang es grade a              | falta ENTREGA
            grade a b --json               | --json needs a value
            grade a b --time-limit 1,5     | `1,5` is not a valid value for --time-limit
            grade a b --time-limit 0       | --time-limit must be from 0.001 to 600
            grade a b --csv x --csv y      | --csv takes one value
            grade a b --scale 5 --scale=10 | --scale takes one value
            --lang en grade a b --lang=es  | --lang
            grade a b --jobs 0 --jobs 0    | --jobs must be from 1
            grade a b --roster x --roster y --csv x | --roster
            grade a b --jobs 0             | --jobs must be from 1
            grade a b --compare exacto     | Did you mean `exact`?
            grade a b --scoring points     | Choose from: subtasks, cases
            grade a b --json .             | nothing can be written here
            generate nowhere --lang=es     | nowhere: esa carpeta no existe
            generate --lang fr nowhere     | Choose from: es, en
            """)
    void aBadArgumentGetsOneLineAndExitCodeTwo(String words, String explanation) {
        var run = CommandRun.of((Object[]) words.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(explanation);
    }

    @ParameterizedTest
    @CsvSource({"--brokr=, Did you mean", "--give-up=, --give-up"})
    void aMisplacedBrokerAddressIsEchoedWithoutItsPassword(String option, String explanation) {
        var run = CommandRun.of("grade", "a", "b", option + "amqp://juez:s3cret x@localhost/juez");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(explanation).doesNotContain("s3cret");
    }

    @Test
    void theLanguageFollowsTheLocaleUnlessItIsGiven() {
        var mexico = Map.of("LANG", "es_MX.UTF-8");

        assertThat(CommandRun.withEnvironment(mexico, "", "--help").out()).startsWith("Uso:");
        assertThat(CommandRun.withEnvironment(mexico, "", "--lang", "en", "--help")
                        .out())
                .startsWith("Usage:");
        assertThat(CommandRun.withEnvironment(Map.of("LANG", "es_MX", "LC_ALL", "et_EE"), "", "--help")
                        .out())
                .startsWith("Usage:");
    }
}
