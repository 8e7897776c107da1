package dev.juez.source.java;

import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.FunctionDriver;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Calls a Java method by reflection, in whichever class and package it is. */
public final class JavaDriver implements FunctionDriver {
    private static final Pattern IMPORTS = Pattern.compile("(?:\\s*+(?:import|package)\\s[^;]*+;)*+");

    /** A heading with parameters and a body, where a class should start. */
    private static final Pattern BARE_METHOD =
            Pattern.compile("(?:(?!\\b(?:class|interface|enum|record)\\s)[^{]){0,2000}+(?<=\\)[\\s\\w,]{0,80})\\{");

    @Override
    public List<ProgramFile> join(List<ProgramFile> submitted, FunctionDeclaration function, Language language) {
        var files = new ArrayList<ProgramFile>();
        files.add(new ProgramFile("JuezCall.java", LanguageFolders.readText("java", "JuezCall.java"), false));
        for (var file : submitted) {
            files.add(new ProgramFile(file.name(), inClass(file.text(), "Methods" + files.size(), language), true));
        }
        return files;
    }

    /** Students who learnt on CodeRunner hand in methods with no class around them, and no imports. */
    private static String inClass(String text, String name, Language language) {
        var code = language.patterns().codeOnly(text);
        var imports = IMPORTS.matcher(code);
        int start = imports.lookingAt() ? imports.end() : 0;
        return BARE_METHOD.matcher(code).region(start, code.length()).lookingAt()
                ? text.substring(0, start) + "import java.util.*; class " + name + " { " + text.substring(start)
                        + "\n}\n"
                : text;
    }
}
