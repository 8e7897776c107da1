@param dev.juez.checker.Verdict verdict
@param dev.juez.classroom.page.Words w
<abbr class="verdict ${verdict}" title="${w.of(verdict)}">${w.code(verdict)}</abbr>
