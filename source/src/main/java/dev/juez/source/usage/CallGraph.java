package dev.juez.source.usage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The calls among a program's own functions. A cycle in them is recursion. */
final class CallGraph {
    private record Call(Scope callee, int line) {}

    private final Map<Scope, List<Call>> calls = new HashMap<>();

    void addCall(Scope caller, Scope callee, int line) {
        calls.computeIfAbsent(caller, unseen -> new ArrayList<>()).add(new Call(callee, line));
    }

    /** The function's calls that lead back to it. A cycle through a lambda is reported at the call that has a name. */
    List<UsedConstruct> recursiveCallsIn(Scope caller) {
        return calls.getOrDefault(caller, List.of()).stream()
                .filter(call -> !call.callee().name.isEmpty() || call.callee().equals(caller))
                .filter(call -> leadsTo(call.callee(), caller, new HashSet<>()))
                .map(call ->
                        new UsedConstruct(UsedConstruct.Kind.RECURSION, call.callee().name, caller.file, call.line()))
                .toList();
    }

    private boolean leadsTo(Scope from, Scope goal, Set<Scope> seen) {
        return from.equals(goal)
                || (seen.add(from)
                        && calls.getOrDefault(from, List.of()).stream()
                                .anyMatch(call -> leadsTo(call.callee(), goal, seen)));
    }
}
