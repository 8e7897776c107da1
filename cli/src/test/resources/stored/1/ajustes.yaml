scale: 10
late_penalty: 20%
students:
  Ana Ruiz: {late: true}
  Eva Paz: {grade: 6/10, comment: A mano}
