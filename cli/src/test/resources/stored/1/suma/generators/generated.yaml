# Written by `juez generate`, which replaces only the files listed here.
format: 1
seed: 7
files:
- {path: "data/sample/test_group.yaml", recipe: "group", sha256: "bfcaa86a0c403596eb97bad38957b7479bb545bc1544eb1cf73de3be07965ef6"}
- {path: "data/secret/01-corta/001-max-all-max-for-corta.ans", recipe: "answer", sha256: "873cf3b1e4f23454700801f646b785edf54fe87150bbda8c8c0a7f657fc01979"}
- {path: "data/secret/01-corta/001-max-all-max-for-corta.in", recipe: "automatic", en: "largest input: every size and value at its greatest", es: "entrada máxima: todos los tamaños y valores en su máximo", sha256: "3117ab16066b3e77321d399ec8704fbfe930031ea1528ded6a381ebcf70f239e"}
- {path: "data/secret/01-corta/test_group.yaml", recipe: "group", sha256: "722bb6d694ad3b2efbd4d11601573b01fba900ea7e919d09236fb7aa3f8b7ce9"}
- {path: "data/secret/02-completa/001-max-all-max.ans", recipe: "answer", sha256: "c8affad00ed2ddee4851f27aceada2e3de0de1a683a7e437b9961f2563989d6c"}
- {path: "data/secret/02-completa/001-max-all-max.in", recipe: "automatic", en: "largest input: every size and value at its greatest", es: "entrada máxima: todos los tamaños y valores en su máximo", sha256: "8dbcf4832ab793d15cb70e9f96bac19a18f096c20f5244f4ce71bf3c73f4f23c"}
- {path: "data/secret/02-completa/002-tres.ans", recipe: "answer", sha256: "f54bf126c7b0a280629c0102fcf3b37a17b82cb7fa901ac29684a270a37bd324"}
- {path: "data/secret/02-completa/002-tres.in", recipe: "extra", en: "asked for, with `N == 3`", es: "pedido, con `N == 3`", sha256: "2149f74dc4c490387045a2512828c8c4a8fc799fb2f2c449b359c0169f97a8a8"}
- {path: "data/secret/02-completa/test_group.yaml", recipe: "group", sha256: "bd8916ed946238f1f4cc5d57e3009a32f37630b6627d8fe5b6dd39420247212c"}
- {path: "data/secret/test_group.yaml", recipe: "group", sha256: "c4ddbec674b56e253b3db774def2d5e1e97b07e6c1899611acce72d91770b2ee"}
