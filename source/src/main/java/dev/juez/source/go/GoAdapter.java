package dev.juez.source.go;

import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.util.regex.Pattern;

/** Lets Go be written as an IDE saves it: in a package named after its folder, and under any file name. */
public final class GoAdapter extends LanguageAdapter {
    private static final Pattern PACKAGE = Pattern.compile("(?U)\\A\\s*+package\\s++(\\w++)");

    public GoAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    /** Go skips a file whose name starts with a dot or an underscore, or ends like a test's. */
    @Override
    public String fileStem(String stem, String text) {
        return stem.replaceFirst("^[._]", "x$0").replaceFirst("_test$", "_test_");
    }

    @Override
    public String fitToFile(String text, String stem) {
        var clause = PACKAGE.matcher(patterns.codeOnly(text));
        return clause.find() ? text.substring(0, clause.start(1)) + "main" + text.substring(clause.end(1)) : text;
    }
}
