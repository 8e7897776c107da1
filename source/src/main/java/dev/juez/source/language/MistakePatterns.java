package dev.juez.source.language;

import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A language's {@code diagnosis.yaml}: how to read a line and a kind of mistake from its tools' messages. */
public final class MistakePatterns {
    private static final Map<String, Optional<MistakePatterns>> LOADED = new ConcurrentHashMap<>();

    private final List<String> warningFlags;
    private final boolean slowBuild;
    private final boolean innermostFrameLast;
    private final Pattern compilerError;
    private final Pattern compilerWarning;
    private final Pattern stackFrame;
    private final Map<String, Pattern> compilerErrors;
    private final Map<String, Pattern> compilerWarnings;
    private final Map<String, Pattern> runErrors;

    /**
     * A mistake at a line of a file, which is named as the tool names it.
     *
     * @param name the identifier that the compiler's message is about
     */
    public record Mistake(
            String kind, String file, int line, @Nullable String name) {}

    /** The patterns of a built-in language; empty for any other id, or if its folder has none. */
    public static Optional<MistakePatterns> forLanguage(String languageId) {
        return LOADED.computeIfAbsent(languageId, id -> read(id).map(MistakePatterns::new));
    }

    private static Optional<Map<String, YamlValue>> read(String languageId) {
        return LanguageFolders.readYaml(languageId, "diagnosis.yaml").map(file -> {
            var keys = new LinkedHashMap<String, YamlValue>();
            file.find("like").flatMap(other -> read(other.text())).ifPresent(keys::putAll);
            keys.putAll(file.entries());
            return keys;
        });
    }

    private MistakePatterns(Map<String, YamlValue> keys) {
        var flags = keys.get("warning_flags");
        warningFlags = flags == null
                ? List.of()
                : flags.items().stream().map(YamlValue::text).toList();
        slowBuild = isTrue(keys.get("slow_build"));
        innermostFrameLast = isTrue(keys.get("innermost_frame_last"));
        compilerError = pattern(keys.get("compiler_error"));
        compilerWarning = pattern(keys.get("compiler_warning"));
        stackFrame = pattern(keys.get("stack_frame"));
        compilerErrors = patternsByKind(keys.get("compiler_errors"));
        compilerWarnings = patternsByKind(keys.get("compiler_warnings"));
        runErrors = patternsByKind(keys.get("run_errors"));
    }

    private static boolean isTrue(@Nullable YamlValue value) {
        return value != null && value.flag();
    }

    private static Pattern pattern(@Nullable YamlValue value) {
        return Pattern.compile(value == null ? "(?!)" : value.text(), Pattern.MULTILINE);
    }

    private static Map<String, Pattern> patternsByKind(@Nullable YamlValue table) {
        var patterns = new LinkedHashMap<String, Pattern>();
        if (table != null) {
            table.entries().forEach((kind, value) -> patterns.put(kind, pattern(value)));
        }
        return patterns;
    }

    /** The compiler's flags that turn on the warnings which {@link #warningsIn} knows. */
    public List<String> warningFlags() {
        return warningFlags;
    }

    /** Whether a second build costs so much that it needs a good reason. */
    public boolean hasSlowBuild() {
        return slowBuild;
    }

    /** The compiler's first error, unless it is in a file that is not the student's. Later ones often follow from it. */
    public Optional<Mistake> firstErrorIn(String log, Predicate<String> isOwnFile) {
        var message = compilerError.matcher(log);
        return message.find() && isOwnFile.test(message.group("file"))
                ? classify(message, compilerErrors).or(() -> Optional.of(at(message, "compile-error", null)))
                : Optional.empty();
    }

    /** The known warnings in the student's files, in the order in which the YAML file lists their kinds. */
    public List<Mistake> warningsIn(String log, Predicate<String> isOwnFile) {
        var found = new ArrayList<Mistake>();
        var message = compilerWarning.matcher(log);
        while (message.find()) {
            if (isOwnFile.test(message.group("file"))) {
                classify(message, compilerWarnings).ifPresent(found::add);
            }
        }
        var kinds = List.copyOf(compilerWarnings.keySet());
        found.sort(Comparator.comparingInt(mistake -> kinds.indexOf(mistake.kind())));
        return found;
    }

    /**
     * The mistake that stopped a run, at the innermost stack frame in the student's files. It takes no text from the
     * error, which may quote a secret input.
     *
     * @param crashMessage the part of the error output that says what went wrong
     */
    public Optional<Mistake> crashIn(String errorOutput, String crashMessage, Predicate<String> isOwnFile) {
        var kind = runErrors.entrySet().stream()
                .filter(each -> each.getValue().matcher(crashMessage).find())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("crash");
        var frames = new ArrayList<Mistake>();
        var frame = stackFrame.matcher(errorOutput);
        while (frame.find()) {
            if (isOwnFile.test(frame.group("file"))) {
                frames.add(at(frame, kind, null));
            }
        }
        if (innermostFrameLast) {
            Collections.reverse(frames);
        }
        return frames.stream().findFirst();
    }

    private static Optional<Mistake> classify(Matcher message, Map<String, Pattern> kinds) {
        for (var kind : kinds.entrySet()) {
            var found = kind.getValue().matcher(message.group("text"));
            if (found.find()) {
                return Optional.of(at(message, kind.getKey(), found.groupCount() > 0 ? found.group("name") : null));
            }
        }
        return Optional.empty();
    }

    /** A program can print any number as a line. One that is too long becomes 0, which no file has. */
    private static Mistake at(Matcher place, String kind, @Nullable String name) {
        var digits = place.group("line");
        return new Mistake(kind, place.group("file"), digits.length() > 9 ? 0 : Integer.parseInt(digits), name);
    }
}
