package dev.juez.source.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForkServerSupportTest {
    private static Language language(String id) {
        return LanguageCatalog.builtIn().withId(id).orElseThrow();
    }

    private static ForkServerSupport support(String id) {
        return ForkServerSupport.forLanguage(id).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java       | false | import java.util.HashMap; Map<String, Node> m = new HashMap<>();
            java       | false | TreeSet<Node> s = new TreeSet<>(); LinkedHashMap<Node, Long> m;
            java       | true  | Set<Node> seen = new HashSet<>();
            java       | true  | HashMap<Color, Integer> counts;
            java       | true  | Map<int[], Long> m; Map<String, Long> n;
            java       | true  | Collection<Day> days = new HashSet<>();
            java       | true  | Map counts = new HashMap<>();
            java       | true  | print(Objects.hash(Day.MONDAY, 1) % 10);
            java       | true  | var seen = new HashSet<>();
            java       | true  | HashSet seen = new HashSet();
            java       | true  | print(new HashSet<>(nodes));
            java       | true  | nodes.stream().collect(Collectors.groupingBy(Node::color));
            java       | true  | Thread.currentThread().getStackTrace()
            kotlin     | false | val m = HashMap<String, Node>(); val s = mutableSetOf<Node>()
            kotlin     | true  | val s = hashSetOf(node)
            javascript | false | const stack = []; this.stack.push(1);
            javascript | true  | const pivot = Math.random();
            javascript | true  | while (performance.now() < 900) improve();
            python     | false | import random
            python     | true  | import weakref
            """)
    void codeThatCouldTellAForkFromAFreshProcessIsUnsafe(String id, boolean unsafe, String code) {
        assertThat(support(id).isUnsafeFor(code)).isEqualTo(unsafe);
    }

    @ParameterizedTest
    @CsvSource({
        "java, JuezCall.java",
        "java, unit_tests/UnitTestLauncher.java",
        "javascript, juez_call.cjs",
        "python, juez_call.py"
    })
    void juezsOwnDriversDoNotKeepAProgramFromBeingForked(String id, String driver) {
        var code = language(id).patterns().codeOnly(LanguageFolders.readText(id, driver));

        assertThat(support(id).isUnsafeFor(code)).isFalse();
    }

    @Test
    void aServerHasTheRuntimesOptionsAndNoneOfAProgramsFiles() {
        var command = List.of("{runtime}", "--require={build}/a.cjs", "--stack-size=9", "{main-path}");

        var split = support("javascript").split(language("javascript"), command).orElseThrow();

        assertThat(split.server()).containsExactly("{runtime}", "--stack-size=9", "{server}/node_server.cjs");
        assertThat(split.run()).containsExactly("--require={build}/a.cjs", "{main-path}");
    }

    @Test
    void aUsersOwnCommandHasNoServer() {
        assertThat(support("python").split(language("python"), List.of("{runtime}", "{main}")))
                .isEmpty();
    }
}
