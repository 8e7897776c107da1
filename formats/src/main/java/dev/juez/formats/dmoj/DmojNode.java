package dev.juez.formats.dmoj;

import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.settings.UnsupportedSettings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A map in {@code init.yml}, which inherits missing keys from the maps that enclose it. */
record DmojNode(YamlValue own, Optional<DmojNode> parent) {
    DmojNode {
        for (var key : own.entries().keySet()) {
            // Such a key holds Python code.
            if (key.endsWith("+")) {
                throw PackageContents.unsupported(key, own.key(key).place());
            }
        }
        if (parent.isPresent()) {
            UnsupportedSettings.refuseKeys(own, "symlinks");
        }
    }

    static DmojNode top(YamlValue file) {
        return new DmojNode(file, Optional.empty());
    }

    List<DmojNode> within(List<YamlValue> entries) {
        return entries.stream()
                .map(entry -> new DmojNode(entry, Optional.of(this)))
                .toList();
    }

    Optional<YamlValue> find(String key) {
        return own.find(key).or(() -> parent.flatMap(outer -> outer.find(key)));
    }

    BigDecimal points() {
        return find("points").map(SettingValues::amount).orElse(BigDecimal.ONE);
    }
}
