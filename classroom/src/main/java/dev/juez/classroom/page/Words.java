package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.mark.Points;
import dev.juez.files.Message;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page's texts and figures in one language. Figures have a decimal point in both, as on the terminal. */
public record Words(Locale locale) {
    /** Stands for a figure that is not known. */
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

    /** What a badge has room for. */
    public String code(Verdict verdict) {
        return verdict == Verdict.SKIPPED || verdict == Verdict.NOT_GRADED ? UNKNOWN : verdict.name();
    }

    public String seconds(long ms) {
        return Message.seconds(ms);
    }

    public String title(Report.Problem problem) {
        return problem.titleIn(Locale.forLanguageTag(language()));
    }

    public String points(@Nullable BigDecimal points) {
        return points == null ? UNKNOWN : Points.rounded(points).toPlainString();
    }

    /** A local time of the report, to the minute. */
    public String time(String local) {
        return local.replaceFirst("T(\\d\\d:\\d\\d).*", " $1");
    }

    /** A case's or a group's name without the folder that nearly all share. */
    public String brief(String name) {
        return name.replaceFirst("^secret/", "");
    }

    /** The name that she gave the file, without the download's folders. */
    public String fileOf(Report.Entry entry) {
        var file = entry.file().replaceFirst("/+$", "");
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** Which attempt it was and when it came, as far as that is known. */
    public String delivery(Report.Entry entry) {
        var origin = entry.origin();
        return Stream.of(
                        Stream.ofNullable(origin.attempt()).map(attempt -> of("attempt", attempt)),
                        Stream.ofNullable(origin.submittedAt()).map(this::time))
                .flatMap(part -> part)
                .collect(Collectors.joining(" · "));
    }

    /** The code of the language that {@link Message} words things in. */
    public String language() {
        return locale.getLanguage().equals("es") ? "es" : "en";
    }
}
