package dev.juez.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.juez.files.text.TextFiles;
import dev.juez.problem.ProblemKind;
import dev.juez.problem.template.ProblemTemplate;
import dev.juez.testing.Checkout;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
    @TempDir
    Path folder;

    /** With a cache, no program is compiled twice. */
    private CommandRun runWithCache(Object... arguments) {
        return CommandRun.withEnvironment(
                Map.of("XDG_CACHE_HOME", folder.resolve("cache").toString()), "", arguments);
    }

    @ParameterizedTest
    @CsvSource({"en,python3,PROGRAM", "es,g++,CONTEST", "es,javac,PROGRAM", "es,python3,FUNCTION"})
    @Tag("slow")
    void theProblemWorksAtOnceInWhateverLanguageIsInstalled(String language, String tool, ProblemKind kind)
            throws IOException {
        var tools = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(tools.resolve(tool), Needs.program(tool));
        var problem = folder.resolve("it's: #new");

        new ProblemTemplate(problem, Locale.forLanguageTag(language), kind).write(List.of(tools));

        var recipe = problem.resolve("generators/tests.yaml");
        Files.writeString(recipe, Files.readString(recipe).replace("count: 30", "count: 6"));

        assertThat(runWithCache("generate", problem).exit()).isZero();
        var verified = runWithCache("verify", problem);
        assertThat(verified.exit()).as(verified.out()).isZero();
    }

    @Test
    @Tag("slow")
    void theExampleWithUnitTestsPassesItsOwnCheck() {
        Needs.programs("python3");
        var problem = folder.resolve("notas");

        assertThat(CommandRun.of("new", problem, "--kind", "unit-tests").out()).contains("juez verify");
        var verified = runWithCache("verify", problem);
        assertThat(verified.exit()).as(verified.out()).isZero();
    }

    @Test
    void itPrintsTheNextStepAndNeverWritesOverAnything() throws IOException {
        var problem = folder.resolve("mi suma");

        assertThat(CommandRun.of("new", problem, "--lang", "es").out()).contains("juez generate '" + problem + "'");
        var spec = Files.writeString(problem.resolve("generators/input.spec"), "mine");
        assertThat(CommandRun.of("new", problem).exit()).isEqualTo(2);
        assertThat(spec).hasContent("mine");
    }

    @Test
    void theSchemaAcceptsEveryBundledTestsYamlAndNoMisspeltKey() throws IOException {
        CommandRun.of("new", folder.resolve("p"));
        var schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(folder.resolve("p/generators/tests.schema.json")), InputFormat.JSON);

        try (var bundled = Files.walk(Checkout.path("cases"));
                var made = Files.walk(folder)) {
            assertThat(Stream.concat(bundled, made).filter(file -> file.endsWith("tests.yaml")))
                    .hasSizeGreaterThan(3)
                    .allSatisfy(file -> assertThat(schema.validate(TextFiles.read(file), InputFormat.YAML))
                            .isEmpty());
        }
        assertThat(schema.validate("subtask: []", InputFormat.YAML)).isNotEmpty();
        Files.writeString(folder.resolve("p/generators/tests.yaml"), "zzzzzzzzzzzz: 1");
        var keys = new ArrayList<String>();
        schema.getSchemaNode().get("properties").fieldNames().forEachRemaining(keys::add);
        // These are for unit tests alone.
        keys.removeAll(List.of("weights", "secret"));
        assertThat(CommandRun.of("generate", folder.resolve("p")).err()).contains(": " + String.join(", ", keys) + ".");
    }

    @Test
    void theManPagesHaveEveryCommandAndOption() {
        assertThat(ManPageGenerator.manPage(Locale.forLanguageTag("es")))
                .contains(".SH \"juez grade\"", "\\-\\-time\\-limit SEGUNDOS")
                .doesNotContain("${", "null");
    }
}
