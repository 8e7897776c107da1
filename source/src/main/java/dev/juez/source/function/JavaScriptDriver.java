package dev.juez.source.function;

import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import dev.juez.source.language.SourcePatterns;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Calls a JavaScript function, exported or not. The student's file stays the main one, and starts by giving the driver a
 * way to evaluate names in its scope.
 */
public final class JavaScriptDriver implements FunctionDriver {
    private static final Pattern MODULE_SYNTAX = Pattern.compile("(?m)^\\s*+(?:export\\s|import\\s++[\\w{*])");
    private static final Pattern OWNER =
            Pattern.compile("(?U)\\bclass\\s++(\\w++)|\\b(?:const|let|var)\\s++(\\w++)\\s*+=\\s*+\\{");

    @Override
    public List<ProgramFile> join(List<ProgramFile> submitted, FunctionDeclaration function, Language language) {
        var main = submitted.get(0);
        var code = language.patterns().codeOnly(main.text());
        boolean isModule =
                main.name().endsWith(".mjs") || MODULE_SYNTAX.matcher(code).find();
        var driver = FILE_STEM + ".cjs";
        var path = "\"./" + "../".repeat(main.name().split("/", -1).length - 1) + driver + "\"";
        var start = (isModule ? "import juezCall from " + path + "; juezCall" : "require(" + path + ")")
                + "((name) => eval(name), "
                + quoted(SourcePatterns.identifiers(code).stream()
                        .filter(function::isNamed)
                        .sorted()
                        .toList()) + ", "
                + quoted(SourcePatterns.captured(OWNER, code).toList()) + "); ";
        var files = new ArrayList<>(submitted);
        files.set(
                0,
                new ProgramFile(
                        isModule ? main.name().replaceFirst("\\.\\w+$", ".mjs") : main.name(),
                        start + main.text().replaceFirst("^#!", "//"),
                        true));
        files.add(new ProgramFile(driver, LanguageFolders.readText("javascript", driver), false));
        return files;
    }

    private static String quoted(List<String> names) {
        return names.stream().map(name -> '"' + name + '"').collect(Collectors.joining(", ", "[", "]"));
    }
}
