package dev.juez.source.c;

import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionDriver;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import dev.juez.source.language.SourcePatterns;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Calls a C or C++ function from code that is added at the end of the student's file, where her types and her static
 * functions can be seen. The compiler takes that code for a file named {@link FunctionDriver#FILE_STEM}, so an error in it is
 * never taken for hers.
 */
public final class CDriver implements FunctionDriver {
    private static final String CANNOT_CALL = "#error unknown types\n";

    /** A lambda, a macro, or a heading in a form that {@link CFunctionReader} does not read. */
    private static final Pattern UNUSUAL_DEFINITION = Pattern.compile(
            "(?U)\\b(\\w++)\\s*+=\\s*+\\[|#\\s*+define\\s++(\\w++)|\\b(\\w++)\\s*+\\([\\w\\s,]*+\\)\\s*+\\w++\\s++[\\w*]");

    @Override
    public List<ProgramFile> join(List<ProgramFile> submitted, FunctionDeclaration function, Language language) {
        var header = LanguageFolders.readText("c", FILE_STEM + ".h");
        var runtime = header + LanguageFolders.readText("c", FILE_STEM + ".c");
        var texts = submitted.stream().map(ProgramFile::text).toList();
        var fitted = language.adapter().fitToSuppliedCode(texts, List.of(runtime), Optional.of(runtime));
        var codes = texts.stream().map(language.patterns()::codeOnly).toList();
        // The call goes in a file that includes the function's own, if one does, since that file is not compiled alone.
        int caller = IntStream.range(1, texts.size())
                .filter(at -> language.adapter()
                        .includes(texts.get(at), submitted.get(0).name()))
                .findFirst()
                .orElse(0);
        var files = new ArrayList<ProgramFile>();
        files.add(new ProgramFile(FILE_STEM + "_main." + language.extensions().get(0), runtime, false));
        for (int at = 0; at < submitted.size(); at++) {
            // After an unclosed brace nothing is added, so that the compiler blames the student's last line.
            var added = at == caller && !hasUnclosedBrace(codes.get(at)) ? callingCode(header, codes, function) : "";
            files.add(new ProgramFile(submitted.get(at).name(), fitted.get(at) + added, true));
        }
        return files;
    }

    private static boolean hasUnclosedBrace(String code) {
        return CFunctionReader.endOfBlock(code + "}", 0) > code.length();
    }

    /** A declaration comes before the {@code #line}, so that a missing last semicolon is blamed on the student's file. */
    private static String callingCode(String header, List<String> codes, FunctionDeclaration function) {
        return "\nextern char juez_end_of_source;\n#line 1 \"" + FILE_STEM + "\"\n" + header
                + "void juez_call(void) {\n" + call(codes, function) + "}\n";
    }

    private static String call(List<String> codes, FunctionDeclaration wanted) {
        var named = new CFunctionReader(String.join("\n", codes)).functionsIn(codes.get(0), wanted::isNamed);
        if (named.isEmpty()) {
            return SourcePatterns.captured(UNUSUAL_DEFINITION, codes.get(0)).anyMatch(wanted::isNamed)
                    ? CANNOT_CALL
                    : "juez_stop(\"missing\");\n";
        }
        // An overload with more parameters is a helper, whose index would be taken for a length.
        var code = named.stream()
                .flatMap(function -> CParameterRoles.of(function, wanted).stream()
                        .map(roles -> new CCallCode(function, roles.roles(), wanted)))
                .min(Comparator.comparingInt(call -> call.roles().size()));
        if (code.isPresent()) {
            return code.get().returned().kind() == CType.Kind.UNKNOWN
                    ? CANNOT_CALL
                    : code.get().statements();
        }
        boolean allKnown = named.stream()
                .allMatch(function ->
                        function.parameters().size() < wanted.parameters().size() - 1
                                || function.parameters().stream()
                                        .allMatch(parameter -> parameter.type().kind() != CType.Kind.UNKNOWN));
        return allKnown ? "juez_stop(\"parameters\");\n" : CANNOT_CALL;
    }
}
