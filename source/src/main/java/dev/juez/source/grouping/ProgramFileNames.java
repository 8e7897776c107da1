package dev.juez.source.grouping;

import dev.juez.files.path.PathNames;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Recognises file names that say what a file does in a program, and so are not a student's name. */
final class ProgramFileNames {
    private static final Pattern MAIN = Pattern.compile("(?i)main|__main__|app|index|principal");
    private static final Pattern HELPER = Pattern.compile(
            "(?iu)(?:my|mis?)?_?(?:util(?:s|ity|ities|es|idades|er[ií]as?)?|helpers?|aux(?:iliar(?:es)?)?|tools|herramientas"
                    + "|lib(?:rary|rer[ií]a)?|biblioteca|common|com[uú]n|func(?:s|tions|iones)?|m[oó]dul[eo]s?"
                    + "|calc(?:ulator|uladora|ulos)?|operations|operaciones|constants|constantes|config)");
    private static final Pattern TEST =
            Pattern.compile("(?i:(?:test|prueba)s?(?:[_-].+)?|.+[_.-](?:tests?|spec))|Test\\p{Lu}.*|.+Tests?");

    private ProgramFileNames() {}

    static boolean isMain(Path file) {
        return MAIN.matcher(PathNames.stem(file)).matches();
    }

    static boolean isHelper(Path file) {
        return HELPER.matcher(PathNames.stem(file)).matches();
    }

    static boolean isTest(Path file) {
        return TEST.matcher(PathNames.stem(file)).matches();
    }
}
