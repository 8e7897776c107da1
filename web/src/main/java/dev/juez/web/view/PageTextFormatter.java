package dev.juez.web.view;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.web.folder.WorkFolder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats messages and numbers for the page: in its language, and with paths relative to the work folder. */
public record PageTextFormatter(WorkFolder folder, Locale locale) {
    /** Command-line options that messages name. Each is replaced by the name of the page's own control. */
    private static final Pattern OPTION =
            Pattern.compile("`?--(" + String.join("|", "map", "column", "roster", "adjust", "scale") + ")\\b`?");

    /** A mistake, with its file and line if it has them. The line is 0 for a file as a whole. */
    public record Fault(String text, @Nullable String file, int line) {}

    public String of(Message message) {
        var text = message.in(locale)
                .replace(folder.root() + folder.root().getFileSystem().getSeparator(), "");
        return OPTION.matcher(text)
                .replaceAll(
                        option -> Message.of("web", "option." + option.group(1)).in(locale));
    }

    public List<String> of(List<Message> messages) {
        return messages.stream().map(this::of).toList();
    }

    public String number(BigDecimal number) {
        return number.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }

    public Fault fault(Throwable failure) {
        if (!(failure instanceof BadInputException bad)) {
            return new Fault(of(Message.of("web", "internal", failure)), null, 0);
        }
        var place = bad.place().filter(at -> at.file().startsWith(folder.root()));
        return new Fault(
                of(bad.message()),
                place.map(at -> folder.nameOf(at.file())).orElse(null),
                place.map(at -> at.line() > 0 ? at.line() : lineNamedIn(bad.reason(), at.file()))
                        .orElse(0));
    }

    /** The first line that a compiler's output names in this file, or 0. */
    private static int lineNamedIn(Message reason, Path file) {
        var named = Pattern.compile(Pattern.quote(PathNames.nameOf(file)) + ":(\\d{1,7})\\b")
                .matcher(reason.toString());
        return named.find() ? Integer.parseInt(named.group(1)) : 0;
    }

    /** The mistake for which {@code check} fails, or null if it passes. */
    public @Nullable Fault faultOf(Runnable check) {
        try {
            check.run();
            return null;
        } catch (BadInputException e) {
            return fault(e);
        }
    }
}
