@param dev.juez.classroom.page.ClassPage page
@param dev.juez.checker.Report.Entry entry
<button type="button" class="link" data-entry="${page.indexOf(entry)}"><bdi>${page.nameOf(entry)}</bdi></button>
