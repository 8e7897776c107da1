package dev.juez.checker;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.juez.testing.Needs;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NotebookTest {
    private GradingFixture fixture;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        fixture = new GradingFixture(folder);
    }

    private Path notebook(String... cells) {
        Needs.programs("python3");
        var top = new JsonMapper().createObjectNode();
        top.withArrayProperty("cells").addObject().put("cell_type", "markdown").put("source", "# Sum");
        for (var cell : cells) {
            top.withArrayProperty("cells").addObject().put("cell_type", "code").put("source", cell);
        }
        return fixture.write("my sum.ipynb", "\uFEFF" + top);
    }

    @Test
    void onlyThePythonOfTheCellsRuns() {
        var entry = fixture.grade(notebook(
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
        assertEquals(
                Verdict.AC,
                fixture.grade(notebook("a, b = map(int, input().split())\na", "a + b  # sum", ""))
                        .verdict());
    }

    @Test
    void aSyntaxErrorNamesItsCell() {
        var entry = fixture.grade(notebook("a = 1", "%time b = 2\nprint(a b)"));
        assertEquals(Verdict.CE, entry.verdict());
        assertEquals("my sum.ipynb:5 (cell 2, line 2)", entry.compile().log().split(": ", -1)[0]);
    }

    @Test
    void whatIsNoPythonNotebookIsNotGraded() {
        assertEquals(
                "notebook-broken",
                fixture.grade(fixture.write("a.ipynb", "{\"cells\": ["))
                        .reason()
                        .code());
        var inR = "{\"cells\": [], \"metadata\": {\"kernelspec\": {\"language\": \"R\"}}}";
        assertEquals(
                "notebook-language",
                fixture.grade(fixture.write("b.ipynb", inR)).reason().code());
    }
}
