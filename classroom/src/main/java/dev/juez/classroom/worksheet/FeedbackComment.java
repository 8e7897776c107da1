package dev.juez.classroom.worksheet;

import dev.juez.classroom.worksheet.WorksheetGrades.StudentGrade;
import dev.juez.files.Message;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Updates the feedback cell of Moodle's worksheet. A summary that juez wrote earlier is recognised by its wording,
 * since the sheet may have passed through Moodle or a spreadsheet since then.
 */
final class FeedbackComment {
    private static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.forLanguageTag("es"));
    private static final String NUMBER = "\\d+(?:[.,]\\d+)?";
    private static final String SCORE = NUMBER + "/" + NUMBER + ", ";
    private static final String WORD_END = "(?![\\p{L}\\p{N}])";
    private static final String NEXT_NOTE = " \\| ";
    private static final String BREAKDOWN = "(?>(?:«|&#171;|&laquo;).*?(?:»|&#187;|&raquo;))";

    private final String passes = wordings("remark.passes", "remark.passes.with-samples");
    private final String outcome = orBreakdown("", wordings("remark.no-compile", "remark.instead", "remark.by-hand"));
    private final String ruling =
            orBreakdown("", wordings("remark.instead", "remark.by-hand", "remark.penalty", "remark.late"));
    private final String total = orBreakdown("Total: ", wordings("remark.total-by-hand"));
    private final String gap = wordings(
            "gap.NOT_SENT",
            "gap.UNMARKED",
            "gap.LATENESS_UNKNOWN",
            "gap.UNDECIDED",
            "gap.NOT_GRADED",
            "gap.JUDGE_ERROR");
    private final List<String> problemIds;
    private final Charset charset;

    FeedbackComment(List<String> problemIds, Charset charset) {
        this.problemIds = problemIds;
        this.charset = charset;
    }

    /**
     * An empty cell gets the student's summary. In any other cell only an earlier summary is replaced, and the
     * teacher's text stays.
     */
    String updated(String old, StudentGrade studentGrade) {
        var summary = html(studentGrade.summary());
        if (old.isEmpty()) {
            return summary;
        }
        var earlier = summaries(studentGrade).matcher(old);
        if (!earlier.find()) {
            return old;
        }
        var before = old.substring(0, earlier.start("summary"));
        var after = old.substring(earlier.end());
        return before + summary + earlier.reset(after).replaceAll("");
    }

    /** Matches a summary that juez wrote, including those of the teacher's comments that the new summary repeats. */
    private Pattern summaries(StudentGrade studentGrade) {
        var knownProblem = anyOf(problemIds.stream());
        var comment = anyOf(studentGrade.comments().stream());
        // A teacher might type "Note: 0/10, does not compile", so only the count of cases may follow an unknown name.
        var start = "(?>(?:%1$s|[^\\s|:<>]+): %2$s%3$s|%1$s: (?:%2$s%4$s|%5$s))"
                .formatted(knownProblem, SCORE, passes, outcome, gap);
        // A following lower-case word means that this is the teacher's own sentence, as in "late but complete".
        var more = "(?:, (?>%s|%s)(?! \\p{Ll}))*".formatted(ruling, comment);
        var summary = "%1$s(?:%2$s(?:%1$s|%3$s|%4$s(?! \\p{Ll})))*".formatted(start + more, NEXT_NOTE, total, comment);
        return Pattern.compile("(?:%s|(?<![\\p{L}\\p{N}]))(?<summary>%s)".formatted(NEXT_NOTE, summary));
    }

    /** A pattern that also matches the quoted rubric items, adjustments and line comments, after a prefix. */
    private static String orBreakdown(String prefix, String pattern) {
        return "(?:" + pattern + "|" + prefix + BREAKDOWN + ")";
    }

    /** A pattern for these messages in each language, singular or plural, with any numbers. */
    private static String wordings(String... keys) {
        var texts = Stream.of(keys)
                .flatMap(key -> Stream.of(1, 2)
                        .flatMap(first ->
                                Stream.of(1, 2).map(last -> Message.of("classroom", key, first, first, last, last))))
                .flatMap(message -> LANGUAGES.stream().map(message::in));
        return longestFirst(texts)
                .map(text -> Stream.of(text.split("\\d", -1))
                        .map(FeedbackComment::literal)
                        .collect(Collectors.joining(NUMBER)))
                .collect(Collectors.joining("|", "(?>", ")" + WORD_END));
    }

    /** A pattern for exactly these texts. It matches nothing if there are none. */
    private static String anyOf(Stream<String> texts) {
        var each = longestFirst(texts.map(FeedbackComment::oneLine).filter(text -> !text.isEmpty()))
                .map(text -> literal(text) + WORD_END);
        return Stream.concat(each, Stream.of("(?!)")).collect(Collectors.joining("|", "(?:", ")"));
    }

    private static Stream<String> longestFirst(Stream<String> texts) {
        return texts.distinct().sorted(Comparator.comparingInt(String::length).reversed());
    }

    /**
     * A pattern for this text, in which any character but an ASCII letter, digit or space may also be an HTML entity.
     */
    private static String literal(String text) {
        return text.codePoints()
                .mapToObj(each -> each < 128 && (Character.isLetterOrDigit(each) || each == ' ')
                        ? Character.toString(each)
                        : "(?:&#%d;|\\x{%x})".formatted(each, each))
                .collect(Collectors.joining());
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Z}]+", " ").strip();
    }

    /**
     * Moodle reads a comment as HTML, so entities can stand for characters that the sheet's encoding lacks or that
     * would start a formula.
     */
    private String html(String text) {
        var encoder = charset.newEncoder();
        var html = new StringBuilder();
        oneLine(text).codePoints().forEach(each -> {
            var character = Character.toString(each);
            boolean startsCell = html.isEmpty() || ",;".indexOf(html.charAt(html.length() - 1)) >= 0;
            boolean safe = !"<>&\"".contains(character)
                    && !(startsCell && "=+-@".contains(character))
                    && encoder.canEncode(character);
            html.append(safe ? character : "&#" + each + ";");
        });
        return html.toString();
    }
}
