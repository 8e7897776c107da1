package dev.juez.source.usage;

import dev.juez.files.yaml.YamlValue;
import dev.juez.source.language.LanguageFolders;
import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.tree.TreeParser;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A language's {@code tree.yaml}. docs/reference/languages.md explains its keys. */
final class TreeVocabulary {
    private final YamlValue yaml;
    private final Map<TreeKey, List<String>> lists = new EnumMap<>(TreeKey.class);
    private final Map<TreeKey, List<Pattern>> patterns = new EnumMap<>(TreeKey.class);

    TreeVocabulary(String languageId) {
        yaml = LanguageFolders.readYaml(languageId, TreeParser.SETTINGS_FILE).orElseThrow();
    }

    /** A key's value here, or else in the language that this one is based on. */
    private Optional<YamlValue> find(String key) {
        return yaml.find(key)
                .or(() -> yaml.find("based_on").flatMap(base -> new TreeVocabulary(base.text()).find(key)));
    }

    private List<String> words(TreeKey key) {
        return lists.computeIfAbsent(
                key,
                unseen -> find(key.yamlName()).stream()
                        .flatMap(value -> value.items().stream())
                        .map(YamlValue::text)
                        .toList());
    }

    boolean lists(TreeKey key, String word) {
        return words(key).contains(word);
    }

    boolean has(TreeFeature feature) {
        return lists(TreeKey.FEATURES, feature.yamlName());
    }

    List<Pattern> patterns(TreeKey key) {
        return patterns.computeIfAbsent(
                key,
                unseen -> words(key).stream()
                        .map(each -> Pattern.compile(each, Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS))
                        .toList());
    }

    /** Whether one of the key's patterns is found in the text. */
    boolean matches(TreeKey key, String text) {
        return patterns(key).stream().anyMatch(each -> each.matcher(text).find());
    }

    /** For a key whose entries are a node kind followed by roles, such as {@code call function}: this node's roles. */
    Optional<List<String>> roles(TreeKey key, SyntaxNode node) {
        return words(key).stream()
                .filter(each -> node.named() && each.startsWith(node.kind() + " "))
                .findFirst()
                .map(each -> List.of(each.substring(node.kind().length() + 1).split(" ", -1)));
    }

    /** The child of this node in the role at this index. A role is a field, a kind, {@code first} or {@code last}. */
    Optional<SyntaxNode> part(TreeKey key, SyntaxNode node, int index) {
        return roles(key, node).filter(roles -> index < roles.size()).flatMap(roles -> switch (roles.get(index)) {
            case "first" -> node.namedChildren().stream().findFirst();
            case "last" -> node.children().stream().reduce((earlier, later) -> later);
            default -> node.child(roles.get(index));
        });
    }
}
