package dev.juez.source.console;

import dev.juez.files.yaml.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One habit of console programs, and what makes it work under a judge. In {@code replacement} and {@code compilerFlags},
 * {@code $1} stands for the first group of the match, and so on.
 *
 * @param find finds the habit in code whose comments and strings are blanked
 * @param seesStrings whether {@code find} is given the whole text instead
 * @param statement whether only a match that starts a statement counts
 * @param afterPausePrompt whether only a match that follows a text such as "Press Enter" counts
 * @param unless turns this off for a program that has a match anywhere in its text
 * @param replacement takes the place of the first group
 * @param runtimeFlags go right after the first word of the command that runs the program
 */
record Adaptation(
        Pattern find,
        boolean seesStrings,
        boolean statement,
        boolean afterPausePrompt,
        Optional<Pattern> unless,
        Optional<String> replacement,
        List<String> compilerFlags,
        List<String> runtimeFlags) {
    // The n is that of a \n just before the word.
    private static final String PRESS = "\\bn?(?:press|presion|puls|oprim|apriet|hit)";
    private static final String KEY = "(?:enter|intro|tecla|key|return)\\b";

    /** As in "Type your name and press Enter". */
    private static final String ASKS_FOR_DATA =
            "[^\"\\n]*\\bn?(?:escrib|ingres|introdu|digit|tecle|dame|type|enter )[^\"\\n]*" + PRESS;

    private static final String ASKS_FOR_KEY = "(?:" + PRESS + "[^\"\\n]{0,30}" + KEY + "|" + KEY
            + "\\W{1,3}(?:para|to) (?:contin|sal|termin|volv|empez|comenz|inici|start|exit|quit))";
    private static final String PRINTS_BLANKS = "(?:[\\w.]*(?:print(?:f|ln)?|puts)\\((?:\"(?:\\\\n| )*\")?\\)"
            + "|(?:std::)?cout\\s*<<\\s*(?:std::)?endl)\\s*;\\s*";
    private static final String CLEARS_INPUT = "[\\w.:]*(?:flush|ignore|sync)\\([^;]*;\\s*";

    /** A statement that prints a request for a key, and after it none that matters. */
    private static final Pattern PAUSE_PROMPT =
            Pattern.compile("(?i)\"(?!" + ASKS_FOR_DATA + ")[^\"\\n]*" + ASKS_FOR_KEY + "[^\"\\n]*\"[^;\"]*;\\s*(?:"
                    + PRINTS_BLANKS + ")*(?:" + CLEARS_INPUT + ")?(?:try\\s*\\{\\s*)?\\z");

    private static final int PROMPT_REACH = 250;
    private static final Pattern GROUP = Pattern.compile("\\$(\\d)");

    static Adaptation of(YamlValue entry) {
        entry.requireOnlyKeys(
                "find", "sees_strings", "statement", "after_pause_prompt", "unless", "put", "compile", "run");
        // A long pattern is written as a list of its pieces.
        var find = String.join("", ConsoleRules.words(entry, "find"));
        return new Adaptation(
                Pattern.compile(find, Pattern.MULTILINE),
                entry.find("sees_strings").map(YamlValue::flag).orElse(false),
                entry.find("statement").map(YamlValue::flag).orElse(false),
                entry.find("after_pause_prompt").map(YamlValue::flag).orElse(false),
                entry.find("unless").map(pattern -> Pattern.compile(pattern.text())),
                entry.find("put").map(YamlValue::text),
                ConsoleRules.words(entry, "compile"),
                ConsoleRules.words(entry, "run"));
    }

    /** @param code the text with its comments and strings blanked */
    List<MatchResult> matchesIn(String text, String code) {
        return find.matcher(seesStrings ? text : code)
                .results()
                .filter(match -> !statement || Statements.startAt(code, match.start()))
                .filter(match -> !afterPausePrompt
                        || PAUSE_PROMPT
                                .matcher(text)
                                .region(Math.max(0, match.start(1) - PROMPT_REACH), match.start(1))
                                .find())
                .toList();
    }

    /** The template with each group's place filled from the text. */
    static String fill(String template, MatchResult match, String text) {
        return GROUP.matcher(template).replaceAll(slot -> {
            int group = Integer.parseInt(slot.group(1));
            return Matcher.quoteReplacement(text.substring(match.start(group), match.end(group)));
        });
    }
}
