package dev.juez.files;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A text for the user, kept as a key and its arguments until the user's language is known.
 *
 * <p>Each module keeps its wording in {@code dev/juez/MODULE/messages.properties} and {@code messages_es.properties}.
 * There, <code>{0}</code> stands for the first argument, and <code>{0|case|cases}</code> for the first word if that
 * argument is 1 and the second otherwise. Nothing else is special, and arguments are never read as patterns.
 *
 * @param arguments each is another message, a list (joined with commas), or a value shown by its {@code toString}
 */
public record Message(String module, String key, List<Object> arguments) {
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)(?:\\|([^|}]*)\\|([^|}]*))?}");

    public Message {
        arguments = List.copyOf(arguments);
    }

    /** The message under {@code key} in the bundle of {@code module}, such as {@code "checker"}. */
    public static Message of(String module, String key, Object... arguments) {
        return new Message(module, key, List.of(arguments));
    }

    /** The wording in Spanish for a Spanish locale, and in English for any other. */
    public String in(Locale locale) {
        var name = "dev.juez." + module + ".messages";
        var bundle = ResourceBundle.getBundle(name, locale.getLanguage().equals("es") ? locale : Locale.ROOT);
        return SLOT.matcher(bundle.getString(key)).replaceAll(slot -> {
            var argument = word(arguments.get(Integer.parseInt(slot.group(1))), locale);
            return Matcher.quoteReplacement(
                    slot.group(2) == null ? argument : slot.group(argument.equals("1") ? 2 : 3));
        });
    }

    private static String word(Object argument, Locale locale) {
        if (argument instanceof Message message) {
            return message.in(locale);
        }
        if (argument instanceof List<?> list) {
            return list.stream().map(item -> word(item, locale)).collect(Collectors.joining(", "));
        }
        return argument.toString();
    }

    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }

    /** Formats milliseconds as seconds with no trailing zeros, for use as an argument: 1500 gives {@code 1.5}. */
    public static String seconds(long millis) {
        return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
    }
}
