package dev.juez.generator;

import dev.juez.files.Message;
import dev.juez.generator.checktestdata.LayoutTranslator;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * A spec translated to checktestdata, the language of input validators that ICPC judges run. The script accepts every
 * valid input whose lines all end in LF.
 *
 * @param text the text of the {@code .ctd} file
 * @param omissions one message for each part of the spec that checktestdata cannot express; the script accepts inputs that
 *     are invalid only in those parts
 */
public record ChecktestdataScript(String text, List<Message> omissions) {
    /** The script for a problem with no spec. It accepts any lines of text that have no control characters. */
    public static final ChecktestdataScript ANY_TEXT = new ChecktestdataScript(LayoutTranslator.ANY_TEXT, List.of());

    /** Translates a spec, and adds a condition that the inputs must also meet, such as a subtask's. */
    public static ChecktestdataScript of(Spec spec, Condition condition) {
        var gaps = new LinkedHashSet<Message>();
        var script = LayoutTranslator.translate(spec.layout(), spec.declared(), condition.constraints(), gaps);
        return new ChecktestdataScript(script, List.copyOf(gaps));
    }
}
