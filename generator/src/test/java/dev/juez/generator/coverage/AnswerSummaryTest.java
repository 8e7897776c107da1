package dev.juez.generator.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Content;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AnswerSummaryTest {
    private static AnswerSummary summary(String answer) throws IOException {
        return AnswerSummary.of(Content.of(answer));
    }

    @Test
    void answersThatRepeatOneTokenAreOfOneKindButNotEqual() throws IOException {
        var once = summary("NO\n");
        var twice = summary("NO\nNO\n");

        assertThat(twice.kind()).isEqualTo(once.kind());
        assertThat(twice.equalityKey()).isNotEqualTo(once.equalityKey());
    }

    @Test
    void onlyNumbersCountTowardsTheExtremes() throws IOException {
        assertThat(summary("YES 3 -2.5 x99 10\n"))
                .returns(-2.5, AnswerSummary::least)
                .returns(10.0, AnswerSummary::greatest);
        assertThat(summary("YES\n").least()).isNaN();
    }

    @Test
    void longAnswersThatDifferOnlyAtTheEndAreToldApart() throws IOException {
        var start = "1 2 ".repeat(30_000);

        assertThat(summary(start + "3").kind())
                .isNotEqualTo(summary(start + "4").kind());
    }
}
