package dev.juez.checker.score;

import dev.juez.checker.TestSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which groups a group depends on. */
final class GroupRequirements {
    private GroupRequirements() {}

    /** For each group, the earlier ones that it requires, directly or not. A name stands for the groups in it too. */
    static List<BitSet> of(List<TestSet.Group> groups) {
        var all = new ArrayList<BitSet>();
        for (var group : groups) {
            var required = new BitSet();
            for (int earlier = 0; earlier < all.size(); earlier++) {
                var name = groups.get(earlier).name() + "/";
                if (group.requires().stream().anyMatch(wanted -> name.startsWith(wanted + "/"))) {
                    required.set(earlier);
                    required.or(all.get(earlier));
                }
            }
            all.add(required);
        }
        return all;
    }
}
