package dev.juez.source.trace;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.tree.SyntaxNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds and numbers the places of a program where two values are compared, or one is tested against zero. */
final class TraceSites {
    private static final int MAX_SITES = 400;
    private static final Set<String> COMPARISONS = Set.of("<", "<=", ">", ">=", "==", "!=", "===", "!==");
    private static final Set<String> LOGICAL = Set.of("&&", "||", "!", "and", "or", "not");
    private static final Set<String> PARENTHESES = Set.of("parenthesized_expression", "condition_clause");
    private static final Pattern MIN_OR_MAX = Pattern.compile("(?:std::|Math\\.)?(?:min|max)");
    private static final Pattern NOT_A_PLAIN_ARGUMENT =
            Pattern.compile("keyword_argument|.*(?:splat|spread_element|lambda.*)");
    private static final Pattern UNTRACED_CONDITION =
            Pattern.compile("true|false|.*(?:literal|number|integer|declaration|statement)|instanceof_expression");

    /** Which of a site's values an expression is. */
    enum Side {
        LEFT(0),
        RIGHT(1),
        AGAINST_ZERO(2);

        /** What the tracing code in each language's folder knows it by. */
        final int code;

        Side(int code) {
            this.code = code;
        }
    }

    record Operand(int site, Side side) {}

    private final String source;
    private final Pattern untraced;
    private final Pattern nullLike;
    private final List<Integer> lines = new ArrayList<>();
    private final IdentityHashMap<SyntaxNode, List<Operand>> operands = new IdentityHashMap<>();

    /** @param settings the language's {@code trace.yaml} */
    TraceSites(String source, SyntaxNode root, YamlValue settings) {
        this.source = source;
        untraced = Pattern.compile(settings.get("untraced").text());
        nullLike = Pattern.compile(settings.get("null_like").text());
        findSites(root);
    }

    /** The line of each site. */
    List<Integer> lines() {
        return lines;
    }

    /** The sites at which this expression is a value, the outermost first. */
    List<Operand> operandsAt(SyntaxNode node) {
        return operands.getOrDefault(node, List.of());
    }

    private void findSites(SyntaxNode node) {
        var start = source.substring(node.start(), Math.min(node.end(), node.start() + 100));
        if (untraced.matcher(node.kind() + "." + node.field() + " " + start).lookingAt()) {
            return;
        }
        var children = node.children().stream()
                .filter(child -> !child.kind().endsWith("comment"))
                .toList();
        if (isOperation(node)) {
            addOperators(node, children);
        }
        children.stream().filter(child -> child.field().equals("condition")).forEach(this::addCondition);
        node.child("arguments")
                .filter(arguments -> isMinOrMaxOfTwo(node, arguments))
                .map(SyntaxNode::namedChildren)
                .ifPresent(pair -> addPair(pair.get(0), pair.get(1)));
        children.forEach(this::findSites);
    }

    /** An operation may have several operators, as Python's {@code a < b < c} has. */
    private void addOperators(SyntaxNode operation, List<SyntaxNode> parts) {
        for (int at = 0; at < parts.size(); at++) {
            var operator = parts.get(at).kind();
            if (COMPARISONS.contains(operator) && at > 0 && at + 1 < parts.size()) {
                addPair(parts.get(at - 1), parts.get(at + 1));
            } else if (operator.equals("%")) {
                addAgainstZero(operation);
            } else if (LOGICAL.contains(operator)) {
                operation.namedChildren().forEach(this::addCondition);
            }
        }
    }

    private boolean isMinOrMaxOfTwo(SyntaxNode call, SyntaxNode argumentList) {
        var arguments = argumentList.namedChildren();
        return arguments.size() == 2
                && arguments.stream().map(SyntaxNode::kind).noneMatch(NOT_A_PLAIN_ARGUMENT.asMatchPredicate())
                && MIN_OR_MAX
                        .matcher(source.substring(call.start(), argumentList.start()))
                        .matches();
    }

    private void addCondition(SyntaxNode condition) {
        var inner = condition.namedChildren();
        if (PARENTHESES.contains(condition.kind())) {
            inner.stream().skip(Math.max(0, inner.size() - 1)).forEach(this::addCondition);
        } else if (condition.named()
                && !UNTRACED_CONDITION.matcher(condition.kind()).matches()
                && !hasOwnSites(condition)) {
            addAgainstZero(condition);
        }
    }

    private static boolean hasOwnSites(SyntaxNode node) {
        return isOperation(node)
                && node.children().stream()
                        .map(SyntaxNode::kind)
                        .anyMatch(operator ->
                                COMPARISONS.contains(operator) || LOGICAL.contains(operator) || operator.equals("%"));
    }

    private static boolean isOperation(SyntaxNode node) {
        return node.kind().matches("(?:binary|unary)_expression|(?:binary|boolean|comparison|not)_operator");
    }

    /** A null pointer has no type of its own, so it cannot be passed through a call. */
    private void addPair(SyntaxNode left, SyntaxNode right) {
        if (nullLike.matcher(right.textIn(source)).matches()) {
            addAgainstZero(left);
        } else if (nullLike.matcher(left.textIn(source)).matches()) {
            addAgainstZero(right);
        } else {
            newSite(left).ifPresent(site -> {
                addOperand(left, site, Side.LEFT);
                addOperand(right, site, Side.RIGHT);
            });
        }
    }

    private void addAgainstZero(SyntaxNode value) {
        newSite(value).ifPresent(site -> addOperand(value, site, Side.AGAINST_ZERO));
    }

    private Optional<Integer> newSite(SyntaxNode node) {
        if (lines.size() == MAX_SITES) {
            return Optional.empty();
        }
        lines.add(node.line());
        return Optional.of(lines.size() - 1);
    }

    private void addOperand(SyntaxNode node, int site, Side side) {
        operands.computeIfAbsent(node, unseen -> new ArrayList<>()).add(new Operand(site, side));
    }
}
