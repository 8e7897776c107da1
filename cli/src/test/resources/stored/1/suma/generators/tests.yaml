seed: 7
reference: submissions/accepted/solucion.py
count: 2
max_size: 1
anti_hash: false
compare: {tolerance: 1e-6}
subtasks:
  - name: corta
    points: 30
    where: N <= 2
  - name: completa
    points: 70
cases:
  - name: tres
    where: N == 3
    count: 1
