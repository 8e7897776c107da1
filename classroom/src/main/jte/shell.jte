@import dev.juez.classroom.page.*
@param PageShell shell
@param PageText text
@param String title
@param gg.jte.Content content
<!DOCTYPE html>
<html lang="${text.language()}">
<head>
<meta charset="utf-8">
<meta name="generator" content="${shell.generator()}">
<meta http-equiv="Content-Security-Policy" content="${shell.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<style>$unsafe{shell.style()}</style>
</head>
<body>
${content}
@if(!shell.script().isEmpty())
  <script type="module">$unsafe{shell.script()}</script>
@endif
</body>
</html>
