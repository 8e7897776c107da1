package dev.juez.problem.format.judges;

import dev.juez.files.Yaml;
import dev.juez.problem.format.JudgingFile;
import dev.juez.problem.format.Unsupported;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A map in {@code init.yml}, which takes what it does not say from those around it. */
record DmojNode(Yaml own, Optional<DmojNode> around) {
    DmojNode {
        for (var key : own.entries().keySet()) {
            // Such a key holds Python code.
            if (key.endsWith("+")) {
                throw Contents.unsupported(key, own.key(key).place());
            }
        }
        if (around.isPresent()) {
            Unsupported.keys(own, "symlinks");
        }
    }

    static DmojNode top(Yaml file) {
        return new DmojNode(file, Optional.empty());
    }

    List<DmojNode> within(List<Yaml> entries) {
        return entries.stream()
                .map(entry -> new DmojNode(entry, Optional.of(this)))
                .toList();
    }

    Optional<Yaml> find(String key) {
        return own.find(key).or(() -> around.flatMap(outer -> outer.find(key)));
    }

    BigDecimal points() {
        return find("points").map(JudgingFile::amount).orElse(BigDecimal.ONE);
    }
}
