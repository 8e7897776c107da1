package dev.juez.generator;

import dev.juez.files.Message;
import dev.juez.generator.ctd.Translation;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A spec as a script of checktestdata, the language of input validators that ICPC judges run. It accepts every valid
 * input whose lines all end in LF.
 *
 * @param gaps what it does not check, so that it accepts some invalid inputs too
 * @hidden
 */
public record Checktestdata(String script, List<Message> gaps) {
    /** For any input that has no spec: lines of text with no control characters. */
    public static final Checktestdata ANY_TEXT = new Checktestdata(Translation.ANY_TEXT, List.of());

    /** The script for the inputs of a spec that meet a condition. */
    public static Checktestdata of(Spec spec, Condition condition) {
        var gaps = new LinkedHashSet<Message>();
        var script = Translation.of(spec.layout(), spec.declared(), condition.rules(), gaps);
        return new Checktestdata(script, List.copyOf(gaps));
    }
}
