package dev.juez.source.c;

import dev.juez.source.language.SourcePatterns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the headings of the functions that a C or C++ program defines. */
final class CFunctionReader {
    private static final Pattern DIRECTIVE = Pattern.compile("(?m)^[ \\t]*+#(?:[^\\n\\\\]++|\\\\[\\s\\S])*+");
    private static final Pattern HEADING = Pattern.compile(
            "(?U)\\b((?:\\w++\\s*+::\\s*+){0,5}+)(\\w++)\\s*+\\(((?:[^(){};]|\\([^(){};]{0,200}+\\)){0,1000}+)\\)"
                    + "(?:\\s++(?:const|noexcept|override)\\b)*+\\s*+(?:->([^{};]{1,200}+))?\\{");
    private static final Pattern SCOPE =
            Pattern.compile("(?U)\\b(namespace|class|struct)\\s++(\\w++)[^(){};]{0,200}+\\{|[{}]");
    private static final Pattern TEMPLATE = Pattern.compile("\\btemplate\\s*+<([^<>]*+)>");
    private static final Pattern TYPE_PARAMETER = Pattern.compile("(?:class|typename)\\s+(\\w+)");
    private static final Pattern NAME = Pattern.compile("(?U)\\w++");

    private final CDeclarationReader declarations;
    private final String allCode;

    /** @param allCode all the program's files, without comments and strings */
    CFunctionReader(String allCode) {
        this.allCode = allCode;
        declarations = new CDeclarationReader(allCode);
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
                .forEach(list -> SourcePatterns.captured(TYPE_PARAMETER, list).forEach(deduced::add));
        var returns = Optional.ofNullable(heading.group(4))
                .orElseGet(() -> TEMPLATE.matcher(before).replaceAll(""));
        return new CFunction(
                heading.group(2),
                owner(code, heading) + heading.group(2),
                declarations.resultType(returns),
                parameters(heading),
                deduced,
                code.substring(heading.end(), endOfBlock(code, heading.end())));
    }

    /** A parameter's default may be in the function's prototype, and then its definition cannot repeat it. */
    private List<CFunction.Parameter> parameters(MatchResult heading) {
        var defined = declarations.parameters(heading.group(3));
        var types = defined.stream().map(CFunction.Parameter::type).toList();
        var prototype = Pattern.compile("(?U)\\b" + heading.group(2) + "\\s*+\\(([^(){};]{1,1000}+)\\)");
        var declared = SourcePatterns.captured(prototype, allCode)
                .filter(list -> list.contains("="))
                .map(declarations::parameters)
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
        NAME.matcher(heading.group(1)).results().forEach(name -> scopes.add(name.group()));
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
}
