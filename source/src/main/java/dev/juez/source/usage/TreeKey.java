package dev.juez.source.usage;

import java.util.Locale;

/** The keys of a {@code tree.yaml} that hold lists. docs/reference/languages.md explains each. */
enum TreeKey {
    ARGUMENT_LISTS,
    ASSIGNMENTS,
    BASE_LISTS,
    CALLED_IMPLICITLY,
    CALLS,
    CHANGING_METHODS,
    CLASSES,
    CONSTANT,
    CONSTRUCTORS,
    CREATIONS,
    DECLARATIONS,
    DECORATED,
    ELEMENTS,
    ENTRY_POINTS,
    EXPORT_TARGETS,
    FEATURES,
    FOR_LOOPS,
    FUNCTIONS,
    FUNCTION_DECLARATORS,
    FUNCTION_PARTS,
    GLOBAL_DECLARATIONS,
    GLOBAL_OBJECTS,
    HEADERS,
    IGNORED,
    IMPORTS,
    IMPORT_PATTERNS,
    INDIRECT_TYPES,
    INFERRED_TYPES,
    INVOKING_METHODS,
    LIBRARY_METHODS,
    LIBRARY_PACKAGES,
    LIBRARY_TYPES,
    LITERALS,
    LOCAL_PROTOTYPES,
    MAIN_GUARDS,
    MEMBERS,
    METHOD_REFERENCES,
    NAMES,
    OBJECT_METHODS,
    OUTER_DECLARATIONS,
    PARAMETER_LISTS,
    PATTERNS,
    PATTERN_LISTS,
    PROPERTIES,
    SELF,
    SORTING,
    STATIC,
    SUPER,
    VARYING_VALUES,
    WHILE_LOOPS,
    WRAPPERS;

    private final String yamlName = name().toLowerCase(Locale.ROOT);

    String yamlName() {
        return yamlName;
    }
}
