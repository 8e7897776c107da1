package dev.juez.source.c;

import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows the includes of C and C++, and keeps a submission's {@code main} from clashing with a driver's. */
public final class CAdapter extends LanguageAdapter {
    private static final Pattern MAIN =
            Pattern.compile("(?<![\\w.\"/])main\\b(?![.\"])(\\s*+\\([^(){};]*+\\)\\s*+\\{)?");
    private static final Pattern INCLUDE = Pattern.compile("(#[ \\t]*+include[ \\t]*+([<\"]))([^<>\"\\n]++)");
    private static final Pattern CONDITION = Pattern.compile("#\\s*+if");

    public CAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    @Override
    public boolean includes(String text, String path) {
        var name = path.substring(path.lastIndexOf('/') + 1);
        return text.contains(name)
                && Pattern.compile("#\\s*include\\s*[\"<](?:[^\">\\n]*[/\\\\])?" + Pattern.quote(name) + "[\">]")
                        .matcher(patterns.codeOnly(text))
                        .find();
    }

    @Override
    public String matchFileNameCase(String text, List<String> knownPaths) {
        return INCLUDE.matcher(text)
                .replaceAll(include -> Matcher.quoteReplacement(include.group(1)
                        + trueName(include.group(3), include.group(2).equals("<"), knownPaths)));
    }

    private String trueName(String written, boolean inAngles, List<String> knownPaths) {
        var name = written.replace('\\', '/');
        var lower = name.toLowerCase(Locale.ROOT);
        var known = knownPaths.stream()
                .filter(path -> ("/" + path).toLowerCase(Locale.ROOT).endsWith("/" + lower))
                .map(path -> path.substring(Math.max(0, path.length() - name.length())))
                .toList();
        if (!known.isEmpty()) {
            return known.contains(name) ? name : known.get(0);
        }
        // Other libraries' headers, such as GL/glut.h, do have capitals.
        return patterns.isInLibrary(lower) || (inAngles && lower.matches("(?:sys/)?\\w+\\.h|c[a-z]+")) ? lower : name;
    }

    @Override
    public boolean hasConditionalCode(String text) {
        return CONDITION.matcher(text).find();
    }

    @Override
    public List<String> fitToSuppliedCode(
            List<String> submitted, Collection<String> supplied, Optional<String> driver) {
        boolean suppliesMain =
                driver.isPresent() && supplied.stream().map(patterns::codeOnly).anyMatch(patterns::hasEntryPoint);
        return suppliesMain ? submitted.stream().map(this::withoutMain).toList() : submitted;
    }

    /** The text with its {@code main} renamed, so that it links with a driver's. Every line keeps its number. */
    private String withoutMain(String text) {
        var changed = new StringBuilder();
        int copied = 0;
        var code = patterns.codeOnly(text);
        var found = MAIN.matcher(code);
        while (found.find()) {
            changed.append(text, copied, found.start());
            if (found.group(1) != null && endsBetweenDeclarations(code.substring(0, found.start()))) {
                // In C++, only the real main may go without a type.
                changed.append("int ");
            }
            changed.append("juez_unused_").append(text, found.start(), found.end());
            if (found.group(1) != null) {
                // Only the real main may end without a return.
                changed.append("__builtin_trap();");
            }
            copied = found.end();
        }
        return changed.append(text, copied, text.length()).toString();
    }

    private static boolean endsBetweenDeclarations(String code) {
        var stripped = code.strip();
        var lastLine = stripped.substring(stripped.lastIndexOf('\n') + 1).strip();
        return lastLine.isEmpty() || lastLine.startsWith("#") || lastLine.endsWith(";") || lastLine.endsWith("}");
    }
}
