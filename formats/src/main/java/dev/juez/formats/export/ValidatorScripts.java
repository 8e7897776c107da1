package dev.juez.formats.export;

import dev.juez.files.Message;
import java.util.List;
import java.util.Map;

/**
 * A problem's spec as checktestdata scripts, which an ICPC package gets as input validators.
 *
 * @param allInputs the script for every input; for a problem with no spec, a script that accepts any text
 * @param bySubtask a stricter script for each subtask that has a condition, by the name of the subtask's folder
 * @param omissions a warning for each constraint that checktestdata cannot express
 */
public record ValidatorScripts(String allInputs, Map<String, String> bySubtask, List<Message> omissions) {
    /** For a writer that needs no scripts. */
    public static final ValidatorScripts NONE = new ValidatorScripts("", Map.of(), List.of());
}
