package dev.juez.classroom.layout;

import static java.util.Objects.requireNonNullElse;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * The layout that the teacher describes with {@code --pattern}, such as {@code tarea1_{student}_{problem}} or {@code
 * {student}/v{attempt}}.
 */
public final class PatternLayout implements DownloadLayout {
    private static final Pattern PART = Pattern.compile("(?s)\\{(\\w*)}|\\*+|.[^{*]*");
    private static final Map<String, String> SLOTS =
            Map.of("student", "[^/]+?", "id", "[^/]+?", "problem", "[^/]+?", "group", "[^/]+?", "attempt", "\\d+");
    private static final int MOST_WILDCARDS = 5;

    private final Pattern pattern;
    private final Set<String> slots = new HashSet<>();

    /** The pattern matches whole file or folder names at any depth, ignoring case, with or without the extension. */
    public PatternLayout(String typed) {
        var regex = new StringBuilder();
        int wildcards = 0;
        for (var part : PART.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC)
                        .replace('\\', '/')
                        .replaceFirst("/$", ""))
                .results()
                .toList()) {
            var slot = part.group(1);
            boolean literal = slot == null && !part.group().startsWith("*");
            regex.append(literal ? Pattern.quote(part.group()) : slot == null ? "[^/]*?" : slot(slot));
            wildcards += literal ? 0 : 1;
        }
        if ((!slots.contains("student") && !slots.contains("id")) || wildcards > MOST_WILDCARDS) {
            throw new BadInputException(Message.of("classroom", "pattern.unfit", typed, MOST_WILDCARDS));
        }
        pattern = Pattern.compile(
                "(?siu)(?<above>(?:[^/]*+/)*?)" + regex + "(?:\\.[\\w+]{1,4}(?:\\.txt)?)?(?:/(?<below>.*))?");
    }

    private String slot(String name) {
        if (!SLOTS.containsKey(name) || !slots.add(name)) {
            throw new BadInputException(SpellingSuggestions.withSuggestion(
                    Message.of("classroom", "pattern.slot", "{" + name + "}"), name, new TreeSet<>(SLOTS.keySet())));
        }
        return "(?<" + name + ">" + SLOTS.get(name) + ")";
    }

    @Override
    public String name() {
        return "pattern";
    }

    @Override
    public Optional<FileAttribution> attribute(DownloadedFile downloaded) {
        var match = pattern.matcher(downloaded.name());
        if (!match.matches()) {
            return Optional.empty();
        }
        UnaryOperator<String> part = slot -> slots.contains(slot) ? match.group(slot) : "";
        var id = slots.contains("id") ? part.apply("id") : null;
        var sender = new Sender(
                part.apply(slots.contains("student") ? "student" : "id"), id, Sender.IdKind.OTHER, List.of());
        var inner = requireNonNullElse(match.group("below"), downloaded.fileName());
        return Optional.of(new FileAttribution(
                sender,
                match.group("above"),
                inner,
                FileAttribution.Form.FILE,
                part.apply("problem"),
                part.apply("attempt"),
                null,
                part.apply("group")));
    }
}
