package dev.juez.source.c;

import dev.juez.source.language.SourcePatterns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads C and C++ types and parameter lists, and replaces the program's simple aliases of types by what they stand for. */
final class CDeclarationReader {
    private static final Pattern ALIAS = Pattern.compile(
            "\\btypedef\\s([^;{}]{1,200}+);|"
                    + "(?m)\\busing\\s++(\\w++)\\s*+=([^;]{1,200}+);|^[ \\t]*+#[ \\t]*+define[ \\t]++(\\w++)[ \\t]++([a-zA-Z][\\w<>:* \\t]{0,200}+)$");
    private static final Pattern QUALIFIER = Pattern.compile(
            "\\b(?:const|volatile|static|inline|extern|constexpr|register|_*restrict_*|virtual|typename)\\b|\\[\\[[^\\]]*+]]|[&()]|\\b(?:public|private|protected)\\s*+:");
    private static final Pattern BOUND = Pattern.compile("\\[([^\\]]*+)]");
    private static final Pattern DECLARED_NAME =
            Pattern.compile("(?U)(?<=[\\w>*]\\s{0,80})\\b(?!(?:int|long|char|double|short)\\b)(\\w++)\\s*+$");
    private static final Pattern WORD = Pattern.compile("(?U)\\w++");

    private final Map<String, CType> aliases = new HashMap<>();

    /** @param allCode all the program's files, without comments and strings */
    CDeclarationReader(String allCode) {
        var found = ALIAS.matcher(allCode);
        while (found.find()) {
            if (found.group(1) != null) {
                var alias = parameter(found.group(1));
                aliases.put(alias.name(), alias.type());
            } else {
                int group = found.group(2) != null ? 2 : 4;
                aliases.put(found.group(group), type(found.group(group + 1)));
            }
        }
    }

    /** Old C lets a function leave out its result's type, which is then {@code int}. */
    CType resultType(String text) {
        return type(QUALIFIER.matcher(text).replaceAll(" ").isBlank() ? "int" : text);
    }

    List<CFunction.Parameter> parameters(String list) {
        return splitAtCommas(list).stream()
                .filter(text -> !text.matches("\\s*(?:void\\s*)?"))
                .map(this::parameter)
                .toList();
    }

    private static List<String> splitAtCommas(String list) {
        var parts = new ArrayList<String>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < list.length(); at++) {
            char next = list.charAt(at);
            depth += "<([".indexOf(next) >= 0 ? 1 : ">)]".indexOf(next) >= 0 ? -1 : 0;
            if (next == ',' && depth == 0) {
                parts.add(list.substring(start, at));
                start = at + 1;
            }
        }
        parts.add(list.substring(start));
        return parts;
    }

    private CFunction.Parameter parameter(String text) {
        var declaration = text.replaceFirst("(?s)=.*", "");
        var bounds = SourcePatterns.captured(BOUND, declaration)
                .map(bound ->
                        bound.replaceAll("\\b(?:static|const|restrict)\\b", "").strip())
                .toList();
        var rest = QUALIFIER.matcher(BOUND.matcher(declaration).replaceAll("")).replaceAll(" ");
        var name = DECLARED_NAME.matcher(rest);
        boolean named = name.find();
        var type = type(named ? rest.substring(0, name.start()) : rest);
        // In `int (*m)[3]` the pointer is outside the array, and in `int *m[3]` it is inside.
        if (declaration.matches("(?s).*\\(\\s*\\*.*") && type.isPointer()) {
            type = new CType(type.base(), type.bounds().subList(1, type.bounds().size()))
                    .within(bounds)
                    .within(List.of(""));
        } else {
            type = type.within(bounds);
        }
        boolean writable =
                (type.isPointer() || declaration.contains("&")) && !declaration.matches("(?s).*\\bconst\\b.*");
        return new CFunction.Parameter(named ? name.group(1) : "", type, writable, text.contains("="));
    }

    private CType type(String text) {
        var plain = QUALIFIER.matcher(text).replaceAll(" ");
        var pointers = Collections.nCopies(
                (int) plain.chars().filter(each -> each == '*').count(), "");
        // A view owns no data, so the driver declares a string or a vector, which converts to it.
        var base = plain.replace('*', ' ')
                .replaceAll("\\bstring_view\\b", "string")
                .replaceAll("\\bspan\\b", "vector")
                .strip();
        var alias = aliases.get(base);
        if (alias != null) {
            return alias.within(pointers);
        }
        var resolved = WORD.matcher(base)
                .replaceAll(word -> Optional.ofNullable(aliases.get(word.group()))
                        .filter(known -> !known.isPointer() && known.base().length() < 200)
                        .map(known -> Matcher.quoteReplacement(known.base()) + " ")
                        .orElse(word.group()));
        return new CType(resolved.replaceAll("\\s+", " ").replace(">>", "> >").strip(), pointers);
    }
}
