package dev.juez.classroom.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.WaitForSelectorState;
import dev.juez.checker.Marking;
import dev.juez.checker.Similarity;
import dev.juez.classroom.Changes;
import dev.juez.classroom.MarkingBuilder;
import dev.juez.classroom.Pages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PagesInBrowserTest {
    private static final String MARKUP =
            "</script></template></title></pre>\"'><img src=x onerror=alert(1)><script>alert(2)</script><!--&amp;";
    private static final String HOSTILE = MARKUP + (char) 0x202E + (char) 0 + (char) 0xD800;
    private static final String AS_TEXT = MARKUP + "⟨U+202E⟩⟨U+0000⟩⟨U+D800⟩";

    private static BrowserSession chromium;

    @TempDir
    Path folder;

    @BeforeAll
    static void launch() {
        chromium = new BrowserSession();
    }

    @AfterAll
    static void quit() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @AfterEach
    void nothingFailedOrLeftThePage() {
        assertThat(chromium.complaints()).isEmpty();
    }

    private static ClassReportBuilder small() {
        return new ClassReportBuilder(4, "sum")
                .sent("Óscar Muñoz", "sum", ".W.T")
                .sent("Zoe", "sum", "....")
                .sent("Ángela", "sum", "WWWW")
                .sent("Ángela", "sum", ".W.T")
                .sent("Bruno", "sum", ".P..")
                .document("Pablo", "sum");
    }

    private static Similarity firstTwoAlike(String source) {
        var run = new Similarity.Run(new Similarity.Lines(source, 2, 3), new Similarity.Lines(source, 3, 4));
        return new Similarity(4, List.of(new Similarity.Pair(0, 1, 0.87, 40, List.of(run))), List.of(1));
    }

    private Page open(ClassReportBuilder group, int width) {
        var file = folder.resolve("class.html");
        new Pages(group.book(), Locale.ENGLISH).writeForInstructor(file, Optional.empty());
        return chromium.open(file, width);
    }

    private static List<String> texts(Page page, String selector) {
        return page.locator(selector).allInnerTexts().stream()
                .map(text -> text.strip().replaceAll("\\s+", " "))
                .toList();
    }

    private static List<String> students(Page page) {
        return texts(page, "tbody tr:visible th");
    }

    private static void assertFitsAcross(Page page, String selector) {
        assertThat(page.locator(selector).evaluate("box => box.scrollWidth - box.clientWidth"))
                .isEqualTo(0);
    }

    @Test
    void sortsNamesAsADictionaryDoesAndKeepsMissingGradesLast() {
        var page = open(small(), 1280);
        page.click("thead th:first-child button");
        assertThat(students(page)).containsExactly("Ángela", "Bruno", "Óscar Muñoz", "Pablo", "Zoe");
        page.click("thead th:last-child button");
        assertThat(students(page)).containsExactly("Zoe", "Bruno", "Óscar Muñoz", "Ángela", "Pablo");
        page.keyboard().press("Enter");
        assertThat(students(page)).containsExactly("Óscar Muñoz", "Ángela", "Bruno", "Zoe", "Pablo");
        assertThat(page.getAttribute("thead th:last-child", "aria-sort")).isEqualTo("ascending");
    }

    @Test
    void searchesWithoutAccentsOrOrder() {
        var page = open(small(), 1280);
        page.fill("#search", "MUNOZ, osc");
        assertThat(students(page)).containsExactly("Óscar Muñoz");
        assertThat(texts(page, "#shown")).containsExactly("1 of 5");
        page.fill("#search", "");
        assertThat(students(page)).hasSize(5);
    }

    @Test
    void theKeyboardOpensASubmissionAndComesBack() {
        var page = open(small(), 1280);
        page.focus("thead th:last-child button");
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");
        assertThat(texts(page, ":focus")).containsExactly("Óscar Muñoz");
        assertThat(texts(page, "dialog mark")).containsExactly("hidden-expected-1", "hidden-found-1Óscar␣Muñoz");
        assertThat(texts(page, "dialog .pane.input pre")).containsExactly("hidden-input-1");
        assertThat(texts(page, "dialog .listing li"))
                .containsExactly("# by Óscar Muñoz", "read()", "solve()", "print(1)");
        assertThat(page.innerText("dialog")).contains("warning: unused", "hidden-easy");

        page.locator("dialog .case summary").last().press("Enter");
        assertThat(page.innerText("dialog .case:last-child .expected pre")).contains("hidden-answer-3");
        page.keyboard().press("Escape");
        assertThat(page.isVisible("dialog")).isFalse();
        assertThat(texts(page, ":focus")).containsExactly("50 WA");
    }

    @Test
    void showsEachAttemptAndWhichCounts() {
        var page = open(small(), 1280);
        page.click("tr:has-text('Ángela') .cell");
        assertThat(page.innerText("dialog .listing")).contains("print(2)");
        page.click("dialog .attempts button:first-child");
        assertThat(page.innerText("dialog")).contains("print(1)", "does not count");
    }

    @Test
    void whatIsNotKnownIsNeverZero() {
        var page = open(small(), 1280);
        assertThat(texts(page, "tr:has-text('Pablo') td")).containsExactly("not graded", "not graded");
        assertThat(texts(page, ".figures dd")).containsExactly("68.75 / 100", "62.5", "1", "1");
        assertThat(texts(page, "main > section:first-child .notice").get(0)).contains("Pablo", "essay.pdf");
        page.click("tr:has-text('Bruno') .cell");
        page.click("dialog .others summary");
        assertThat(texts(page, "dialog .run .usage")).containsExactly("12 ms · 2 MiB", "12 ms · 2 MiB", "—");
        assertThat(page.innerText("dialog")).contains("Partly right", "hidden-detail-1");
    }

    @Test
    void theGridGroupsThoseWhoFailAlikeAndOpensACell() {
        var page = open(small(), 1280);
        assertThat(texts(page, ".alike .names")).containsExactly("Óscar Muñoz, Ángela", "Zoe", "Bruno");
        assertThat(texts(page, ".hardest li")).containsExactly("hidden-case-1 3 of 4", "hidden-case-3 2 of 4");
        assertThat(page.getAttribute(".alike .strip .AC", "d")).isEqualTo("M0 0h1M2 0h1");
        double width = page.locator(".alike .strip").first().boundingBox().width;
        page.click(".alike .strip", new Page.ClickOptions().setPosition(width * 0.9, 10));
        assertThat(texts(page, "dialog .case[open] .name")).containsExactly("hidden-case-3");
    }

    @Test
    void showsASimilarPairSideBySide() {
        var group = small();
        group.similarity = firstTwoAlike("main.py");
        var page = open(group, 1280);
        assertThat(page.innerText("#similarity")).contains("87%", "not proof", "too short");
        page.click(".pair");
        assertThat(texts(page, ".sides h3")).containsExactly("Óscar Muñoz", "Zoe");
        assertThat(texts(page, ".shared")).containsExactly("1 read()", "solve()", "1 solve()", "print(1)");
    }

    @Test
    void saysWhatTheRulesTheTeacherAndARegradingChanged() {
        var group = small().sent("Late Luis", "sum", "....");
        var before = group.book();
        group.marking = new MarkingBuilder()
                .attempts(Marking.Attempts.BEST)
                .scale(10)
                .latePenalty(10)
                .gradeByHand("Bruno", "sum", 8, "Buena idea")
                .build();
        var file = folder.resolve("class.html");
        new Pages(group.book(), Locale.forLanguageTag("es"))
                .writeForInstructor(file, Optional.of(Changes.between(before, group.book())));
        var page = chromium.open(file, 1280);
        assertThat(page.getAttribute("html", "lang")).isEqualTo("es");
        assertThat(page.innerText("#rules")).contains("mejor intento", "sobre 10", "10%");
        assertThat(page.innerText("#decisions")).contains("80, en lugar de 75", "Buena idea", "100 − 10 = 90");
        assertThat(texts(page, "#changes .move")).contains("75 → 80", "100 → 90");
    }

    @Test
    void hostileTextStaysTextAndFitsAPhone() {
        var name = "Eve" + HOSTILE + "w".repeat(200);
        var group = new ClassReportBuilder(4, "sum", HOSTILE)
                .tainted(HOSTILE)
                .sent(name, "sum", "WW.T")
                .sent("Ana", "sum", "W...")
                .document(name, "");
        group.similarity = firstTwoAlike("main.py" + HOSTILE);
        group.marking = new MarkingBuilder().comment(name, "sum", HOSTILE).build();
        var page = open(group, 390);
        assertThat(page.title()).isEqualTo("Homework" + AS_TEXT);
        assertThat(students(page).get(0)).startsWith("Eve" + AS_TEXT);
        assertFitsAcross(page, "html");
        for (var opener : List.of("tbody .cell", ".pair")) {
            page.click(opener);
            assertThat(texts(page, "dialog .listing li").get(0)).endsWith(AS_TEXT);
            assertThat(texts(page, "dialog .pane.errors pre")).allMatch(("open-stderr-0" + AS_TEXT)::equals);
            assertThat(page.locator("img, script").count()).isEqualTo(1);
            assertFitsAcross(page, "dialog");
            page.click(".close");
        }

        chromium.open(
                new Pages(group.book(), Locale.ENGLISH)
                        .writeFeedback(folder, true)
                        .get(0),
                390);
        assertThat(page.innerText("h1")).startsWith("Eve" + AS_TEXT);
        assertThat(texts(page, "blockquote")).containsExactly(AS_TEXT);
        assertThat(page.locator("img, script").count()).isZero();
        assertFitsAcross(page, "html");
    }

    @Test
    void backClosesAResultAndStaysInTheReport() {
        var page = open(small(), 1280);
        page.click("tbody .cell");
        page.goBack();
        page.waitForSelector(
                "dialog:not([open])", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
        assertThat(students(page)).hasSize(5);
        page.goForward();
        page.click(".close");
        page.waitForCondition(() -> page.evaluate("history.state") == null);
        assertThat(page.url()).endsWith("class.html");
    }

    @Test
    void theTotalOfTenProblemsIsInSightOnAPhoneAndOnPaper() {
        var ids = IntStream.range(0, 10).mapToObj(i -> "multiplicacion" + i).toArray(String[]::new);
        var group = new ClassReportBuilder(4, ids).sent("Sean O’Connor", ids[0], "....");
        Stream.of(ids).forEach(id -> group.sent("Ana", id, ".W.."));
        var page = open(group, 390);
        var total = page.locator("#gradebook .total").first().boundingBox();
        assertThat(total.x + total.width).isLessThanOrEqualTo(390);
        assertThat(page.innerText("#grades")).contains("not sent counts as 0");
        page.setViewportSize(690, 800);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertFitsAcross(page, "#grades .scroll");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        for (var typed : List.of("oconnor", "o'connor")) {
            page.fill("#search", typed);
            assertThat(students(page)).containsExactly("Sean O’Connor");
        }
    }

    @Test
    void aCaseFarDownOpensUnderItsStudentsName() {
        var page = open(new ClassReportBuilder(60, "sum").sent("Ana", "sum", "W".repeat(60)), 1280);
        double width = page.locator(".alike .strip").boundingBox().width;
        page.click(".alike .strip", new Page.ClickOptions().setPosition(width * 0.9, 10));
        assertThat((Boolean) page.evaluate("document.querySelector('dialog').scrollTop > 0"))
                .isTrue();
        assertThat(page.locator("dialog h2").boundingBox().y).isBetween(0.0, 100.0);
    }

    @Test
    void fiveIdenticalProgramsAreOneGroup() {
        var group = new ClassReportBuilder(4, "sum");
        var pairs = new ArrayList<Similarity.Pair>();
        for (int second = 0; second < 5; second++) {
            group.sent("S" + second, "sum", "....");
            for (int first = 0; first < second; first++) {
                pairs.add(new Similarity.Pair(first, second, 1, 40, List.of()));
            }
        }
        group.similarity = new Similarity(5, pairs, List.of());
        var page = open(group, 1280);
        assertThat(texts(page, ".pair:visible")).containsExactly("100% S0 · S1 · S2 · S3 · S4 sum · 5 programs");
        page.click("summary.pair");
        page.click("button.pair");
        assertThat(texts(page, ".sides h3")).containsExactly("S0", "S1");
    }

    @Test
    void aStudentsPageSaysWhoseItIsAndKeepsALongInputShortOnPaper() {
        var group = new ClassReportBuilder(4, "sum", "max")
                .absent("Eva Paz", "101")
                .absent("Eva Paz", "102")
                .sent("Ana", "sum", "WW..")
                .shrunkTo("1\n".repeat(1000));
        var files = new Pages(group.book(), Locale.ENGLISH).writeFeedback(folder, false);
        assertThat(files.get(1).getFileName()).hasToString("Eva-Paz_102.html");
        assertThat(chromium.open(files.get(1), 390).innerText(".masthead")).contains("ID 102");
        var page = chromium.open(files.get(2), 390);
        assertThat(page.innerText("section:last-of-type")).contains("counts as 0");
        assertThat(page.locator(".listing").boundingBox().y).isLessThan(800);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        double height = page.locator(".pane.input").first().boundingBox().height;
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        assertThat(height).isLessThan(300);
    }

    @Test
    void thePolicyRunsNoOtherScript() {
        var page = open(small(), 1280);
        page.evaluate(
                "document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}))");
        assertThat(page.title()).isEqualTo("Homework");
        assertThat(chromium.complaints()).singleElement().asString().contains("Content Security Policy");
    }

    @Test
    void aLongGroupOfNoticesIsFoldedExceptOnPaper() {
        var group = small();
        List.of("A", "B", "C", "D").forEach(group::absent);
        var page = open(group, 1280);
        var absent = page.locator(".notice:has-text('Sent nothing') li").first();
        assertThat(absent.isVisible()).isFalse();
        page.evaluate("dispatchEvent(new Event('beforeprint'))");
        assertThat(absent.isVisible()).isTrue();
    }

    @Test
    void fiveHundredStudentsLeaveTheirCasesOutOfThePage() throws IOException {
        var group = new ClassReportBuilder(100, "a", "b", "c");
        var random = new Random(1);
        for (int i = 0; i < 1500; i++) {
            var verdicts = random.ints(100, 0, 10).mapToObj(roll -> roll == 0 ? "W" : ".");
            group.sent("Student " + i / 3, "abc".substring(i % 3, i % 3 + 1), verdicts.collect(Collectors.joining()));
        }
        var page = open(group, 1280);
        assertThat(Files.size(folder.resolve("class.html"))).isLessThan(16_000_000);
        assertThat((int) page.evaluate("document.querySelectorAll('*').length")).isLessThan(50_000);
        page.fill("#search", "student 499");
        page.click("tbody tr:visible .cell");
        assertThat(page.innerText("dialog h2")).isEqualTo("Student 499");
        assertThat(page.locator("dialog .failures .case, dialog .run").count()).isEqualTo(100);
    }
}
