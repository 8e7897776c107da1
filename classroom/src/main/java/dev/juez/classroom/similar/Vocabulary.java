package dev.juez.classroom.similar;

import dev.juez.checker.Report;
import dev.juez.source.syntax.Lexer;
import dev.juez.source.syntax.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A language's words, by which tokens lose what a copier changes without understanding the program. */
enum Vocabulary {
    NATIVE(
            Lexer.CPP,
            "c cpp cc cxx c++ h hpp",
            "switch case default do goto struct class union enum typedef using namespace template typename operator new delete this sizeof try catch throw",
            "int long short char bool float double unsigned signed void auto",
            "const constexpr static inline register public private protected"),
    JAVA(
            Lexer.JAVA,
            "java",
            "switch case default do class interface enum extends implements new this super instanceof try catch finally throw throws null",
            "int long short byte char boolean float double void",
            "final static public private protected"),
    PYTHON(
            Lexer.PYTHON,
            "python py py3",
            "def class elif in is not and or lambda with as try except finally raise yield del global nonlocal assert None",
            "",
            "pass"),
    JAVASCRIPT(
            Lexer.JAVASCRIPT,
            "javascript js mjs cjs",
            "switch case default do function class extends new this in typeof instanceof try catch finally throw await yield null",
            "var let const",
            ""),
    RUST(
            Lexer.RUST,
            "rust rs",
            "fn let loop match in as struct enum impl trait mod where self Self move ref const static",
            "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 bool char",
            "mut pub"),
    OTHER(
            Lexer.OTHER,
            "",
            "then do begin end until repeat case switch in def fun func function procedure class var let val",
            "",
            "");

    private static final Set<String> EVERYWHERE = words("if else for while break continue return");
    private static final Set<String> TRUTHS = words("true false True False");
    private static final Set<String> LAYOUT = Set.of("{", "}", ";", SourceToken.END);
    private static final String TYPE = "type";

    private final Lexer lexer;
    private final String names;
    private final String keywords;
    private final String types;
    private final String ignored;

    /**
     * A token as it is compared.
     *
     * @param name whether the text is an identifier, of which only the repetitions count
     * @param start where it is in the source
     */
    record Word(String text, boolean name, int start) {}

    Vocabulary(Lexer lexer, String names, String keywords, String types, String ignored) {
        this.lexer = lexer;
        this.names = names;
        this.keywords = keywords;
        this.types = types;
        this.ignored = ignored;
    }

    /** That of an entry's language or, for a row of the teacher's own such as {@code pypy}, of its extension. */
    static Vocabulary of(Report.Entry entry) {
        var file = entry.sources().get(0).name().toLowerCase(Locale.ROOT);
        for (var name : List.of(String.valueOf(entry.language()), file.substring(file.lastIndexOf('.') + 1))) {
            for (var each : values()) {
                if (each != OTHER && words(each.names).contains(name)) {
                    return each;
                }
            }
        }
        return OTHER;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" "));
    }

    /** The tokens of a source as they are written. */
    List<String> tokens(String source) {
        return lexer.tokens(source).stream().map(SourceToken::text).toList();
    }

    /** Each function of a source, and then all that is outside them. */
    List<List<Word>> passages(String source) {
        var tokens = lexer.tokens(source);
        var parts = this == PYTHON ? Functions.byIndentation(tokens, source) : Functions.byBraces(tokens);
        var kept = words(keywords);
        var typeWords = words(types);
        var dropped = words(ignored);
        return parts.stream().map(part -> spell(part, kept, typeWords, dropped)).toList();
    }

    private List<Word> spell(List<SourceToken> tokens, Set<String> kept, Set<String> typeWords, Set<String> dropped) {
        var words = new ArrayList<Word>();
        for (int at = 0; at < tokens.size(); at++) {
            var token = tokens.get(at);
            var text = token.text();
            if (text.equals("std")
                    && at + 1 < tokens.size()
                    && tokens.get(at + 1).text().equals("::")) {
                at++;
            } else if (token.kind() == SourceToken.Kind.NUMBER || TRUTHS.contains(text)) {
                words.add(new Word("0", false, token.start()));
            } else if (token.kind() == SourceToken.Kind.STRING) {
                if (this != PYTHON || !isDocstring(tokens, at)) {
                    words.add(new Word("\"", false, token.start()));
                }
            } else if (token.kind() == SourceToken.Kind.ANGLE) {
                text.chars().forEach(angle -> words.add(new Word(Character.toString(angle), false, token.start())));
            } else if (typeWords.contains(text)) {
                // `unsigned long long` is one type, as `int` is.
                if (at == 0 || !typeWords.contains(tokens.get(at - 1).text())) {
                    words.add(new Word(TYPE, false, token.start()));
                }
            } else if (!LAYOUT.contains(text) && !dropped.contains(text)) {
                boolean name =
                        token.kind() == SourceToken.Kind.WORD && !kept.contains(text) && !EVERYWHERE.contains(text);
                words.add(new Word(text, name, token.start()));
            }
        }
        return words;
    }

    private static boolean isDocstring(List<SourceToken> tokens, int at) {
        return (at == 0 || tokens.get(at - 1).text().equals(SourceToken.END))
                && (at + 1 == tokens.size() || tokens.get(at + 1).text().equals(SourceToken.END));
    }
}
