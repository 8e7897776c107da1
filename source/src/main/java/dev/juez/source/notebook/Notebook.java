package dev.juez.source.notebook;

import dev.juez.files.BadInputException;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A notebook as a Python program: its code cells in order, each under a comment with its number. */
public final class Notebook {
    /** A notebook also holds its pictures, so it may be far larger than a source file. */
    public static final int MAX_BYTES = 64 << 20;

    private static final Pattern HEADING = Pattern.compile("# ---- \\[(\\d{1,6})] ----");
    private static final Pattern PRINTS = Pattern.compile("\\b(?:p?print|display)\\s*+\\(|\\bstdout\\b");
    private static final Pattern PROMPT =
            Pattern.compile("print\\([\"'][^\"']*[:?] *+[\"'](?:, *+end *+= *+[\"'] *+[\"'])?\\)");
    private static final Pattern FUTURE_IMPORT = Pattern.compile("(?m)^from __future__ import [\\w, ]++");

    /** A line of a code cell. Both are counted from 1, and text cells are not counted. */
    public record CellLine(int cell, int line) {}

    private Notebook() {}

    public static boolean isNotebook(String fileName) {
        return fileName.toLowerCase(Locale.ROOT).endsWith(".ipynb");
    }

    /** Whether a file of any name starts as Jupyter and Colab start a notebook. */
    public static boolean startsLikeOne(Path file) {
        try (var in = Files.newInputStream(file)) {
            return TextFiles.decode(in.readNBytes(256))
                    .matches("(?s)\\s*\\{\\s*\"(?:nbformat\"|cells\".*\"(?:cell_type|attachments)\").*");
        } catch (IOException e) {
            return false;
        }
    }

    /** The name under which a source is built: a notebook's ends in {@code .py}, and any other stays. */
    public static String programName(String fileName) {
        return fileName.replaceFirst("(?i)\\.ipynb$", ".py");
    }

    /**
     * The code in a file, be it a notebook or a plain source. It is empty for a notebook that is not a program.
     *
     * @throws BadInputException if the file cannot be read
     */
    public static String codeIn(Path file) {
        if (!isNotebook(PathNames.nameOf(file))) {
            return TextFiles.read(file);
        }
        try {
            return Files.size(file) > MAX_BYTES ? "" : toProgram(Files.readAllBytes(file));
        } catch (NotebookException e) {
            return "";
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** The program in a notebook's bytes. If it prints no result, its output is the values that its cells end with. */
    public static String toProgram(byte[] bytes) throws NotebookException {
        var cells = NotebookJson.codeCells(TextFiles.decode(bytes)).stream()
                .map(CodeCell::new)
                .toList();
        boolean prints = cells.stream()
                .flatMap(CodeCell::code)
                .anyMatch(code ->
                        PRINTS.matcher(code).find() && !PROMPT.matcher(code).matches());
        var program = new StringBuilder();
        for (int index = 0; index < cells.size(); index++) {
            boolean showsValue = !prints && endsWithResult(cells.get(index), cells.subList(index + 1, cells.size()));
            program.append("# ---- [")
                    .append(index + 1)
                    .append("] ----\n")
                    .append(cells.get(index).toPython(showsValue));
        }
        return program.toString();
    }

    /** A bare variable is taken for a look at an intermediate value, unless no later cell shows anything. */
    private static boolean endsWithResult(CodeCell cell, List<CodeCell> later) {
        return cell.lastExpression()
                .filter(value -> !value.matches("(?U)\\w+")
                        || later.stream()
                                .allMatch(other -> other.lastExpression().isEmpty()))
                .isPresent();
    }

    /** The code of each cell of a notebook's program. */
    public static List<String> cellsOf(String program) {
        return Stream.of(program.split("(?m)^" + HEADING.pattern() + "$\n?", -1))
                .map(String::stripTrailing)
                .filter(code -> !code.isEmpty())
                .toList();
    }

    /** Where a line of a notebook's program was written; empty for any other source. */
    public static Optional<CellLine> cellLine(String program, int line) {
        if (!HEADING.matcher(program).lookingAt()) {
            return Optional.empty();
        }
        var lines = program.lines().limit(Math.max(0, line)).toList();
        for (int index = lines.size() - 1; index >= 0 && lines.size() == line; index--) {
            var heading = HEADING.matcher(lines.get(index));
            if (heading.matches()) {
                return Optional.of(new CellLine(Integer.parseInt(heading.group(1)), Math.max(1, line - index - 1)));
            }
        }
        return Optional.empty();
    }

    /**
     * A notebook's program as it is run, with stand-ins for what Jupyter and Colab provide. They take the place of the first
     * heading, so every line keeps its number. Any other source is returned as it is.
     */
    public static String withStandIns(String program) {
        var heading = HEADING.matcher(program);
        if (!heading.lookingAt()) {
            return program;
        }
        // Any cell may have such an import, but a program only at its start.
        var future = FUTURE_IMPORT.matcher(program.substring(heading.end()));
        var imports = future.results().map(found -> found.group() + "; ").collect(Collectors.joining());
        var standIns =
                TextFiles.resource(Notebook.class, "stand_ins.py").lines().collect(Collectors.joining("\\n"));
        return imports + "exec('" + standIns + "', {})" + future.replaceAll("pass");
    }
}
