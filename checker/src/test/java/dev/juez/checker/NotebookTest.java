package dev.juez.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import org.junit.jupiter.api.Test;
import dev.juez.testing.Needs;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.file.Path;


class NotebookTest extends GradingFixture {
    private Path notebook(String... cells) {
        Needs.programs("python3");
        var top = new JsonMapper().createObjectNode();
        top.withArrayProperty("cells").addObject().put("cell_type", "markdown").put("source", "# Sum");
        for (var cell : cells) {
            top.withArrayProperty("cells").addObject().put("cell_type", "code").put("source", cell);
        }
        return write("my sum.ipynb", "\uFEFF" + top);
    }

    @Test
    void onlyThePythonOfTheCellsRuns() {
        var entry = grade(notebook(
                "!pip install x\nfrom google.colab import drive\ndrive.mount('/d')\nfiles = !ls\nlen?",
                "%%bash\necho 'no",
                "%%capture\nprint(9)",
                "%%time\nif True:\n    %cd x\na, b = map(int, input().split())\nget_ipython().system('ls')",
                "text = \"\"\"\n!a\n\"\"\"\nassert '!a' in text\nb = (b\n% 2) + 2\nb",
                "display(a + b)"));
        assertEquals(Verdict.AC, entry.verdict(), entry.toString());
    }

    @Test
    void aNotebookThatPrintsNothingAnswersWithItsLastValue() {
        assertEquals(Verdict.AC, grade(notebook("a, b = map(int, input().split())\na", "a + b  # sum", "")).verdict());
    }

    @Test
    void aSyntaxErrorNamesItsCell() {
        var entry = grade(notebook("a = 1", "%time b = 2\nprint(a b)"));
        assertEquals(Verdict.CE, entry.verdict());
        assertEquals("my sum.ipynb:5 (cell 2, line 2)", entry.compile().log().split(": ", -1)[0]);
    }

    @Test
    void whatIsNoPythonNotebookIsNotGraded() {
        assertEquals("notebook-broken", grade(write("a.ipynb", "{\"cells\": [")).reason().code());
        var inR = "{\"cells\": [], \"metadata\": {\"kernelspec\": {\"language\": \"R\"}}}";
        assertEquals("notebook-language", grade(write("b.ipynb", inR)).reason().code());
    }
}
