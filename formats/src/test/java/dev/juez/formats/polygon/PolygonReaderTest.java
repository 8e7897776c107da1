package dev.juez.formats.polygon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.formats.PackageTestBase;
import dev.juez.formats.ProblemPackage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolygonReaderTest extends PackageTestBase {
    private static final String PLAIN = "<test sample='true'/><test/><test/>";

    private void describe(String judging, String tests, String groups, String more) throws IOException {
        folder.with("problem.xml", """
                <?xml version="1.0" encoding="utf-8"?>
                <problem short-name="double"><names><name language="spanish" value="El doble"/></names>
                <judging %s><testset name="tests"><time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
                <input-path-pattern>tests/%%02d</input-path-pattern><answer-path-pattern>tests/%%02d.a</answer-path-pattern>
                <tests>%s</tests><groups>%s</groups></testset></judging>%s</problem>
                """.formatted(judging, tests, groups, more));
    }

    private void full(String judging, String tests, String groups, String more) throws IOException {
        doubles(1, 5, "tests/0#", "tests/0#.a");
        describe(judging, tests, groups, more);
    }

    @Test
    void withNoPointsEveryTestMustPassTheSampleToo() throws IOException {
        full("", PLAIN, "", "<assets><checker name='std::rcmp4.cpp'/></assets>");

        assertThat(earns("2 * n + 0.00015")).isEqualTo("100");
        assertThat(earns("2 * n + 0.00025")).isEqualTo("0");
        assertThat(folder.testSet().limits().time()).hasMillis(1500);
        assertThat(folder.testSet().title()).isEqualTo(Map.of("es", "El doble"));
    }

    @Test
    void groupsKeepTheirPoliciesAndMayDependOnLaterOnes() throws IOException {
        full(
                "",
                "<test group='a' points='10'/><test group='a' points='30.0'/><test group='b'/><test group='b'/><test points='5'/>",
                "<group name='a' points-policy='each-test'><dependencies><dependency group='b'/></dependencies></group>"
                        + "<group name='b' points='55' points-policy='complete-group'/>",
                "");

        assertThat(earns("2 * n * (n != 1)")).isEqualTo("90");
        assertThat(earns("2 * n * (n != 4)")).isEqualTo("5");
    }

    @Test
    void aStandardPackagesTestsAreMadeByItsOwnPrograms() throws IOException {
        describe(
                "input-file='in.txt' output-file='out.txt'",
                "<test method='generated' cmd='gen 21 \"a b\"'/>",
                "",
                """
                <files><executables><executable><source path="files/gen.py"/></executable></executables></files>
                <assets><solutions><solution tag="main"><source path="solutions/main.py"/></solution></solutions></assets>""");
        var solution = "open('out.txt', 'w').write(str(2 * int(open('in.txt').read())))";
        folder.with("files/gen.py", "import sys\nassert sys.argv[2] == 'a b'\nprint(sys.argv[1])")
                .with("solutions/main.py", solution);

        assertThat(earns("p.py", "open('out.txt', 'w').write('42')")).isEqualTo("100");
        assertThat(earns("p.py", "print(42)")).isEqualTo("0");
        try (var relative = ProblemPackage.load(Path.of("").toAbsolutePath().relativize(folder.root))) {
            assertThat(relative.testSet(scorer.judges, Progress.NONE).cases()).hasSize(1);
        }
    }

    @Test
    void theCheckerScoresWhatTheInteractorWrote() throws IOException {
        full("", "<test points='40'/><test points='60'/>", "", """
                <assets><checker><source path="files/check.py"/></checker><interactor><source path="files/talk.py"/></interactor></assets>""");
        folder.with(
                        "files/talk.py",
                        "import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\nopen(sys.argv[2], 'w').write(input() + '\\n')")
                .with("files/check.py", """
                        import sys
                        if open(sys.argv[2]).read() != open(sys.argv[3]).read():
                            print('points 15', file=sys.stderr)
                            sys.exit(7)
                        """);

        assertThat(earns("2, flush=True")).isEqualTo("55");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            run-count='2'     |                                                          | run-count
            input-file='../x' |                                                          | name
                              | <assets><scorer/></assets>                               | scorer
                              | <assets><checker><source path='c.cpp'/></checker></assets> | c.cpp
                              | <unclosed>                                               | not valid XML
                              | &outside;                                                | not valid XML
            """)
    void whatCannotBeHonouredIsRefusedByName(String judging, String more, String words) throws IOException {
        full(Objects.toString(judging, ""), PLAIN, "", Objects.toString(more, ""));

        assertRefused(words);
    }

    @Test
    void aGroupWithNoTestsIsRefused() throws IOException {
        full("", "<test group='a' points='40'/>", "<group name='a'/><group name='b' points='60'/>", "");

        assertRefused("`b` has no tests");
    }
}
