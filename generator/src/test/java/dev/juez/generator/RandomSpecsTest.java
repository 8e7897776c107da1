package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Properties of specs put together at random from every form of the language. */
class RandomSpecsTest {
    // Each piece can be met whatever N is; `$` becomes a number that keeps its names apart from the others'.
    private static final List<String> PIECES = List.of(
            "x$: -5..N, y$: x$..10^12",
            "a$: N of -3..10^9|require sorted(a$)",
            "a$: N of 1..3*N|require distinct(a$) and odd(a$)",
            "p$: N of 0..N-1|require permutation(p$)",
            "k$: 0..N, a$: k$ of 1..9|require sum(a$) <= 2*N",
            "s$: string(1..N) of [a-cñ], \"to\", w$: {yes, no}",
            "repeat N:|  g$: string(3) of [.#S]|require count(g$, \"S\") == 1",
            "repeat N-1:|  u$, v$: 1..N|require tree(N, u$, v$)",
            "M$: 0..20|repeat M$:|  u$, v$: 1..N|require simple(u$, v$) and acyclic(u$, v$)",
            "repeat N as i$:|  either:|    \"a\", l$: 1..i$, r$: l$..N|    \"b\", z$: -1..1 decimals 2",
            "repeat 0..N until \"0\":|  q$: 0..2",
            "h$: 0..23 digits 2 \":\" b$: 1..10^25",
            "t$: text(1..12) of [a-b]",
            "c$: 0..1|if c$ == 1:|  m$: N of 0..1");

    static String randomSpec(Random random) {
        var lines = new ArrayList<>(List.of("N: " + (1 + random.nextInt(3)) + ".." + (3 + random.nextInt(30))));
        for (int i = random.nextInt(4); i >= 0; i--) {
            lines.add(PIECES.get(random.nextInt(PIECES.size())).replace("$", Integer.toString(i)));
        }
        var body = String.join("|", lines);
        return random.nextInt(3) > 0
                ? body
                : "T: 1..5|repeat T:|  " + body.replace("|", "|  ") + "|require sum(N) <= 40";
    }

    private static List<String> inputs(Spec spec, long seed, int threads) {
        var plan = new Plan(seed, 10, 0, 1 << 20, List.of(), List.of(), false);
        return new Generator(spec, SpecFixtures.CHECKSUM, threads)
                .generate(plan, Progress.NONE).stream()
                        .map(each -> SpecFixtures.text(each.input()))
                        .toList();
    }

    @Property(tries = 30, seed = "1")
    void whatIsGeneratedIsValidRepeatsAndIsRefusedOnceDamaged(@ForAll Random random) {
        var spec = SpecFixtures.spec(randomSpec(random));
        long seed = random.nextLong();
        var inputs = inputs(spec, seed, 2);
        assertThat(inputs).hasSizeGreaterThanOrEqualTo(5).isEqualTo(inputs(spec, seed, 1));
        for (var input : inputs) {
            assertThat(SpecFixtures.text(SpecFixtures.read(spec, input).content()))
                    .isEqualTo(input);
            int at = random.nextInt(input.length());
            var lastLineLost = input.substring(0, input.lastIndexOf('\n', input.length() - 2) + 1);
            for (var damaged : List.of(
                    input.substring(0, at) + "?" + input.substring(at + 1),
                    input.substring(0, at) + "  " + input.substring(at),
                    input + "1\n",
                    lastLineLost)) {
                assertThatThrownBy(() -> SpecFixtures.read(spec, damaged)).isInstanceOf(BadInputException.class);
            }
            assertRandomDamageIsReadOrRefusedAtALine(spec, input, random);
        }
    }

    @Property(tries = 2000, seed = "2")
    void aDamagedSpecIsUsedOrRefusedWithAMessage(@ForAll Random random) {
        var text = damage(randomSpec(random), random);
        try {
            var spec = SpecFixtures.spec(text);
            if (random.nextInt(4) == 0) {
                var plan = new Plan(1, 2, 0, 1 << 16, List.of(), List.of(), false);
                SpecFixtures.generate(spec, plan)
                        .forEach(each -> assertThat(
                                        SpecFixtures.read(spec, each.input()).isClean())
                                .isTrue());
            }
        } catch (BadInputException e) {
            assertThat(e.message().in(Locale.forLanguageTag("es")))
                    .isNotEqualTo(e.getMessage())
                    .doesNotContain("{0}");
        }
    }

    private static void assertRandomDamageIsReadOrRefusedAtALine(Spec spec, String input, Random random) {
        for (int i = 0; i < 40; i++) {
            try {
                var read = SpecFixtures.read(spec, damage(input, random));
                assertThat(SpecFixtures.read(spec, read.content()).isClean()).isTrue();
            } catch (BadInputException e) {
                assertThat(e.getMessage()).matches("(?s)1\\.in:\\d+:\\d+: .+");
            }
        }
    }

    private static String damage(String text, Random random) {
        var tokens = new ArrayList<>(Pattern.compile("\\w+|\\W")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .toList());
        var junk = List.of(
                "0",
                "-",
                "-1",
                "^",
                "*",
                "/",
                "%",
                "(",
                "[1]",
                "99999999999999999999",
                "0.5",
                "N",
                "\"\"",
                "\u0000",
                "\r",
                "len",
                "max",
                "not ",
                " or ",
                "==",
                "<");
        for (int i = random.nextInt(2); i >= 0 && !tokens.isEmpty(); i--) {
            int at = random.nextInt(tokens.size());
            switch (random.nextInt(4)) {
                case 0 -> tokens.remove(at);
                case 1 -> tokens.set(at, tokens.get(random.nextInt(tokens.size())));
                case 2 -> tokens.set(at, junk.get(random.nextInt(junk.size())));
                default -> tokens.add(at, junk.get(random.nextInt(junk.size())));
            }
        }
        return String.join("", tokens);
    }
}
