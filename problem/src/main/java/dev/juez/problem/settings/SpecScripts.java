package dev.juez.problem.settings;

import dev.juez.formats.export.ValidatorScripts;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.ChecktestdataScript;
import dev.juez.generator.Condition;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Translates a problem's spec and its subtasks' conditions to checktestdata, for an export to the ICPC format. */
public final class SpecScripts {
    private SpecScripts() {}

    public static ValidatorScripts translate(ProblemFolder folder) {
        if (!Files.exists(folder.spec())) {
            return new ValidatorScripts(ChecktestdataScript.ANY_TEXT.text(), Map.of(), List.of());
        }
        var settings = TestSetSettings.read(folder);
        var spec = settings.spec().orElseThrow();
        var allInputs = ChecktestdataScript.of(spec, Condition.ALWAYS);
        var omissions = new ArrayList<>(allInputs.omissions());
        var bySubtask = new TreeMap<String, String>();
        for (var subtask : settings.subtasks()) {
            if (!subtask.whereText().isEmpty()) {
                var script = ChecktestdataScript.of(spec, subtask.where());
                bySubtask.put(subtask.group().replaceFirst(".*/", ""), script.text());
                omissions.addAll(script.omissions());
            }
        }
        return new ValidatorScripts(allInputs.text(), bySubtask, omissions);
    }
}
