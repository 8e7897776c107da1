package dev.juez.source.function;

import dev.juez.source.language.Language;
import java.util.List;

/** Joins a student's files to code that calls her function and speaks {@link DriverProtocol}. */
public interface FunctionDriver {
    /** The stem of the driver's own file. */
    String FILE_STEM = "juez_call";

    /** A file of the program to build. {@code name} is its path in the program's folder. */
    record ProgramFile(String name, String text, boolean submitted) {}

    /**
     * The files to build, the one where the program starts first. Every line of a submitted file keeps its number.
     *
     * @param submitted a file that defines the function comes first, if any does
     */
    List<ProgramFile> join(List<ProgramFile> submitted, FunctionDeclaration function, Language language);
}
