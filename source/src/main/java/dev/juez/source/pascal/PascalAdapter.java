package dev.juez.source.pascal;

import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.util.regex.Pattern;

/** Lets Pascal be written as Lazarus and Delphi save it. */
public final class PascalAdapter extends LanguageAdapter {
    /** A project's icon and version, and the namespace of Delphi's standard units. */
    private static final Pattern IDE_TEXT = Pattern.compile(
            "(?i)\\{\\$R[ \\t]++\\*\\.res[ \\t]*+}|\\bSystem\\.(?=(?:SysUtils|Math|StrUtils|Classes|DateUtils)\\s*+[,;.])");

    public PascalAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    @Override
    public boolean ignoresNameCase() {
        return true;
    }

    @Override
    public String fitToFile(String text, String stem) {
        return IDE_TEXT.matcher(text).replaceAll("");
    }
}
