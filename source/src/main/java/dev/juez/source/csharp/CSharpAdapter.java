package dev.juez.source.csharp;

import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a mistake from the newer C# that Mono's compiler, which stops at C# 7, refuses in the same words. */
public final class CSharpAdapter extends LanguageAdapter {
    private static final Pattern MONO_FAILED = Pattern.compile("(?m)^Compilation failed: |error CS\\d+: .*`\\S+'");

    private static final Pattern NEWER_SYNTAX = Pattern.compile(String.join(
            "|",
            // A statement before any type.
            "\\A(?:(?!\\b(?:class|namespace|struct|interface|enum|delegate|assembly)\\b)[^(])*+\\(",
            "\\bnamespace\\s+[\\w.]+\\s*;|\\bglobal\\s+using\\b|\\busing\\s+[\\w<>]+\\s+\\w+\\s*=",
            "\\b(?:record|required)\\s+\\w|\\binit\\s*;|\\b(?:class|struct)\\s+\\w+\\s*\\(",
            "\\b(?:switch|with)\\s*\\{|\\bnew\\s*\\(|\\b(?:is|case)\\s*(?:not\\b|[<>{\\[(])|\\w\\s+(?:or|and)\\s",
            // Nullable references, ranges and collection expressions.
            "\\b(?:string|object|\\p{Lu}\\w*)\\?[\\s\\[>]|[\\]>]\\?\\s+\\w+\\s*[=;,)]|[\\w)\\]]!(?!=)|\\?\\?=",
            "\\[\\s*\\^|\\.\\.|(?:[=(,]|\\breturn)\\s*\\[|\\b(?:var|foreach)\\s*\\(\\s*(?:\\w+\\s*,|var\\s*\\(|\\()",
            // A function inside another.
            "\\)\\s*\\{(?:[^{}]|\\{[^{}]*+}){0,2000}?\\b(?:void|int|long|double|bool|string)\\s+\\w+\\s*\\("));

    /** A name that a new project imports by itself, or a member or an overload that Mono's library may lack. */
    private static final Pattern NEWER_LIBRARY = Pattern.compile(
            "CS0(?:103|246): .*`(?:Console|Math|MathF|Convert|Array|String|Int32|Int64|Int128|Double|Random|DateTime|TimeSpan"
                    + "|Environment|\\w*Exception|Func|Action|Tuple|List|Dictionary|HashSet|Queue|Stack|LinkedList|Sorted\\w+"
                    + "|PriorityQueue|IEnumerable|IComparable|Enumerable|File|Stream\\w*|Thread|Task|DateOnly|BitOperations"
                    + "|StringSplitOptions)\\b"
                    + "|CS1061: .*System\\.Linq|CS0234|CS1644|CS0589|CS0584"
                    + "|CS(?:1061|0117): .*`(?:Order|OrderDescending|M(?:in|ax)By|DistinctBy|Chunk|Shared|TrimEntries|Log2"
                    + "|Is(?:Ascii\\w*|EvenInteger|OddInteger)|NextInt64|CountBy|Index|Select|Where|Sum|ToArray|ToList)'");

    public CSharpAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    @Override
    public Optional<String> newerCompilerNeeded(Path buildFolder, List<String> texts, String compilerLog) {
        var code = texts.stream().map(patterns::codeOnly).collect(Collectors.joining("\n"));
        boolean needed = MONO_FAILED.matcher(compilerLog).find()
                && (texts.stream().anyMatch(text -> text.contains("\"\"\""))
                        || (hasPairedBrackets(code)
                                && (NEWER_SYNTAX.matcher(code).find()
                                        || NEWER_LIBRARY.matcher(compilerLog).find())));
        return needed ? Optional.of("needs-dotnet") : Optional.empty();
    }

    private static boolean hasPairedBrackets(String code) {
        return Stream.of("()", "[]", "{}")
                .allMatch(pair -> code.chars()
                                .map(c -> c == pair.charAt(0) ? 1 : c == pair.charAt(1) ? -1 : 0)
                                .sum()
                        == 0);
    }
}
