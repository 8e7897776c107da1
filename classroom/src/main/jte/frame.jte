@import dev.juez.classroom.page.*
@param Frame frame
@param Words w
@param String title
@param gg.jte.Content content
<!DOCTYPE html>
<html lang="${w.language()}">
<head>
<meta charset="utf-8">
<meta name="generator" content="${frame.generator()}">
<meta http-equiv="Content-Security-Policy" content="${frame.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<style>$unsafe{frame.style()}</style>
</head>
<body>
${content}
@if(!frame.script().isEmpty())
  <script type="module">$unsafe{frame.script()}</script>
@endif
</body>
</html>
