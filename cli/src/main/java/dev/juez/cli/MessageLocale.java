package dev.juez.cli;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses English or Spanish for messages, from {@code --lang} or the environment, even if that locale is not
 * installed.
 */
final class MessageLocale {
    private static final String OPTION = "--lang";

    private MessageLocale() {}

    static Locale choose(List<String> arguments, Map<String, String> environment) {
        var names =
                Stream.of("JUEZ_LANG", "LC_ALL", "LC_MESSAGES", "LANG").map(name -> environment.getOrDefault(name, ""));
        var name = Stream.concat(optionValue(arguments).filter(MessageLocale::isKnown).stream(), names)
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElseGet(() -> Locale.getDefault().getLanguage());
        return name.matches("(?i)es([-_.@].*)?") ? Locale.forLanguageTag("es") : Locale.ENGLISH;
    }

    static void requireKnown(List<String> arguments) {
        optionValue(arguments).filter(name -> !isKnown(name)).ifPresent(name -> {
            throw new BadInputException(Message.of("cli", "arguments.choice", OPTION, name, List.of("es", "en")));
        });
    }

    private static boolean isKnown(String name) {
        return name.matches("(?i)e[sn]([-_.@].*)?");
    }

    private static Optional<String> optionValue(List<String> arguments) {
        var asked = Optional.<String>empty();
        for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
            if (arguments.get(i).startsWith(OPTION + "=")) {
                asked = Optional.of(arguments.get(i).substring(OPTION.length() + 1));
            } else if (arguments.get(i).equals(OPTION) && i + 1 < arguments.size()) {
                asked = Optional.of(arguments.get(i + 1));
            }
        }
        return asked;
    }
}
