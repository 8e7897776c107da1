package dev.juez.source.function;

import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageFolders;
import java.util.ArrayList;
import java.util.List;

/** Calls a Python function from a script that loads the student's files as modules. */
public final class PythonDriver implements FunctionDriver {
    @Override
    public List<ProgramFile> join(List<ProgramFile> submitted, FunctionDeclaration function, Language language) {
        var name = FILE_STEM + ".py";
        var files = new ArrayList<>(submitted);
        files.add(0, new ProgramFile(name, LanguageFolders.readText("python", name), false));
        return files;
    }
}
