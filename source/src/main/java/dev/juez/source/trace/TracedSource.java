package dev.juez.source.trace;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.LanguageFolders;
import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.tree.TreeParser;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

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

    private static final int MOST_SITES = 400;
    private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "!=", "===", "!==");
    private static final Set<String> LOGICAL = Set.of("&&", "||", "!", "and", "or", "not");
    private static final Set<String> PARENTHESES = Set.of("parenthesized_expression", "condition_clause");
    private static final Pattern MIN_OR_MAX = Pattern.compile("(?:std::|Math\\.)?(?:min|max)");

    private final String source;
    private final YamlValue settings;
    private final Pattern untraced;
    private final Pattern nullLike;
    private final List<Integer> lines = new ArrayList<>();

    /** For each node, the starts of the calls to put around it. */
    private final IdentityHashMap<SyntaxNode, List<String>> wrappers = new IdentityHashMap<>();

    private final String text;

    private TracedSource(String source, String languageId, String folder) {
        this.source = source;
        settings = settingsOf(folder);
        untraced = Pattern.compile(settings.get("untraced").text());
        nullLike = Pattern.compile(settings.get("null_like").text());
        var root = TreeParser.forLanguage(languageId).parse(source);
        findSites(root);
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
        return lines;
    }

    private void findSites(SyntaxNode node) {
        var start = source.substring(node.start(), Math.min(node.end(), node.start() + 100));
        if (untraced.matcher(node.kind() + "." + node.field() + " " + start).lookingAt()) {
            return;
        }
        var children = node.children().stream()
                .filter(child -> !child.kind().endsWith("comment"))
                .toList();
        for (int at = 0; at < children.size() && isOperation(node); at++) {
            var operator = children.get(at).kind();
            if (COMPARISONS.contains(operator) && at > 0 && at + 1 < children.size()) {
                addPair(children.get(at - 1), children.get(at + 1));
            } else if (operator.equals("%")) {
                addAgainstZero(node);
            } else if (LOGICAL.contains(operator)) {
                node.namedChildren().forEach(this::addCondition);
            }
        }
        children.stream().filter(child -> child.field().equals("condition")).forEach(this::addCondition);
        node.child("arguments")
                .filter(list -> list.namedChildren().size() == 2
                        && list.namedChildren().stream()
                                .noneMatch(each ->
                                        each.kind().matches("keyword_argument|.*(?:splat|spread_element|lambda.*)"))
                        && MIN_OR_MAX
                                .matcher(source.substring(node.start(), list.start()))
                                .matches())
                .ifPresent(list -> addPair(
                        list.namedChildren().get(0), list.namedChildren().get(1)));
        children.forEach(this::findSites);
    }

    private static boolean isOperation(SyntaxNode node) {
        return node.kind().matches("(?:binary|unary)_expression|(?:binary|boolean|comparison|not)_operator");
    }

    private void addCondition(SyntaxNode condition) {
        var inner = condition.namedChildren();
        if (PARENTHESES.contains(condition.kind())) {
            inner.stream().skip(Math.max(0, inner.size() - 1)).forEach(this::addCondition);
        } else if (condition.named()
                && !condition
                        .kind()
                        .matches("true|false|.*(?:literal|number|integer|declaration|statement)|instanceof_expression")
                && !(isOperation(condition)
                        && condition.children().stream()
                                .map(SyntaxNode::kind)
                                .anyMatch(operator -> COMPARISONS.contains(operator)
                                        || LOGICAL.contains(operator)
                                        || operator.equals("%")))) {
            addAgainstZero(condition);
        }
    }

    /** A null pointer has no type of its own, so it cannot be passed through a call. */
    private void addPair(SyntaxNode left, SyntaxNode right) {
        if (nullLike.matcher(right.textIn(source)).matches()) {
            addAgainstZero(left);
        } else if (nullLike.matcher(left.textIn(source)).matches()) {
            addAgainstZero(right);
        } else {
            newSite(left).ifPresent(site -> {
                wrap(left, site, "0");
                wrap(right, site, "1");
            });
        }
    }

    private void addAgainstZero(SyntaxNode value) {
        newSite(value).ifPresent(site -> wrap(value, site, "2"));
    }

    private Optional<Integer> newSite(SyntaxNode node) {
        if (lines.size() == MOST_SITES) {
            return Optional.empty();
        }
        lines.add(node.line());
        return Optional.of(lines.size() - 1);
    }

    /** @param side 0 for a left operand, 1 for a right one, and 2 for a value that is compared with zero */
    private void wrap(SyntaxNode node, int site, String side) {
        wrappers.computeIfAbsent(node, unwrapped -> new ArrayList<>())
                .add(settings.get("call").text() + "(" + site + ", " + side + ", (");
    }

    private void append(SyntaxNode node, StringBuilder text) {
        var calls = wrappers.getOrDefault(node, List.of());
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
