package dev.juez.cli;

import static dev.juez.cli.CommandRun.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.testing.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ContestCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "contest.md,en,spring,sum,double,handed-in,ranking.csv",
        "contest.es.md,es,primavera,suma,doble,entregas,puestos.csv"
    })
    void theManualsExampleGivesItsRankingAndSoDoesItsArchive(
            String page, String language, String contest, String sum, String twice, String work, String csv)
            throws IOException {
        var manual = Files.readString(Checkout.path("docs/setter/" + page));
        write(folder.resolve(contest + "/contest.yaml"), block(manual, "yaml"));
        for (var answer : Map.of(sum, "5\n", twice, "4\n").entrySet()) {
            write(folder.resolve(contest + "/" + answer.getKey() + "/1.in"), "2 3\n");
            write(folder.resolve(contest + "/" + answer.getKey() + "/1.ans"), answer.getValue());
        }
        Map<String, String> programs = Map.of(
                "ana/A",
                "a + b",
                "ana/B",
                "2 * a",
                "beto/" + sum,
                "a + b",
                // It passes the other problem's sample, and is still a wrong program for its own.
                "beto/b",
                "a + b",
                "carla/A",
                "a + b",
                "carla/attempt",
                "0",
                "dani/A",
                "0",
                "eva/attempt",
                "0");
        for (var program : programs.entrySet()) {
            write(
                    folder.resolve(work + "/" + program.getKey() + ".py"),
                    "a, b = map(int, input().split())\nprint(" + program.getValue() + ")\n");
        }
        var commands = manual.lines()
                .filter(line -> line.startsWith("    juez "))
                .map(String::strip)
                .toList();
        var ranking = block(manual, "text");

        assertThat(run(commands.get(0), language).out()).contains("import-contest");
        assertThat(run(commands.get(1) + " --json saved.json", language).out()).contains(ranking);
        assertThat(Files.readString(folder.resolve(csv)))
                .contains(
                        "A (100),B (100)",
                        "\n2,beto,,100,0,100,\r\n2,carla,,100,,100,provisional\r\n4,",
                        "\n,eva,,,,,provisional");
        assertThat(Files.readString(folder.resolve(contest + ".html"))).contains("id=\"ranking\"", "provisional");
        assertThat(run("juez report saved.json", language).out()).contains(ranking);
        assertThat(run("juez grade " + contest + ".zip " + work, language).out())
                .contains(ranking);
    }

    private static String block(String manual, String kind) {
        return manual.split("```" + kind + "\n", -1)[1].split("```", -1)[0];
    }

    /** Runs a command of the manual, with its paths taken from the test's folder. */
    private CommandRun run(String command, String language) {
        var words = List.of(command.split(" ", -1));
        var arguments = words.stream()
                .skip(1)
                .map(word -> word.contains(".") || Files.exists(folder.resolve(word))
                        ? folder.resolve(word).toString()
                        : word);
        var run = CommandRun.withEnvironment(
                Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString()),
                "",
                Stream.concat(arguments, Stream.of("--lang", language)).toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }
}
