package dev.juez.source.c;

import dev.juez.source.language.SourcePatterns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the headings of the functions that a C or C++ program defines, seeing through its simple aliases of types. */
final class CFunctionReader {
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*+#(?:[^\\n\\\\]++|\\\\[\\s\\S])*+");
    private static final Pattern ALIAS = Pattern.compile(
            "\\btypedef\\s([^;{}]{1,200}+);|"
                    + "(?m)\\busing\\s++(\\w++)\\s*+=([^;]{1,200}+);|^[ \\t]*+#[ \\t]*+define[ \\t]++(\\w++)[ \\t]++([a-zA-Z][\\w<>:* \\t]{0,200}+)$");
    private static final Pattern HEADING = Pattern.compile(
            "(?U)\\b((?:\\w++\\s*+::\\s*+){0,5}+)(\\w++)\\s*+\\(((?:[^(){};]|\\([^(){};]{0,200}+\\)){0,1000}+)\\)"
                    + "(?:\\s++(?:const|noexcept|override)\\b)*+\\s*+(?:->([^{};]{1,200}+))?\\{");
    private static final Pattern SCOPE =
            Pattern.compile("(?U)\\b(namespace|class|struct)\\s++(\\w++)[^(){};]{0,200}+\\{|[{}]");
    private static final Pattern TEMPLATE = Pattern.compile("\\btemplate\\s*+<([^<>]*+)>");
    private static final Pattern QUALIFIER = Pattern.compile(
            "\\b(?:const|volatile|static|inline|extern|constexpr|register|_*restrict_*|virtual|typename)\\b|\\[\\[[^\\]]*+]]|[&()]|\\b(?:public|private|protected)\\s*+:");
    private static final Pattern BOUND = Pattern.compile("\\[([^\\]]*+)]");
    private static final Pattern DECLARED_NAME =
            Pattern.compile("(?U)(?<=[\\w>*]\\s{0,80})\\b(?!(?:int|long|char|double|short)\\b)(\\w++)\\s*+$");
    private static final Pattern WORD = Pattern.compile("(?U)\\w++");

    private final Map<String, CType> aliases = new HashMap<>();
    private final String allCode;

    /** @param allCode all the program's files, without comments and strings */
    CFunctionReader(String allCode) {
        this.allCode = allCode;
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

    /** The functions of one file whose names pass a test. */
    List<CFunction> functionsIn(String fileCode, Predicate<String> isWanted) {
        var code = DIRECTIVE
                .matcher(fileCode)
                .replaceAll(directive -> ";" + " ".repeat(directive.group().length() - 1));
        return HEADING.matcher(code)
                .results()
                .filter(heading -> isWanted.test(heading.group(2)))
                .map(heading -> function(code, heading))
                .toList();
    }

    private CFunction function(String code, MatchResult heading) {
        int from = heading.start();
        while (from > 0 && ";{}".indexOf(code.charAt(from - 1)) < 0) {
            from--;
        }
        var before = code.substring(from, heading.start());
        var deduced = new ArrayList<>(List.of("auto"));
        SourcePatterns.captured(TEMPLATE, before)
                .forEach(list -> SourcePatterns.captured(Pattern.compile("(?:class|typename)\\s+(\\w+)"), list)
                        .forEach(deduced::add));
        var returns = Optional.ofNullable(heading.group(4))
                .orElseGet(() -> TEMPLATE.matcher(before).replaceAll(""));
        return new CFunction(
                heading.group(2),
                owner(code, heading) + heading.group(2),
                type(QUALIFIER.matcher(returns).replaceAll(" ").isBlank() ? "int" : returns),
                parameters(heading),
                deduced,
                code.substring(heading.end(), endOfBlock(code, heading.end())));
    }

    /** A parameter's default may be in the function's prototype, and then its definition cannot repeat it. */
    private List<CFunction.Parameter> parameters(MatchResult heading) {
        var defined = parameters(heading.group(3));
        var types = defined.stream().map(CFunction.Parameter::type).toList();
        var prototype = Pattern.compile("(?U)\\b" + heading.group(2) + "\\s*+\\(([^(){};]{1,1000}+)\\)");
        var declared = SourcePatterns.captured(prototype, allCode)
                .filter(list -> list.contains("="))
                .map(this::parameters)
                .filter(list ->
                        list.stream().map(CFunction.Parameter::type).toList().equals(types))
                .findFirst()
                .orElse(defined);
        return IntStream.range(0, defined.size())
                .mapToObj(at -> new CFunction.Parameter(
                        defined.get(at).name(),
                        types.get(at),
                        defined.get(at).writable(),
                        defined.get(at).hasDefault() || declared.get(at).hasDefault()))
                .toList();
    }

    private List<CFunction.Parameter> parameters(String list) {
        return splitAtCommas(list).stream()
                .filter(text -> !text.matches("\\s*(?:void\\s*)?"))
                .map(this::parameter)
                .toList();
    }

    /** What comes before the function's name in a call: its namespaces, or an object of its class. */
    private String owner(String code, MatchResult heading) {
        var scopes = new ArrayDeque<String>();
        var found = SCOPE.matcher(code).region(0, heading.start());
        while (found.find()) {
            if (found.group().equals("}")) {
                scopes.pollLast();
            } else {
                scopes.add(found.group(2) == null ? "" : found.group(2));
            }
        }
        WORD.matcher(heading.group(1)).results().forEach(name -> scopes.add(name.group()));
        var path = scopes.stream().filter(name -> !name.isEmpty()).collect(Collectors.joining("::"));
        if (path.isEmpty()) {
            return "";
        }
        boolean isClass = Pattern.compile("\\b(?:class|struct)\\s+" + Pattern.quote(scopes.getLast()) + "\\b")
                .matcher(allCode)
                .find();
        return isClass ? "(new " + path + "())->" : path + "::";
    }

    /** The position of the brace that closes the block in which a position lies, or else the end of the code. */
    static int endOfBlock(String code, int from) {
        int depth = 0;
        for (int at = from; at < code.length(); at++) {
            depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
            if (depth < 0) {
                return at;
            }
        }
        return code.length();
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
        // A view needs something to look at, and takes a string or a vector for that.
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
