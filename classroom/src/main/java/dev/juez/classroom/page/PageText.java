package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Formats a page's texts and numbers in English or Spanish. Numbers have a decimal point in both, as on the terminal.
 */
public record PageText(Locale locale) {
    /** Shown in place of an unknown number. */
    static final String UNKNOWN = "—";

    /** The message under {@code page.KEY}. */
    public String of(String key, Object... arguments) {
        return of(Message.of("classroom", "page." + key, arguments));
    }

    public String of(Message message) {
        return message.in(locale);
    }

    public String of(Verdict verdict) {
        return of("verdict." + verdict.name());
    }

    /** The verdict's abbreviation, for its badge. */
    public String code(Verdict verdict) {
        return switch (verdict) {
            case SKIPPED, NOT_GRADED -> UNKNOWN;
            case UNDECIDED -> "?";
            default -> verdict.name();
        };
    }

    /** The message as a heading, which starts with a capital. */
    public String heading(Message message) {
        var words = of(message);
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(locale) + words.substring(1);
    }

    public String seconds(long ms) {
        return Message.seconds(ms);
    }

    public String title(Report.Problem problem) {
        return problem.titleIn(Locale.forLanguageTag(language()));
    }

    public String points(@Nullable BigDecimal points) {
        return points == null ? UNKNOWN : GradePoints.rounded(points).toPlainString();
    }

    /** A local time of the report, to the minute. */
    public String time(String local) {
        return local.replaceFirst("T(\\d\\d:\\d\\d).*", " $1");
    }

    /** A case's or a subtask's name without the {@code secret/} prefix. */
    public String shortName(String name) {
        return name.replaceFirst("^secret(-test)?/", "");
    }

    /** The file's name without the download's folders. */
    public String fileOf(Report.Entry entry) {
        var file = entry.file().replaceFirst("/+$", "");
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** The attempt's number and time, as far as they are known. */
    public String attemptAndTime(Report.Entry entry) {
        var origin = entry.origin();
        return Stream.of(
                        Stream.ofNullable(origin.attempt()).map(attempt -> of("attempt", attempt)),
                        Stream.ofNullable(origin.submittedAt()).map(this::time))
                .flatMap(part -> part)
                .collect(Collectors.joining(" · "));
    }

    /** The code of the language in which messages will be written. */
    public String language() {
        return locale.getLanguage().equals("es") ? "es" : "en";
    }
}
