package dev.juez.source.trace;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.LanguageFolders;
import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.tree.TreeParser;
import java.util.List;
import java.util.Optional;

/**
 * A program in which every comparison, condition and remainder is a numbered site. The program writes
 * {@code juez SITE LEFT RIGHT} on standard error when the two values at a site stand in a new relation, or are closer than
 * before. It writes {@link #STOPPED} and ends after a fixed number of comparisons.
 *
 * <p>The code that does so is in the language's folder, and its {@code trace.yaml} says how to call that code.
 */
public final class TracedSource {
    /** The line that says that a run was cut short. */
    public static final String STOPPED = "juez stopped";

    private final String source;
    private final YamlValue settings;
    private final TraceSites sites;
    private final String text;

    private TracedSource(String source, String languageId, String folder) {
        this.source = source;
        settings = settingsOf(folder);
        var root = TreeParser.forLanguage(languageId).parse(source);
        sites = new TraceSites(source, root, settings);
        var rewritten = new StringBuilder(source.substring(0, root.start()));
        append(root, rewritten);
        var runtime = LanguageFolders.readText(folder, settings.get("runtime").text());
        int place = settings.find("runtime_last").isPresent() ? rewritten.length() : endOfPrologue(root);
        text = rewritten.insert(place, "\n" + runtime + "\n") + "\n";
    }

    /** The end of the statements that the language wants first in a file. They hold no site, so rewriting moves none. */
    private int endOfPrologue(SyntaxNode root) {
        var kind = settings.find("runtime_after").map(YamlValue::text);
        return root.children().stream()
                .filter(child -> kind.equals(Optional.of(child.kind())))
                .mapToInt(SyntaxNode::end)
                .max()
                .orElse(0);
    }

    /** Whether programs in this language can be traced. */
    public static boolean supports(String languageId) {
        return LanguageFolders.readYaml(languageId, "trace.yaml").isPresent();
    }

    /** Parses the source in this process, so it must be trusted. */
    public static TracedSource of(String source, String languageId) {
        return new TracedSource(source, languageId, settingsFolder(languageId));
    }

    /** The id of the language whose {@code trace.yaml} applies. */
    private static String settingsFolder(String languageId) {
        return settingsOf(languageId).find("like").map(YamlValue::text).orElse(languageId);
    }

    private static YamlValue settingsOf(String languageId) {
        return LanguageFolders.readYaml(languageId, "trace.yaml").orElseThrow();
    }

    public String text() {
        return text;
    }

    /** The line of each site in the original source. */
    public List<Integer> lines() {
        return sites.lines();
    }

    private String startOfCall(TraceSites.Operand operand) {
        return settings.get("call").text() + "(" + operand.site() + ", " + operand.side().code + ", (";
    }

    /** Copies a node's text, with a tracing call around each value of a site. */
    private void append(SyntaxNode node, StringBuilder text) {
        var calls = sites.operandsAt(node).stream().map(this::startOfCall).toList();
        // In Python's `if-x<0`, the call would run into the keyword.
        boolean afterWord = node.start() > 0 && Character.isLetterOrDigit(source.charAt(node.start() - 1));
        text.append(afterWord && !calls.isEmpty() ? " " : "").append(String.join("", calls));
        int copied = node.start();
        for (var child : node.children()) {
            append(child, text.append(source, copied, Math.max(copied, child.start())));
            copied = Math.max(copied, child.end());
        }
        text.append(source, copied, Math.max(copied, node.end())).append("))".repeat(calls.size()));
    }
}
