package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import java.util.Map;

/**
 * Adds the variables that one file declares to their scopes.
 *
 * @param fields the whole program's, by name alone, since a receiver's class is often unknown
 */
record VariableTable(ExpressionReader reader, Map<String, ProgramVariable> fields) {
    ProgramVariable declare(SyntaxNode name, SyntaxNode declaration, Scope scope, String type) {
        var variable =
                scope.variables.computeIfAbsent(reader.text(name), unseen -> new ProgramVariable(declaration.end()));
        variable.global |= scope.kind == Scope.Kind.FILE;
        if (!type.isEmpty()) {
            variable.types.add(type);
            if (scope.kind == Scope.Kind.CLASS) {
                field(reader.text(name)).types.add(type);
            }
        }
        return variable;
    }

    ProgramVariable field(String name) {
        return fields.computeIfAbsent(name, unseen -> new ProgramVariable(0));
    }
}
