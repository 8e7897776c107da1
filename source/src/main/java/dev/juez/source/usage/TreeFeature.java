package dev.juez.source.usage;

import java.util.Locale;

/** What a {@code tree.yaml} may list under {@code features}. docs/reference/languages.md explains each. */
enum TreeFeature {
    ASSIGNMENT_DECLARES,
    DECLARED_CONSTANTS,
    DEFAULT_ARGUMENTS,
    FUNCTIONS_ARE_VALUES,
    IMPLICIT_THIS,
    MACROS,
    NAMESPACES,
    OVERLOADS,
    QUALIFIED_NAMES_IMPORT,
    SHARED_TOP_LEVEL,
    TOP_LEVEL_CODE;

    private final String yamlName = name().toLowerCase(Locale.ROOT);

    String yamlName() {
        return yamlName;
    }
}
