package dev.juez.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorTest {
    private static final Spec ARRAY = SpecFixtures.spec("N: 1..300, K: 1..10^9|a: N of -10^9..10^9");

    private static Map<String, String> byName(List<GeneratedCase> cases) {
        var inputs = new LinkedHashMap<String, String>();
        cases.forEach(each -> assertThat(inputs.put(each.name(), SpecFixtures.text(each.input())))
                .isNull());
        return inputs;
    }

    private static boolean anyMeets(Spec spec, List<GeneratedCase> cases, String condition) {
        return cases.stream()
                .anyMatch(each -> SpecFixtures.read(spec, each.input()).meets(SpecFixtures.where(spec, condition)));
    }

    @Test
    void theSetIsTheSameOnAnyNumberOfThreadsAndDiffersWithTheSeed() {
        var alone = byName(new Generator(ARRAY, SpecFixtures.CHECKSUM, 1).generate(Plan.of(3), Progress.NONE));
        assertThat(byName(new Generator(ARRAY, SpecFixtures.CHECKSUM, 5).generate(Plan.of(3), Progress.NONE)))
                .containsExactlyEntriesOf(alone);
        assertThat(byName(SpecFixtures.generate(ARRAY, Plan.of(4)))).isNotEqualTo(alone);
        assertThat(alone.values()).hasSize(300).doesNotHaveDuplicates();
    }

    @Test
    void aCaseDependsOnItsNameAndNotOnTheOthers() {
        var few = byName(SpecFixtures.generate(ARRAY, SpecFixtures.plan(30)));
        var many = byName(SpecFixtures.generate(ARRAY, SpecFixtures.plan(90)));
        few.keySet().retainAll(many.keySet());
        assertThat(few).hasSizeGreaterThan(5);
        assertThat(many).containsAllEntriesOf(few);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N == 1",
                "N == 2",
                "N == 299",
                "N == 300 and a == 10^9",
                "N == 300 and a == -10^9",
                "N > 1 and a < 0",
                "N == 300 and sorted(a, strictly)",
                "K == N",
                "K == 10^9",
                "K == 1"
            })
    void anArrayGetsItsEdgeCases(String condition) {
        assertThat(anyMeets(ARRAY, SpecFixtures.generate(ARRAY, SpecFixtures.plan(100)), condition))
                .isTrue();
    }

    @Test
    void eachSubtaskGetsItsOwnExtremesAndEachCaseCountsWhereverItFits() {
        var spec = SpecFixtures.spec("M: 1..500, K: 1..10^9|a: M of 1..9");
        var small = SpecFixtures.where(spec, "K * M <= 10^6");
        var cases = SpecFixtures.generate(
                spec,
                SpecFixtures.plan(60, new Plan.Subtask("small", small), new Plan.Subtask("all", Condition.ALWAYS)));
        assertThat(anyMeets(spec, cases, "K == 10^6 and M == 1")).isTrue();
        assertThat(anyMeets(spec, cases, "M == 500 and K == 2000")).isTrue();
        assertThat(cases)
                .allSatisfy(each -> assertThat(each.subtasks())
                        .isEqualTo(
                                SpecFixtures.read(spec, each.input()).meets(small)
                                        ? List.of("small", "all")
                                        : List.of("all")));
    }

    @Test
    void extraCasesMeetTheirConditionBeyondTheCount() {
        var lap = SpecFixtures.where(ARRAY, "K == N and a[1] == 7 and count(a, 0) == 2");
        var cases = SpecFixtures.generate(
                ARRAY, new Plan(1, 5, 0, 1 << 20, List.of(), List.of(new Plan.Extra("lap", lap, 2)), false));
        assertThat(cases).hasSize(7);
        assertThat(cases.subList(5, 7))
                .allMatch(each ->
                        each.extra() && SpecFixtures.read(ARRAY, each.input()).meets(lap))
                .extracting(GeneratedCase::name)
                .containsExactly("lap-1", "lap-2");
    }

    @Test
    void aSmallSpaceGivesEachInputOnce() {
        assertThat(byName(SpecFixtures.generate(SpecFixtures.spec("a: 1..2, b: 1..3"), SpecFixtures.plan(100)))
                        .values())
                .hasSize(6);
    }

    @Test
    void anAnswerThatRandomInputNeverGivesIsCommonAmongTheLargeCases() {
        var spec = SpecFixtures.spec("N: 1..2000|a: N of 1..10^9");
        Oracle isSorted = input -> {
            var a = SpecFixtures.numbers(input);
            return Content.of(IntStream.range(2, a.length).allMatch(i -> a[i - 1] <= a[i]) ? "YES" : "NO");
        };
        var large = new Generator(spec, isSorted, 2)
                .generate(Plan.of(1), Progress.NONE).stream()
                        .filter(each -> SpecFixtures.numbers(each.input())[0] > 1900)
                        .toList();
        assertThat(large.stream()
                        .filter(each -> SpecFixtures.text(each.answer()).equals("YES"))
                        .count())
                .isBetween(large.size() / 4L, large.size() * 3L / 4);
    }

    @Test
    void bothSidesOfAThresholdAreFound() {
        Oracle fits = input -> {
            var a = SpecFixtures.numbers(input);
            return Content.of(a[1] >= 3 * Arrays.stream(a).skip(2).sum() + 11 ? "YES" : "NO");
        };
        var spec = SpecFixtures.spec("N: 1..100, K: 1..10^9|a: N of 1..1000");
        var cases = new Generator(spec, fits, 2).generate(Plan.of(1), Progress.NONE);
        assertThat(anyMeets(spec, cases, "K == 3 * sum(a) + 11")).isTrue();
        assertThat(anyMeets(spec, cases, "K == 3 * sum(a) + 10")).isTrue();
    }

    @Test
    void theSetKeepsWithinItsCapOnSize() {
        var cases = SpecFixtures.generate(
                SpecFixtures.spec("N: 1..10^4|a: N of 1..10^9"),
                new Plan(1, 100, 0, 600_000, List.of(), List.of(), false));
        assertThat(cases.stream()
                        .mapToLong(each -> SpecFixtures.text(each.input()).length())
                        .sum())
                .isBetween(300_000L, 600_000L);
        assertThat(cases)
                .anyMatch(each -> SpecFixtures.numbers(each.input())[0] == 10_000)
                .hasSizeGreaterThan(60);
    }

    @Test
    void inputsAgainstHashTablesComeOnlyOnRequest() {
        for (boolean wanted : new boolean[] {false, true}) {
            var cases = SpecFixtures.generate(
                    SpecFixtures.spec("N: 1..2000|a: N of 1..10^9"),
                    new Plan(1, 100, 0, 1 << 24, List.of(), List.of(), wanted));
            assertThat(cases.stream().anyMatch(each -> each.name().startsWith("max-against-cpp-hash")))
                    .isEqualTo(wanted);
        }
    }

    @Test
    void inputsThatTheOracleRefusesAreLeftOut() {
        var odd = SpecFixtures.where(ARRAY, "odd(K)");
        var reason = Message.of("generator", "idea.random");
        Oracle evenOnly = input -> {
            if (SpecFixtures.read(ARRAY, input).meets(odd)) {
                throw new Oracle.Refused(reason);
            }
            return SpecFixtures.CHECKSUM.answer(input);
        };
        var cases = new Generator(ARRAY, evenOnly, 2).generate(SpecFixtures.plan(30), Progress.NONE);
        assertThat(cases).hasSize(30);
        assertThat(anyMeets(ARRAY, cases, "odd(K)")).isFalse();

        var onlyOdd = SpecFixtures.plan(30, new Plan.Subtask("odd", odd));
        assertThatThrownBy(() -> new Generator(ARRAY, evenOnly, 2).generate(onlyOdd, Progress.NONE))
                .hasMessageContaining("was refused")
                .hasMessageContaining(reason.toString());
    }
}
