@param dev.juez.checker.Verdict verdict
@param dev.juez.classroom.page.PageText text
<abbr class="verdict ${verdict}" title="${text.of(verdict)}">${text.code(verdict)}</abbr>
