package dev.juez.source.language;

import dev.juez.files.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A key under {@code other_judges} in a built-in language's {@code language.yaml}. It is not inherited by {@code like}. */
public enum OtherJudgeSetting {
    /** The language's code in the ICPC package format, if that is not its id. */
    ICPC_CODE,
    /** The names that make a file under {@code include/} a driver, the usual one first. */
    ICPC_DRIVERS,
    /** Present if a problem's {@code build} and {@code run} scripts may use the language's tools. */
    ICPC_BUILD_SCRIPTS,
    /** The extension of a CMS task's {@code sol/grader.*} in this language. */
    CMS_GRADER_EXTENSION,
    /** The name by which omegaUp tells a checker the submission's language, if that is not its id. */
    OMEGAUP_NAME,
    /** The names that make a Polygon resource a driver. */
    POLYGON_DRIVERS,
    /** The file name under which a Polygon driver imports the submission. */
    POLYGON_SUBMISSION;

    /** The values of each language that has this setting, by the language's id. */
    public Map<String, List<String>> byLanguage() {
        var values = new LinkedHashMap<String, List<String>>();
        BuiltInLanguages.FILES.forEach((id, file) -> file.find("other_judges")
                .flatMap(settings -> settings.find(name().toLowerCase(Locale.ROOT)))
                .ifPresent(value -> values.put(
                        id, value.items().stream().map(YamlValue::text).toList())));
        return values;
    }

    /** A language's values; none if it lacks this setting. */
    public List<String> valuesFor(String languageId) {
        return byLanguage().getOrDefault(languageId, List.of());
    }

    /** A language's first value. */
    public Optional<String> valueFor(String languageId) {
        return valuesFor(languageId).stream().findFirst();
    }

    /** The id of the first language that has this value. */
    public Optional<String> languageWith(String value) {
        return byLanguage().entrySet().stream()
                .filter(language -> language.getValue().contains(value))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
