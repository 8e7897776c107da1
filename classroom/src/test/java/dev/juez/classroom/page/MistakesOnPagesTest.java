package dev.juez.classroom.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.classroom.Grade;
import dev.juez.classroom.Notice;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MistakesOnPagesTest {
    private static final PageText ENGLISH = new PageText(Locale.ENGLISH);

    private final ClassReportBuilder group = new ClassReportBuilder(3, "sum");

    private String firstStudentsPage() {
        var book = group.book();
        return new FeedbackPage(book, book.standings().get(0), ENGLISH, false).html();
    }

    @Test
    void aStudentsPageOpensWithTheMarkedLineAndItsCase() {
        group.sent("Ana", "sum", "WW.").diagnosed("division-by-zero", 0);

        assertThat(firstStudentsPage())
                .containsSubsequence(
                        "Fix this first",
                        "A division by zero",
                        "class=\"wrong-line\"><code>solve()",
                        "open-input-0",
                        "open-expected-0",
                        "open-found-0",
                        "Your program runs");
    }

    @Test
    void aMistakeOnASecretCaseShowsOnlyItsLineAndKind() {
        group.sent("Ana", "sum", ".W.").diagnosed("division-by-zero", 1);

        assertThat(firstStudentsPage())
                .contains("A division by zero", "main.py, line 3")
                .doesNotContain("hidden-");
    }

    @Test
    void theTeacherSeesTheMostCommonMistakeFirst() {
        group.sent("Ana", "sum", "W..").diagnosed("overflow", 0);
        group.sent("Bea", "sum", "W..").diagnosed("division-by-zero", 0);
        group.sent("Ceci", "sum", ".W.").diagnosed("division-by-zero", 1);
        group.sent("Dora", "sum", "..W").sent("Eva", "sum", "..W").sent("Flor", "sum", ".W.");

        var groups = new ClassPage(group.book(), Optional.empty(), ENGLISH)
                .problems()
                .get(0)
                .mistakes(ENGLISH);

        assertThat(groups)
                .map(each -> String.join(
                        " ",
                        each.entries().stream().map(entry -> entry.student()).toList()))
                .containsExactly("Bea Ceci", "Dora Eva", "Ana");
    }

    @Test
    void anUndecidedWordingIsNoGradeAndOneNoticeForAllWhoUseIt() {
        var book = group.sent("Ana", "sum", ".U.").sent("Bea", "sum", ".U.").book();

        assertThat(book.standings().get(0).gap()).contains(Grade.Gap.UNDECIDED);
        assertThat(book.standings().get(0).totalOutOf(book.maximum())).isEmpty();
        assertThat(book.notices()).singleElement().satisfies(notice -> {
            assertThat(notice.kind()).isEqualTo(Notice.Kind.UNDECIDED_WORDING);
            assertThat(notice.message().toString()).contains("hidden-found-1", "hidden-expected-1", "Ana, Bea");
        });
        assertThat(firstStudentsPage())
                .contains("your teacher has yet to look")
                .doesNotContain("hidden-", "grader failed");
    }

    @Test
    void whatWasTakenAsTheAnswerIsUnderlined() {
        var result = group.sent("Ana", "sum", "U..")
                .book()
                .report()
                .submissions()
                .get(0)
                .cases()
                .get(0);

        assertThat(TextPane.of(null, null, result, ENGLISH))
                .flatMap(TextPane::pieces)
                .filteredOn(piece -> piece.style() == TextPane.Style.TAKEN)
                .map(TextPane.Piece::text)
                .containsExactly("open");
    }
}
